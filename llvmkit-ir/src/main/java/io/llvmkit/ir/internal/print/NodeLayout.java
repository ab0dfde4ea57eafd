package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of a kind of debug node, in the form that the printer's loops need. Sets of fields are bits by index. */
final class NodeLayout {
    /** Filled as kinds are met. Threads that race make equal, immutable layouts. */
    private static final @Nullable NodeLayout[] LAYOUTS = new NodeLayout[NodeKind.values().length];

    private static final int WRAPPED_CONSTANT = Ref.kind(Ref.wrap(Ref.CONSTANT));

    /** A field and its label, with what the printer needs at once to write the commonest values. */
    record Field(NodeField row, Token label, NodeField.ValueKind kind, int defaultValue) {
        Field(NodeField row, String separator) {
            this(row, Token.of(separator + row.name() + ": "), row.valueKind(), row.defaultValue());
        }
    }

    /** What stands between the number of a node and its fields. */
    final Token opening;

    final Token distinctOpening;
    /** By index, each field as it is printed first, and as it is printed after another. */
    final Field[] firstFields;

    final Field[] laterFields;
    final int printedAlways;
    final int printedUnlessDefault;

    /** The fields that are printed or not depending on others. */
    final int printedSometimes;

    /** The operands that can lead to a node or a constant. */
    final int operandFields;

    /** The bit of each of those, last operand first. */
    private final int[] operandBits;

    private final int lists;

    private NodeLayout(NodeKind kind) {
        String keyword = '!' + kind.keyword() + (kind == NodeKind.TUPLE ? "" : "(");
        opening = Token.of(" = " + keyword);
        distinctOpening = Token.of(" = distinct " + keyword);
        List<NodeField> fields = NodeSchema.of(kind).fields();
        firstFields = new Field[fields.size()];
        laterFields = new Field[fields.size()];
        int always = 0;
        int unlessDefault = 0;
        int sometimes = 0;
        int listFields = 0;
        for (NodeField field : fields) {
            firstFields[field.index()] = new Field(field, "");
            laterFields[field.index()] = new Field(field, ", ");
            listFields |= field.valueKind() == NodeField.ValueKind.LIST ? field.bit() : 0;
            switch (field.printRule()) {
                case ALWAYS -> always |= field.bit();
                case UNLESS_DEFAULT -> unlessDefault |= field.bit();
                default -> sometimes |= field.bit();
            }
        }
        printedAlways = always;
        printedUnlessDefault = unlessDefault;
        printedSometimes = sometimes;
        lists = listFields;
        var bits = new IntArrayList();
        int operands = 0;
        for (NodeField field : NodeSchema.of(kind).operands()) {
            if (field.valueKind() != NodeField.ValueKind.STRING) {
                bits.add(0, field.bit());
                operands |= field.bit();
            }
        }
        operandFields = operands;
        operandBits = bits.toIntArray();
    }

    static NodeLayout of(NodeKind kind) {
        NodeLayout layout = LAYOUTS[kind.ordinal()];
        return layout != null ? layout : make(kind);
    }

    @NotInlined
    private static NodeLayout make(NodeKind kind) {
        var layout = new NodeLayout(kind);
        LAYOUTS[kind.ordinal()] = layout;
        return layout;
    }

    /**
     * Pushes the wrapped constants among a node's operands, and the nodes that have not been seen, so that they are popped
     * in LLVM's order.
     */
    static void pushOperands(NodePool nodes, int node, Sequence seen, IntStack stack) {
        NodeKind kind = nodes.kind(node);
        if (kind == NodeKind.TUPLE) {
            pushElements(nodes, node, seen, stack);
        } else if (kind != NodeKind.DI_EXPRESSION) {
            of(kind).pushFields(nodes, node, seen, stack);
        }
    }

    private void pushFields(NodePool nodes, int node, Sequence seen, IntStack stack) {
        int present = operandBits.length == 0 ? 0 : nodes.presentFields(node);
        for (int bit : operandBits) {
            if ((present & bit) != 0) {
                int ref = nodes.presentField(node, Integer.bitCount(present & (bit - 1)));
                if ((lists & bit) != 0) {
                    pushElements(nodes, ref, seen, stack);
                } else {
                    push(ref, seen, stack);
                }
            }
        }
    }

    private static void pushElements(NodePool nodes, int tuple, Sequence seen, IntStack stack) {
        for (int i = nodes.elementCount(tuple) - 1; i >= 0; i--) {
            push(nodes.element(tuple, i), seen, stack);
        }
    }

    @Inline
    private static void push(int ref, Sequence seen, IntStack stack) {
        if (Ref.isNode(ref) ? seen.find(Ref.index(ref)) == Sequence.ABSENT : Ref.kind(ref) == WRAPPED_CONSTANT) {
            stack.push(ref);
        }
    }
}
