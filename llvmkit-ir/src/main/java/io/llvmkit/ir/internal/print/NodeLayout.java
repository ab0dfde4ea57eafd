package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** The table of a kind of debug node, in the form that the printer's loops need. Sets of fields are bits by index. */
final class NodeLayout {
    /** Filled as kinds are met. Threads that race make equal, immutable layouts. */
    private static final @Nullable NodeLayout[] LAYOUTS = new NodeLayout[NodeKind.values().length];

    private static final int WRAPPED_CONSTANT = Ref.kind(Ref.wrap(Ref.CONSTANT));

    /** What stands between the number of a node and its fields. */
    final Token opening;

    final Token distinctOpening;
    final NodeField[] fields;
    final NodeField.ValueKind[] valueKinds;
    final Token[] firstLabels;
    final Token[] laterLabels;
    final int printedAlways;
    final int printedUnlessDefault;

    /** The fields that are printed or not depending on others. */
    final int printedSometimes;

    /** The bit of each operand that can lead to a node, last operand first. */
    private final int[] operandBits;

    private final int lists;

    private NodeLayout(NodeKind kind) {
        String keyword = '!' + kind.keyword() + (kind == NodeKind.TUPLE ? "" : "(");
        opening = Token.of(" = " + keyword);
        distinctOpening = Token.of(" = distinct " + keyword);
        fields = NodeSchema.of(kind).fields().toArray(new NodeField[0]);
        valueKinds = new NodeField.ValueKind[fields.length];
        firstLabels = new Token[fields.length];
        laterLabels = new Token[fields.length];
        int always = 0;
        int unlessDefault = 0;
        int sometimes = 0;
        int listFields = 0;
        for (NodeField field : fields) {
            valueKinds[field.index()] = field.valueKind();
            firstLabels[field.index()] = Token.of(field.name() + ": ");
            laterLabels[field.index()] = Token.of(", " + field.name() + ": ");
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
        for (NodeField field : NodeSchema.of(kind).operands()) {
            if (field.valueKind() != NodeField.ValueKind.STRING) {
                bits.add(0, field.bit());
            }
        }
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
