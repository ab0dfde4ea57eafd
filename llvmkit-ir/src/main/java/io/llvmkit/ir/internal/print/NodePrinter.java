package io.llvmkit.ir.internal.print;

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
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Writes the definitions of metadata nodes, by the table of each kind. */
final class NodePrinter {
    private static final Token EQUALS = Token.of(" = ");
    private static final Token EQUALS_DISTINCT = Token.of(" = distinct ");
    private static final Token TRUE = Token.of("true");
    private static final Token FALSE = Token.of("false");

    private final ValuePrinter values;
    private final TextBuffer out;
    private final NodePool nodes;
    private final ConstantPool constants;
    private final int[] stored = new int[NodeSchema.MAX_FIELDS];
    private final Map<DebugConstants, Int2ObjectOpenHashMap<Token>> namedValues = new EnumMap<>(DebugConstants.class);

    NodePrinter(ValuePrinter values) {
        this.values = values;
        out = values.out;
        nodes = values.module.nodes();
        constants = values.module.constants();
    }

    /** Writes a line for each node with a number from {@code from} up to, but not including, {@code to}. */
    void lines(int from, int to) {
        NodeNumbering numbering = values.spellings.numbering.nodes();
        for (int number = from; number < to; number++) {
            definition(number, numbering.node(number));
            out.put('\n');
        }
    }

    void definition(int number, int node) {
        out.put('!').number(number).put(nodes.isDistinct(node) ? EQUALS_DISTINCT : EQUALS);
        NodeKind kind = nodes.kind(node);
        if (kind == NodeKind.TUPLE) {
            out.put('!');
            elements(node);
        } else {
            fields(node, NodeLayout.of(kind));
        }
    }

    private void elements(int tuple) {
        out.put('{');
        for (int i = 0, count = nodes.elementCount(tuple); i < count; i++) {
            if (i > 0) {
                out.comma();
            }
            values.metadata(nodes.element(tuple, i));
        }
        out.put('}');
    }

    private void fields(int node, NodeLayout layout) {
        out.put(layout.opening);
        int present = layout.fields.length == 0 ? 0 : nodes.presentFields(node);
        int printed = layout.printedAlways | (present & layout.printedUnlessDefault);
        if (layout.printedSometimes != 0) {
            printed |= printedSometimes(node, layout);
        }
        Token[] labels = layout.firstLabels;
        for (int rest = printed; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            int bit = 1 << index;
            int value = (present & bit) == 0 ? 0 : nodes.presentField(node, Integer.bitCount(present & (bit - 1)));
            NodeField.ValueKind kind = layout.valueKinds[index];
            if (kind == NodeField.ValueKind.UNSIGNED_OR_METADATA
                    && isInteger(value)
                    && constants.isZero(Ref.unwrap(value))) {
                continue;
            }
            out.put(labels[index]);
            labels = layout.laterLabels;
            // The commonest kinds are tested first, which is faster than a switch over all.
            if (kind == NodeField.ValueKind.METADATA) {
                values.metadata(value);
            } else if (kind == NodeField.ValueKind.UNSIGNED) {
                out.number(layout.fields[index].decode(value));
            } else {
                value(node, layout.fields[index], value);
            }
        }
        out.put(')');
    }

    private int printedSometimes(int node, NodeLayout layout) {
        nodes.readFields(node, stored);
        int printed = 0;
        for (int rest = layout.printedSometimes; rest != 0; rest &= rest - 1) {
            NodeField field = layout.fields[Integer.numberOfTrailingZeros(rest)];
            printed |= field.isPrinted(stored) ? field.bit() : 0;
        }
        return printed;
    }

    private void value(int node, NodeField field, int value) {
        switch (field.valueKind()) {
            case METADATA, SIGNED_AS_METADATA -> values.metadata(value);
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
            values.metadata(ref);
        }
    }

    private void named(DebugConstants family, int value) {
        Int2ObjectOpenHashMap<Token> tokens = namedValues.get(family);
        if (tokens == null) {
            tokens = new Int2ObjectOpenHashMap<>();
            namedValues.put(family, tokens);
        }
        Token token = tokens.get(value);
        if (token == null) {
            token = Token.of(family.spell(value));
            tokens.put(value, token);
        }
        out.put(token);
    }

    private boolean isInteger(int ref) {
        return constants.is(Ref.unwrap(ref), ConstantKind.INTEGER);
    }

    private void numberOrMetadata(int ref, boolean signed) {
        if (!isInteger(ref)) {
            values.metadata(ref);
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
            values.metadata(ref);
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
        } else {
            ApInt value = constants.intValue(number);
            out.put((unsigned ? value.toUnsignedBigInteger() : value.toSignedBigInteger()).toString());
        }
    }
}
