package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses the content of one metadata node. The table of each kind's fields drives it. */
final class NodeParser {
    private static final int DEFINITION_FLAG = 1 << 3;

    private final Grammar grammar;
    private final ModuleStore module;
    private final Cursor in;

    private final @Nullable FieldLabels[] labelsByKind = new FieldLabels[NodeKind.values().length];

    /** The last number of any size that was parsed. */
    private BigInteger lastBigInteger = BigInteger.ZERO;

    NodeParser(Grammar grammar, ModuleStore module, Cursor in) {
        this.grammar = grammar;
        this.module = module;
        this.in = in;
    }

    void tuple(NodeDraft draft) {
        in.expect(TokenKind.LEFT_BRACE);
        draft.start(NodeKind.TUPLE);
        for (boolean more = !in.accept(TokenKind.RIGHT_BRACE); more; more = in.continues(TokenKind.RIGHT_BRACE)) {
            in.requireRoom(draft.length);
            draft.add(in.accept(Keyword.NULL) ? Ref.NONE : grammar.metadata.operand());
        }
    }

    void specialised(NodeDraft draft, boolean distinct) {
        int from = in.start;
        NodeKind kind = DebugWords.KINDS.find(in.text, in.valueStart, in.valueEnd);
        if (kind == null || (kind.isAlwaysDistinct() && !distinct)) {
            throw wrongKind(kind);
        }
        in.advance();
        draft.start(kind);
        if (kind == NodeKind.DI_EXPRESSION) {
            expression(draft);
            return;
        }
        FieldLabels labels = labelsOf(kind);
        int given = fields(labels, draft.fields);
        labels.requireComplete(given);
        labels.schema.normalize(draft.fields, given);
        checkTogether(draft, given, distinct, from);
        draft.packFields(labels.storedCount);
    }

    private ParseException wrongKind(@Nullable NodeKind kind) {
        if (kind != null) {
            return in.error("not-distinct", "write 'distinct' in front of '" + in.spelling() + "'");
        }
        String name = in.spelling().substring(1);
        return in.expected(
                "a kind of node",
                name.equals("DIArgList")
                        ? "; an argument list can only be an operand in a function"
                        : Hints.didYouMean(name, DebugWords.KINDS_BY_NAME.keySet(), "!"));
    }

    private FieldLabels labelsOf(NodeKind kind) {
        FieldLabels labels = labelsByKind[kind.ordinal()];
        if (labels == null) {
            labels = new FieldLabels(in, kind);
            labelsByKind[kind.ordinal()] = labels;
        }
        return labels;
    }

    /** Parses the fields in their parentheses into an array, by index, and returns the bits of those that are given. */
    private int fields(FieldLabels labels, int[] stored) {
        int given = 0;
        if (in.at(TokenKind.LEFT_PAREN) && !in.precedesRightParen()) {
            int index = FieldLabels.START;
            do {
                NodeField field = labels.next(index, given);
                index = field.index();
                given |= field.bit();
                stored[index] = value(field);
            } while (in.at(TokenKind.COMMA));
        } else {
            in.expect(TokenKind.LEFT_PAREN);
        }
        in.continues(TokenKind.RIGHT_PAREN);
        return given;
    }

    private void expression(NodeDraft draft) {
        in.expect(TokenKind.LEFT_PAREN);
        for (boolean more = !in.accept(TokenKind.RIGHT_PAREN); more; more = in.continues(TokenKind.RIGHT_PAREN)) {
            long element = in.at(TokenKind.INTEGER)
                    ? in.unsigned(-1, "an element of an expression")
                    : namedConstant(
                            in.startsWith(DebugConstants.ENCODING.prefix())
                                    ? DebugConstants.ENCODING
                                    : DebugConstants.OPERATION);
            draft.add((int) element);
            draft.add((int) (element >>> Integer.SIZE));
        }
    }

    /** Returns the stored form of a field. */
    private int value(NodeField field) {
        boolean isNumber = in.at(TokenKind.INTEGER);
        return switch (field.valueKind()) {
            case METADATA -> reference(field);
            case STRING -> string(field);
            case UNSIGNED -> field.encode(in.unsigned(field.limit(), field));
            case SIGNED -> field.encode(signed(field));
            case BOOLEAN -> field.encode(bool());
            case ENUM -> field.encode(constant(field));
            case FLAGS -> {
                long flags = 0;
                do {
                    flags |= constant(field);
                } while (in.accept(TokenKind.BAR));
                yield field.encode(flags);
            }
            case UNSIGNED_OR_METADATA -> isNumber ? wrapped(in.unsigned(field.limit(), field)) : reference(field);
            case SIGNED_OR_METADATA, SIGNED_AS_METADATA -> isNumber ? wrapped(signed(field)) : reference(field);
            case SIGNED_AS_EXPRESSION ->
                isNumber
                        ? module.nodes().expression(DebugConstants.OPERATION.number("DW_OP_consts"), signed(field))
                        : reference(field);
            case WIDE_UNSIGNED -> {
                long value = field.truncate(in.unsigned(field.limit(), field));
                yield value == 0 && !field.keepsZero() ? 0 : wrapped(value);
            }
            case BIG_INTEGER -> {
                lastBigInteger = in.anyInteger();
                // Only an enumerator gets a sign bit; a fixed-point ratio may read back as negative.
                yield wrapped(lastBigInteger, field.owner() == NodeKind.DI_ENUMERATOR || lastBigInteger.signum() < 0);
            }
            case LIST -> {
                var list = new NodeDraft();
                tuple(list);
                yield list.length == 0
                        ? Ref.NONE
                        : module.nodes().make(NodeKind.TUPLE, false, list.content, list.length);
            }
        };
    }

    private int reference(NodeField field) {
        if (!in.at(Keyword.NULL)) {
            return grammar.metadata.operand();
        }
        if (!field.allowsNull()) {
            throw in.error("empty-field", "the field '" + field.name() + "' cannot be null");
        }
        in.advance();
        return Ref.NONE;
    }

    private int string(NodeField field) {
        int from = in.start;
        int id = in.takeId(TokenKind.STRING);
        if (id == 0 && !field.allowsNull()) {
            throw in.errorSince(from, "empty-field", "the field '" + field.name() + "' cannot be empty");
        }
        return id == 0 && !field.keepsZero() ? Ref.NONE : Ref.string(id);
    }

    private long signed(NodeField field) {
        return in.signed(field.min(), field.limit(), field);
    }

    private long bool() {
        boolean value = in.at(Keyword.TRUE);
        if (!value && !in.at(Keyword.FALSE)) {
            throw in.expected("'true' or 'false'");
        }
        in.advance();
        return value ? 1 : 0;
    }

    private long constant(NodeField field) {
        return in.at(TokenKind.INTEGER)
                ? in.unsigned(field.limit(), field)
                : namedConstant(Objects.requireNonNull(field.constants()));
    }

    private long namedConstant(DebugConstants family) {
        Integer value = in.at(TokenKind.WORD) ? DebugWords.constants(family).find(in.text, in.start, in.end) : null;
        if (value == null) {
            var names = family.numbers().keySet();
            throw in.expected(
                    "a number or a name such as '" + names.iterator().next() + "'",
                    Hints.didYouMean(in.spelling(), names, ""));
        }
        in.advance();
        return Integer.toUnsignedLong(value);
    }

    private int wrapped(long value) {
        return Ref.wrap(module.constants().integer(TypeTable.I64, value));
    }

    /** Returns a number in as few bits as hold it, which is the width that LLVM gives it. */
    private int wrapped(BigInteger value, boolean signed) {
        int width = Math.max(1, value.bitLength() + (signed ? 1 : 0));
        in.requireWidth(width, in.previousEnd - 1);
        return Ref.wrap(
                width <= Long.SIZE
                        ? module.constants().integer(module.types().integer(width), value.longValue())
                        : wide(width, value));
    }

    @NotInlined
    private int wide(int width, BigInteger value) {
        return module.constants().integer(ApInt.of(width, value));
    }

    /** Checks the rules that span several fields. */
    private void checkTogether(NodeDraft draft, int given, boolean distinct, int from) {
        NodeKind kind = draft.kind;
        switch (kind) {
            case DI_SUBPROGRAM -> {
                if (!distinct && (draft.fields[DebugWords.SUBPROGRAM_FLAGS.index()] & DEFINITION_FLAG) != 0) {
                    throw in.errorAt(
                            from,
                            "not-distinct",
                            "write 'distinct' in front of a '!DISubprogram' that is a definition");
                }
            }
            case DI_ENUMERATOR -> {
                if (draft.fields[NodeField.of(kind, "isUnsigned").index()] != 0) {
                    requireThat(
                            lastBigInteger.signum() >= 0, from, "an unsigned enumerator cannot have a negative value");
                    draft.fields[NodeField.of(kind, "value").index()] = wrapped(lastBigInteger, false);
                }
            }
            case DI_FILE ->
                requireThat(
                        has(kind, given, "checksum") == has(kind, given, "checksumkind"),
                        from,
                        "'checksum' and 'checksumkind' must be given together");
            case DI_COMPILE_UNIT -> {
                boolean named = has(kind, given, "sourceLanguageName");
                requireThat(
                        named != has(kind, given, "language"),
                        from,
                        "give just one of 'language' and 'sourceLanguageName'");
                requireThat(
                        named || !has(kind, given, "sourceLanguageVersion"),
                        from,
                        "'sourceLanguageVersion' needs 'sourceLanguageName'");
            }
            default -> {}
        }
    }

    private static boolean has(NodeKind kind, int given, String field) {
        return (given & NodeField.of(kind, field).bit()) != 0;
    }

    private void requireThat(boolean holds, int from, String message) {
        if (!holds) {
            throw in.errorSince(from, "field-conflict", message);
        }
    }
}
