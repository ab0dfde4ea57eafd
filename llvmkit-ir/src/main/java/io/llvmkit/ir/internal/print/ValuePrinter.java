package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.COMMA;
import static io.llvmkit.ir.internal.print.Token.NOTHING;
import static io.llvmkit.ir.internal.print.Token.SPACE;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import org.jspecify.annotations.Nullable;

/**
 * Writes references of every kind as operands, each after a <em>lead</em> such as a comma. The printers of larger things
 * share one, and its buffer.
 *
 * <p>Most operands are written from tokens, in one step. The methods named {@code spell} do without, and leave tokens.
 */
final class ValuePrinter {
    /** Stands where invalid IR has nothing. */
    static final Token MISSING = Token.of("<missing>");

    static final Token NODE_SIGIL = Token.of("!");
    private static final Token NULL = Token.of("null");
    private static final Token EQUALS = Token.of(" = ");

    /** The unnamed locals with low numbers, which are spelled alike in all modules. */
    private static final @Nullable Token[] NUMBERED_LOCALS = new Token[1 << 13];

    final TextBuffer out;
    final Spellings spellings;
    final ModuleStore module;
    final TypePrinter types;
    final AttributePrinter attributes;
    final ConstantPrinter constants;
    private final Sequence nodeNumbers;
    private @Nullable Body body;
    private LocalNumbering locals = new LocalNumbering();

    ValuePrinter(TextBuffer out, Spellings spellings) {
        this.out = out;
        this.spellings = spellings;
        module = spellings.module;
        types = new TypePrinter(out, spellings);
        attributes = new AttributePrinter(out, spellings, types);
        constants = new ConstantPrinter(out, spellings, types);
        nodeNumbers = spellings.numbering.nodes.sequence;
    }

    /** Numbers a body, and takes local references to be its own from now on. */
    void enter(Body entered) {
        enter(entered, locals.number(entered));
    }

    void enter(Body entered, LocalNumbering numbering) {
        body = entered;
        locals = numbering;
    }

    LocalNumbering locals() {
        return locals;
    }

    /** Returns the type of any operand. */
    @Inline
    int typeOf(int ref) {
        long entry = Ref.kind(ref) <= Ref.BLOCK ? locals.entry(ref) : 0;
        return entry != 0 ? LocalNumbering.type(entry) : storedType(ref);
    }

    /** Writes the value of a slot, an equals sign and the words that start its instruction. */
    @Inline
    void definition(Token lead, int slot, Token words) {
        Token name = localToken(locals.entry(Ref.instruction(slot)));
        if (name != null) {
            out.put(lead, name, EQUALS, words);
        } else {
            value(lead, Ref.instruction(slot)).put(EQUALS, words);
        }
    }

    /** Writes a value after its type. */
    TextBuffer typed(Token lead, int ref) {
        Token value;
        int type;
        if (Ref.kind(ref) <= Ref.BLOCK) {
            long entry = locals.entry(ref);
            value = localToken(entry);
            type = LocalNumbering.type(entry);
        } else {
            value = constantToken(ref);
            type = Ref.kind(ref) == Ref.CONSTANT ? module.constants().type(ref) : module.typeOf(ref);
        }
        Token typeToken = Token.find(spellings.types, type);
        return value != null && typeToken != null ? out.put(lead, typeToken, SPACE, value) : spellTyped(lead, ref);
    }

    /** Writes the operands of a slot from {@code from} up to, but not including, {@code to}, each after its type. */
    TextBuffer typedOperands(Token lead, Body owner, int slot, int from, int to) {
        Token separator = lead;
        for (int i = from; i < to; i++) {
            typed(separator, owner.operand(slot, i));
            separator = COMMA;
        }
        return out;
    }

    /** Writes a value without its type. */
    TextBuffer value(Token lead, int ref) {
        Token token = Ref.kind(ref) <= Ref.BLOCK ? localToken(locals.entry(ref)) : constantToken(ref);
        return token != null ? out.put(lead, token) : spell(lead, ref);
    }

    /** Writes the type of a parameter or an argument, and a set of attributes. */
    void parameter(Token lead, int type, int set) {
        types.print(lead, type);
        attributes.print(set, AttributePrinter.Form.PARAMETER);
    }

    /** Writes metadata as it appears in a node or a debug record. */
    TextBuffer metadata(Token lead, int ref) {
        int number = Ref.isNode(ref) ? nodeNumbers.find(Ref.index(ref)) : Sequence.ABSENT;
        return number != Sequence.ABSENT ? out.number(lead, NODE_SIGIL, number) : otherMetadata(lead, ref);
    }

    /** Writes the attachments of an instruction, each after a comma. */
    void sharedAttachments(int list) {
        Token token = Token.find(spellings.attachmentLists, list);
        if (token != null) {
            out.put(token);
        } else {
            long start = out.position();
            attachments(COMMA, list);
            out.remember(start, spellings.attachmentLists, list);
        }
    }

    /** Writes each attachment of a list after a separator. */
    void attachments(Token separator, int list) {
        AttachmentTable attachments = module.attachments();
        for (int i = 0; i < attachments.size(list); i++) {
            attachmentKind(separator, attachments.kind(list, i));
            metadata(SPACE, attachments.node(list, i));
        }
    }

    @Inline
    private @Nullable Token localToken(long entry) {
        int label = LocalNumbering.label(entry);
        return Token.find(localTokens(label), localIndex(label));
    }

    private @Nullable Token[] localTokens(int label) {
        return label < 0 ? NUMBERED_LOCALS : spellings.localNames;
    }

    /** Returns the number or the string id that a label stands for. */
    private static int localIndex(int label) {
        return label ^ label >> (Integer.SIZE - 1);
    }

    @Inline
    private @Nullable Token constantToken(int ref) {
        return Ref.isConstant(ref) ? Token.find(constants.tokensFor(ref), Ref.index(ref)) : null;
    }

    private TextBuffer spellTyped(Token lead, int ref) {
        if (ref == Ref.NONE) {
            return value(lead, ref);
        }
        types.print(lead, storedType(ref));
        return value(SPACE, ref);
    }

    private int storedType(int ref) {
        Body current = body;
        return current != null ? current.typeOf(ref) : module.typeOf(ref);
    }

    private TextBuffer spell(Token lead, int ref) {
        if (Ref.isMetadata(ref)) {
            if (spellings.numbering.nodes.isNew(ref) && !module.nodes().is(ref, NodeKind.DI_EXPRESSION)) {
                // A node that comes here is a stray, whose number is not in the order of the text.
                spellings.numbering.completeNodes();
            }
            return metadata(lead, ref);
        }
        out.put(lead);
        if (Ref.isLocal(ref)) {
            spellLocal(ref);
        } else {
            constants.printAndRemember(ref);
        }
        return out;
    }

    private void spellLocal(int local) {
        long start = out.position();
        out.put('%');
        Body current = body;
        if (current == null) {
            out.put("<local>");
            return;
        }
        int label = LocalNumbering.label(locals.entry(local));
        constants.local(current, local, label);
        if (label != 0) {
            out.remember(start, localTokens(label), localIndex(label));
        }
    }

    private TextBuffer otherMetadata(Token lead, int ref) {
        if (Ref.isNode(ref)) {
            Token expression = Token.find(spellings.expressions, Ref.index(ref));
            return expression != null ? out.put(lead, expression) : spellNode(lead, ref);
        }
        switch (Ref.kind(ref)) {
            case Ref.NONE -> out.put(NOTHING, lead, NOTHING, NULL);
            case Ref.STRING -> spellings.quoted(out.put(NOTHING, lead, NODE_SIGIL, NOTHING), Ref.index(ref));
            case Ref.ARGUMENT_LIST -> argumentList(lead, Ref.index(ref));
            default -> typed(lead, Ref.unwrap(ref));
        }
        return out;
    }

    private TextBuffer spellNode(Token lead, int node) {
        if (!module.nodes().is(node, NodeKind.DI_EXPRESSION)) {
            return out.number(lead, NODE_SIGIL, spellings.numbering.node(node));
        }
        long start = out.put(lead).position();
        ExpressionPrinter.print(out, module.nodes().expressionElements(node));
        out.remember(start, spellings.expressions, Ref.index(node));
        return out;
    }

    private void argumentList(Token lead, int slot) {
        Body current = body;
        out.put(lead).put("!DIArgList(");
        for (int i = 0; current != null && i < current.operandCount(slot); i++) {
            int element = current.operand(slot, i);
            // Only broken IR nests these lists, and then one may hold itself.
            metadata(i == 0 ? NOTHING : COMMA, Ref.kind(element) == Ref.ARGUMENT_LIST ? Ref.NONE : element);
        }
        out.put(')');
    }

    @NotInlined
    private void attachmentKind(Token separator, int kind) {
        Token token = Token.find(spellings.attachmentKinds, kind);
        if (token != null) {
            out.put(separator, token);
        } else {
            long start = out.put(separator).position();
            Spellings.metadataName(out, module.attachments().kindName(kind));
            out.remember(start, spellings.attachmentKinds, kind);
        }
    }
}
