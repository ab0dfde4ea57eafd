package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.COMMA;
import static io.llvmkit.ir.internal.print.Token.NOTHING;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.DwarfOperations;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.support.number.ApInt;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the definitions of metadata nodes, by the table of each kind. */
final class NodePrinter {
    private static final Token NEXT_LINE = Token.of("\n");
    private static final Token TRUE = Token.of("true");
    private static final Token FALSE = Token.of("false");

    /** By a hash of their numbers, the names that were spelled last. Threads that race make equal, immutable ones. */
    private static final @Nullable Name[] NAMES = new Name[1021];

    private record Name(DebugConstants family, int number, Token token) {}

    private final ValuePrinter values;
    private final TextBuffer out;
    private final NodePool nodes;
    private final ConstantPool constants;
    private final int[] stored = new int[NodeSchema.MAX_FIELDS];

    NodePrinter(ValuePrinter values) {
        this.values = values;
        out = values.out;
        nodes = values.module.nodes();
        constants = values.module.constants();
    }

    /** Starts a line for each node with a number from {@code from} up to, but not including, {@code to}. */
    void lines(int from, int to) {
        Sequence sequence = values.spellings.numbering.nodes.sequence;
        for (int number = from; number < to; number++) {
            definition(NEXT_LINE, number, Ref.of(Ref.NODE, sequence.id(number)));
        }
    }

    void definition(Token lead, int number, int node) {
        NodeKind kind = nodes.kind(node);
        NodeLayout layout = NodeLayout.of(kind);
        out.number(lead, ValuePrinter.NODE_SIGIL, number)
                .put(nodes.isDistinct(node) ? layout.distinctOpening : layout.opening);
        if (kind == NodeKind.TUPLE) {
            elements(node);
        } else {
            fields(node, layout);
        }
    }

    private void elements(int tuple) {
        out.put('{');
        Token separator = NOTHING;
        for (int i = 0; i < nodes.elementCount(tuple); i++) {
            values.metadata(separator, nodes.element(tuple, i));
            separator = COMMA;
        }
        out.put('}');
    }

    private void fields(int node, NodeLayout layout) {
        int present = layout.firstFields.length == 0 ? 0 : nodes.presentFields(node);
        int printed = layout.printedAlways | (present & layout.printedUnlessDefault);
        if (layout.printedSometimes != 0) {
            printed |= printedSometimes(node, layout);
        }
        NodeLayout.Field[] fields = layout.firstFields;
        for (int rest = printed; rest != 0; rest &= rest - 1) {
            NodeLayout.Field field = fields[Integer.numberOfTrailingZeros(rest)];
            int bit = Integer.lowestOneBit(rest);
            int value = (present & bit) == 0 ? 0 : nodes.presentField(node, Integer.bitCount(present & (bit - 1)));
            // Most fields are numbers or nodes, which differ only in the sigil.
            boolean isNumber = field.kind() == NodeField.ValueKind.UNSIGNED;
            int number = isNumber
                    ? value ^ field.defaultValue()
                    : field.kind() == NodeField.ValueKind.METADATA ? values.knownNumber(value) : Sequence.ABSENT;
            if (number >= 0) {
                out.number(field.label(), isNumber ? NOTHING : ValuePrinter.NODE_SIGIL, number);
            } else if (!otherField(node, field, value)) {
                continue;
            }
            fields = layout.laterFields;
        }
        out.put(')');
    }

    /** Returns false if the field is left out after all. */
    private boolean otherField(int node, NodeLayout.Field field, int value) {
        if (field.kind() == NodeField.ValueKind.UNSIGNED_OR_METADATA && isZero(value)) {
            return false;
        }
        out.put(field.label());
        value(node, field.row(), value);
        return true;
    }

    private int printedSometimes(int node, NodeLayout layout) {
        nodes.readFields(node, stored);
        int printed = 0;
        for (int rest = layout.printedSometimes; rest != 0; rest &= rest - 1) {
            NodeField field = layout.firstFields[Integer.numberOfTrailingZeros(rest)].row();
            printed |= field.isPrinted(stored) ? field.bit() : 0;
        }
        return printed;
    }

    private void value(int node, NodeField field, int value) {
        switch (field.valueKind()) {
            case METADATA, SIGNED_AS_METADATA -> values.metadata(NOTHING, value);
            case STRING -> string(value);
            case LIST -> elements(value);
            case UNSIGNED_OR_METADATA, WIDE_UNSIGNED -> numberOrMetadata(value, false);
            case SIGNED_OR_METADATA -> numberOrMetadata(value, true);
            case SIGNED_AS_EXPRESSION -> numberOrExpression(value);
            case BIG_INTEGER -> bigInteger(value, isUnsigned(node, field.owner()));
            case UNSIGNED, SIGNED -> out.number(field.decode(value));
            case BOOLEAN -> out.put(field.decode(value) != 0 ? TRUE : FALSE);
            case ENUM, FLAGS -> named(Objects.requireNonNull(field.constants()), (int) field.decode(value));
        }
    }

    private void string(int ref) {
        if (ref == Ref.NONE || Ref.kind(ref) == Ref.STRING) {
            values.spellings.quoted(out, Ref.index(ref));
        } else {
            values.metadata(NOTHING, ref);
        }
    }

    private void named(DebugConstants family, int number) {
        int place = ((number * 31 + family.ordinal()) & Integer.MAX_VALUE) % NAMES.length;
        Name name = NAMES[place];
        if (name == null || name.number != number || name.family != family) {
            name = new Name(family, number, Token.of(family.spell(number)));
            NAMES[place] = name;
        }
        out.put(name.token);
    }

    @NotInlined
    private boolean isZero(int ref) {
        return isInteger(ref) && constants.isZero(Ref.unwrap(ref));
    }

    private boolean isInteger(int ref) {
        return constants.is(Ref.unwrap(ref), ConstantKind.INTEGER);
    }

    private void numberOrMetadata(int ref, boolean signed) {
        if (!isInteger(ref)) {
            values.metadata(NOTHING, ref);
        } else if (signed) {
            out.number(constants.longValue(Ref.unwrap(ref)));
        } else {
            out.unsigned(constants.unsignedValue(Ref.unwrap(ref)));
        }
    }

    /** A signed constant may go on to say that it is a value, and then that it is a fragment. It is still a number. */
    private void numberOrExpression(int ref) {
        long[] elements = nodes.is(ref, NodeKind.DI_EXPRESSION) ? nodes.expressionElements(ref) : new long[0];
        boolean isValue = elements.length > 2 && elements[2] == DwarfOperations.STACK_VALUE;
        boolean isNumber = switch (elements.length) {
            case 2 -> true;
            case 3 -> isValue;
            case 6 -> isValue && elements[3] == DwarfOperations.LLVM_FRAGMENT;
            default -> false;
        };
        if (isNumber && elements[0] == DwarfOperations.CONSTS) {
            out.number(elements[1]);
        } else {
            values.metadata(NOTHING, ref);
        }
    }

    private boolean isUnsigned(int node, NodeKind kind) {
        return kind == NodeKind.DI_ENUMERATOR
                ? nodes.field(node, NodeField.of(kind, "isUnsigned")) != 0
                : nodes.field(node, NodeField.of(kind, "encoding"))
                        != DebugConstants.ENCODING.number("DW_ATE_signed_fixed");
    }

    private void bigInteger(int ref, boolean unsigned) {
        int number = Ref.unwrap(ref);
        if (ref == Ref.NONE) {
            out.put('0');
        } else if (!isInteger(ref) || (constants.fitsLong(number) && !(unsigned && constants.longValue(number) < 0))) {
            numberOrMetadata(ref, true);
        } else if (constants.fitsLong(number) && constants.unsignedValue(number) >= 0) {
            out.number(constants.unsignedValue(number));
        } else {
            ApInt value = constants.intValue(number);
            out.put((unsigned ? value.toUnsignedBigInteger() : value.toSignedBigInteger()).toString());
        }
    }
}
