package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.TUPLE;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import java.util.List;

/** A family of checks that looks into metadata. Its tests take any reference at all. */
abstract class NodeChecks extends Checks {
    private static final NodeKind[] KINDS = NodeKind.values();

    final MetadataFacts learnt;
    private final byte[] kinds;

    NodeChecks(Cursor cursor) {
        super(cursor);
        learnt = facts.metadata;
        kinds = learnt.kinds;
    }

    final NodeKind kindOf(int node) {
        return KINDS[kinds[Ref.index(node)]];
    }

    final boolean isNode(int ref, NodeKind kind) {
        return Ref.isNode(ref) && kinds[Ref.index(ref)] == kind.ordinal();
    }

    /** Returns how many operands a node has. Like LLVM, rules for tuples read a debug node as the list of its operands. */
    @NotInlined
    final int count(int node) {
        return isNode(node, TUPLE) ? nodes.elementCount(node) : debugOperandCount(node);
    }

    private int debugOperandCount(int node) {
        NodeKind kind = kindOf(node);
        if (kind == NodeKind.DI_LOCATION && at(node, 1) == Ref.NONE) {
            return 1; // A location that is not inlined has no place for 'inlinedAt'.
        }
        List<NodeField> operands = NodeSchema.of(kind).operands();
        return operands.isEmpty() ? 0 : operands.get(operands.size() - 1).operand() + 1;
    }

    /** Returns an operand of a node, or {@link Ref#NONE} if it has no such operand. */
    final int at(int node, int index) {
        NodeKind kind = kindOf(node);
        if (kind == TUPLE) {
            return index < nodes.elementCount(node) ? nodes.element(node, index) : Ref.NONE;
        }
        for (NodeField field : NodeSchema.of(kind).operands()) {
            if (field.operand() == index) {
                return nodes.field(node, field);
            }
        }
        return Ref.NONE;
    }

    final boolean hasCount(int ref, int count) {
        return Ref.isNode(ref) && count(ref) == count;
    }

    static boolean isString(int ref) {
        return Ref.kind(ref) == Ref.STRING;
    }

    final boolean isString(int ref, String ascii) {
        return isString(ref) && strings.is(Ref.index(ref), ascii);
    }

    static boolean isConstant(int ref) {
        return Ref.isWrapped(ref) && Ref.isConstant(Ref.unwrap(ref));
    }

    final boolean isInteger(int ref) {
        return constants.is(Ref.unwrap(ref), ConstantKind.INTEGER);
    }

    /** Returns the low 64 bits of an integer, wrapped or not, without its sign. */
    final long unsigned(int integer) {
        return constants.unsignedValue(Ref.unwrap(integer));
    }

    /** Returns the type of a wrapped constant. */
    final int constantType(int ref) {
        return module.typeOf(Ref.unwrap(ref));
    }

    /** Returns the number in a field of a debug node. */
    final int number(int node, NodeField field) {
        return (int) field.decode(nodes.field(node, field));
    }

    final boolean has(int node, NodeField field) {
        return (nodes.presentFields(node) & field.bit()) != 0;
    }

    /** Reports a fault at a node unless a condition holds, and returns whether it does. */
    final boolean require(boolean holds, Rule rule, int node, String message) {
        if (!holds) {
            report.atValue(rule, node, message);
        }
        return holds;
    }

    /** As {@link #require}, with a message that goes on to say what was found instead. */
    final boolean expect(boolean holds, Rule rule, int node, String demand, int found) {
        return holds || reportFound(rule, node, demand, found);
    }

    @NotInlined
    private boolean reportFound(Rule rule, int node, String demand, int found) {
        report.atValue(rule, node, demand + ", not " + describe(found));
        return false;
    }

    /** As {@link #expect}, for the operand of a node at an index. */
    final boolean expectAt(boolean holds, Rule rule, int node, String demand, int index) {
        return holds || reportElement(rule, node, demand, index);
    }

    private boolean reportElement(Rule rule, int node, String demand, int index) {
        report.atValue(rule, node, demand + ", but element " + (index + 1) + " is " + describe(at(node, index)));
        return false;
    }

    /** Says what some metadata is. A node is not named, since its number in print need not be the one in the source. */
    final String describe(int ref) {
        if (ref == Ref.NONE) {
            return "null";
        }
        if (!Ref.isNode(ref)) {
            return isConstant(ref)
                    ? "'" + Reporter.clip(IrText.typedOperand(module, Ref.unwrap(ref))) + "'"
                    : valueText(ref);
        }
        if (kindOf(ref) != TUPLE) {
            return "a !" + kindOf(ref).keyword();
        }
        int count = nodes.elementCount(ref);
        return count == 0 ? "an empty tuple" : "a tuple of " + count + (count == 1 ? " element" : " elements");
    }
}
