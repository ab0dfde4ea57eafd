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
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Arrays;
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
    private static final Token LOCAL_SIGIL = Token.of("%");
    private static final Token NULL = Token.of("null");
    private static final Token EQUALS = Token.of(" = ");

    /** The unnamed locals with low numbers, which are spelled alike in all modules. */
    private static final @Nullable Token[] NUMBERED_LOCALS = new Token[1 << 13];

    private static final long[][] NO_ENTRIES = new long[Ref.STRING + 1][];

    static {
        Arrays.fill(NO_ENTRIES, Entry.NONE);
    }

    final TextBuffer out;
    final Spellings spellings;
    final ModuleStore module;
    final TypePrinter types;
    final AttributePrinter attributes;
    final ConstantPrinter constants;
    private final Sequence nodeNumbers;
    private final @Nullable Token[] typeTokens;

    // Each of these stands in for a branch that the processor could not predict.
    private final long[][] entriesByKind = NO_ENTRIES.clone();
    private final @Nullable Token[][] tokensBySign;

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
        typeTokens = spellings.types;
        tokensBySign = new Token[][] {spellings.values, NUMBERED_LOCALS};
        entriesByKind[Ref.CONSTANT] = spellings.constantEntries;
        entriesByKind[Ref.GLOBAL] = spellings.globalEntries;
    }

    /** Numbers a body, and takes local references to be its own from now on. */
    void enter(Body entered) {
        enter(entered, locals.number(entered));
    }

    void enter(Body entered, LocalNumbering numbering) {
        body = entered;
        locals = numbering;
        entriesByKind[Ref.INSTRUCTION] = numbering.slots;
        entriesByKind[Ref.BLOCK] = numbering.blocks;
        entriesByKind[Ref.ARGUMENT] = numbering.arguments;
    }

    LocalNumbering locals() {
        return locals;
    }

    /** Returns the type of any operand. */
    int typeOf(int ref) {
        int type = Entry.type(entry(ref));
        return type != TypeTable.NONE ? type : storedType(ref);
    }

    /** Writes the value of a slot, an equals sign and the words that start its instruction. */
    @Inline
    void definition(Token lead, int slot, Token words) {
        Token name = token(locals.slots[slot]);
        if (name != null) {
            out.put(lead, name, EQUALS, words);
        } else {
            spell(lead, Ref.instruction(slot)).put(EQUALS, words);
        }
    }

    /** Writes a value after its type. */
    TextBuffer typed(Token lead, int ref) {
        long entry = entry(ref);
        Token value = token(entry);
        Token type = Token.find(typeTokens, Entry.type(entry));
        return value != null && type != null ? out.put(lead, type, SPACE, value) : spellTyped(lead, ref);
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
    @NotInlined
    TextBuffer value(Token lead, int ref) {
        Token token = token(entry(ref));
        return token != null ? out.put(lead, token) : spell(lead, ref);
    }

    /** Writes the type of a parameter or an argument, and a set of attributes. */
    void parameter(Token lead, int type, int set) {
        types.print(lead, type);
        attributes.print(set, AttributePrinter.Form.PARAMETER);
    }

    /** Writes metadata as it appears in a node or a debug record. */
    @NotInlined
    TextBuffer metadata(Token lead, int ref) {
        int number = knownNumber(ref);
        return number != Sequence.ABSENT ? out.number(lead, NODE_SIGIL, number) : otherMetadata(lead, ref);
    }

    /** Returns the number of a node that has one already, and for any other reference {@link Sequence#ABSENT}. */
    int knownNumber(int ref) {
        return Ref.isNode(ref) ? nodeNumbers.find(Ref.index(ref)) : Sequence.ABSENT;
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

    private long entry(int ref) {
        return Entry.find(entriesByKind[Ref.kind(ref)], Ref.index(ref));
    }

    private @Nullable Token token(long entry) {
        int label = Entry.label(entry);
        return Token.find(tokensOf(label), placeOf(label));
    }

    private @Nullable Token[] tokensOf(int label) {
        return tokensBySign[label >>> (Integer.SIZE - 1)];
    }

    /** Returns the number that a negative label stands for, and any other label itself. */
    private static int placeOf(int label) {
        return label ^ label >> (Integer.SIZE - 1);
    }

    @NotInlined
    private TextBuffer spellTyped(Token lead, int ref) {
        if (ref == Ref.NONE) {
            return value(lead, ref);
        }
        types.print(lead, typeOf(ref));
        return value(SPACE, ref);
    }

    @NotInlined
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
        long start = out.put(lead).position();
        int label = Ref.isLocal(ref) ? spellLocal(ref) : spellConstant(ref);
        if (label != 0) {
            out.remember(start, tokensOf(label), placeOf(label));
        }
        return out;
    }

    /** Returns its label. */
    private int spellLocal(int local) {
        Body current = body;
        int label = Entry.label(entry(local));
        if (current == null) {
            out.put("%<local>");
        } else {
            constants.local(LOCAL_SIGIL, current, local, label);
        }
        return label;
    }

    /** Returns its label. */
    private int spellConstant(int ref) {
        constants.print(ref);
        int label = spellings.label(ref);
        long[] entries = entriesByKind[Ref.kind(ref)];
        if (Ref.index(ref) < entries.length) {
            entries[Ref.index(ref)] = Entry.of(module.typeOf(ref), label);
        }
        return label;
    }

    private TextBuffer otherMetadata(Token lead, int ref) {
        if (Ref.isNode(ref)) {
            Token expression = Token.find(spellings.expressions, Ref.index(ref));
            return expression != null ? out.put(lead, expression) : spellNode(lead, ref);
        }
        switch (Ref.kind(ref)) {
            case Ref.NONE -> out.put(lead).put(NULL);
            case Ref.STRING -> spellings.quoted(out.put(lead).put('!'), Ref.index(ref));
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
