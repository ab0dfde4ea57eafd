package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.DwarfOperations;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes references of every kind as operands. The printers of larger things share one, and its buffer. */
final class ValuePrinter {
    /** Stands where invalid IR has nothing. */
    static final Token MISSING = Token.of("<missing>");

    private static final Token NULL = Token.of("null");

    final TextBuffer out;
    final Spellings spellings;
    final ModuleStore module;
    final ConstantPrinter constants;
    private final Int2ObjectOpenHashMap<Token> expressions = new Int2ObjectOpenHashMap<>();
    private @Nullable Body body;
    private LocalNumbering locals = new LocalNumbering();

    ValuePrinter(TextBuffer out, Spellings spellings) {
        this.out = out;
        this.spellings = spellings;
        module = spellings.module;
        constants = new ConstantPrinter(out, spellings);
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

    int typeOf(int ref) {
        Body current = body;
        return current != null ? current.typeOf(ref) : module.typeOf(ref);
    }

    TextBuffer type(int type) {
        return out.put(spellings.type(type));
    }

    /** Writes a value after its type. */
    TextBuffer typed(int ref) {
        if (ref != Ref.NONE) {
            type(typeOf(ref)).put(' ');
        }
        return value(ref);
    }

    /** Writes the operands of a slot from {@code from} up to, but not including, {@code to}, each after its type. */
    TextBuffer typedOperands(Body owner, int slot, int from, int to) {
        for (int i = from; i < to; i++) {
            if (i > from) {
                out.comma();
            }
            typed(owner.operand(slot, i));
        }
        return out;
    }

    /** Writes a value without its type. */
    TextBuffer value(int ref) {
        if (Ref.isLocal(ref)) {
            out.put('%');
            label(ref);
        } else if (Ref.isMetadata(ref)) {
            metadata(ref);
        } else {
            constants.print(ref);
        }
        return out;
    }

    /** Writes the name or number of an instruction, an argument or a block, without its sigil. */
    TextBuffer label(int local) {
        Body current = body;
        if (current == null) {
            return out.put("<local>");
        }
        constants.local(current, locals, local);
        return out;
    }

    /** Writes metadata as it appears in a node or a debug record. */
    TextBuffer metadata(int ref) {
        if (Ref.isNode(ref)) {
            return node(ref);
        }
        switch (Ref.kind(ref)) {
            case Ref.NONE -> out.put(NULL);
            case Ref.STRING -> spellings.quoted(out.put('!'), Ref.index(ref));
            case Ref.ARGUMENT_LIST -> argumentList(Ref.index(ref));
            default -> typed(Ref.unwrap(ref));
        }
        return out;
    }

    /** Writes each attachment of a list, after a comma if {@code separated} and a space in any case. */
    void attachments(int list, boolean separated) {
        AttachmentTable attachments = module.attachments();
        for (int i = 0, size = attachments.size(list); i < size; i++) {
            (separated ? out.put(',') : out).put(spellings.attachmentKind(attachments.kind(list, i)));
            metadata(attachments.node(list, i));
        }
    }

    /** Writes the result's attributes from a list, and a space after them if there are any. */
    void resultAttributes(int list) {
        int set = module.attributes().resultSet(list);
        if (set != AttributeTable.EMPTY) {
            Token token = spellings.attributes(set);
            out.put(token.bytes, 1, token.length).put(' ');
        }
    }

    /** Writes the type of a parameter or an argument, and its attributes from a list. */
    TextBuffer parameter(int type, int list, int index) {
        int set = module.attributes().parameterSet(list, index);
        type(type);
        return set == AttributeTable.EMPTY ? out : out.put(spellings.attributes(set));
    }

    /** Writes a space and the group of a set of function or variable attributes, unless it is empty. */
    void attributeGroup(int set) {
        if (set != AttributeTable.EMPTY) {
            out.put(' ', '#').number(spellings.numbering.groups().number(set));
        }
    }

    private TextBuffer node(int node) {
        NodeNumbering numbering = spellings.numbering.nodes();
        if (!numbering.isNumbered(node) && module.nodes().is(node, NodeKind.DI_EXPRESSION)) {
            return expression(node);
        }
        return out.put('!').number(numbering.number(node));
    }

    private void argumentList(int slot) {
        Body current = body;
        out.put("!DIArgList(");
        for (int i = 0; current != null && i < current.operandCount(slot); i++) {
            if (i > 0) {
                out.comma();
            }
            int element = current.operand(slot, i);
            // Only broken IR nests these lists, and then one may hold itself.
            metadata(Ref.kind(element) == Ref.ARGUMENT_LIST ? Ref.NONE : element);
        }
        out.put(')');
    }

    TextBuffer expression(int node) {
        Token token = expressions.get(node);
        if (token == null) {
            token = spellExpression(module.nodes().expressionElements(node));
            expressions.put(node, token);
        }
        return out.put(token);
    }

    private static Token spellExpression(long[] elements) {
        var text = new TextBuffer().put("!DIExpression(");
        boolean valid = DwarfOperations.isValid(elements);
        for (int i = 0, operation = 0, next = 0; i < elements.length; i++) {
            text.put(i == 0 ? "" : ", ");
            if (valid && i == next) {
                operation = i;
                next += 1 + DwarfOperations.operandCount(elements[i]);
                text.put(nameOrNothing(DebugConstants.OPERATION, elements[i]));
            } else if (valid && elements[operation] == DwarfOperations.LLVM_CONVERT && i == operation + 2) {
                text.put(nameOrNothing(DebugConstants.ENCODING, elements[i]));
            } else {
                text.unsigned(elements[i]);
            }
        }
        return text.put(')').toToken();
    }

    /** In an expression that it takes for valid, LLVM prints nothing for a number that has no name. */
    private static String nameOrNothing(DebugConstants family, long number) {
        return Objects.requireNonNullElse(family.nameOf(number), "");
    }
}
