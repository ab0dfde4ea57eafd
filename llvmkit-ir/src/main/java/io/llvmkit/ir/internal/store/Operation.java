package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.spec.Opcode;

/**
 * An instruction, debug record or constant expression outside the store: what readers and builders fill in, what typing
 * rules and folders look at, and what the store is then asked to keep. It is meant to be reused.
 *
 * <p>{@link io.llvmkit.ir.spec.Shape} gives the operands of instructions. Those of a debug record are metadata: {@code
 * [label]}, or {@code [location, variable, expression]}, to which an assignment adds {@code [id, address,
 * addressExpression]}.
 */
public final class Operation {
    /** See {@link Head}. */
    public int head;

    /** The type of the result. */
    public int type;

    /**
     * By shape: the allocated type of an {@code alloca}, the source element type of a {@code getelementptr}, the function
     * type of a call, the string id of the sync scope of an atomic operation (0 for the whole system), the list id of the
     * indices of {@code extractvalue} and {@code insertvalue}, or that of a shuffle mask, in which -1 is poison.
     */
    public int detail;

    /** The attribute list of a call. */
    public int attributes;

    /** The operand bundles of a call: the id of a list that has, for each, its tag's string id and its operand count. */
    public int bundles;

    /** How many of the operands of a call, after the callee, are arguments. */
    public int argumentCount;

    /** The {@code inrange} of a constant {@code getelementptr}: the id of a list of two integer constants, or 0. */
    public int inRange;

    int[] operands = new int[8];
    int count;

    /** Starts afresh with this head. */
    @Inline
    public Operation reset(int newHead) {
        head = newHead;
        type = TypeTable.VOID;
        detail = 0;
        attributes = 0;
        bundles = 0;
        argumentCount = 0;
        inRange = 0;
        count = 0;
        return this;
    }

    public Operation reset(Opcode opcode) {
        return reset(Head.of(opcode));
    }

    public Opcode opcode() {
        return Head.opcode(head);
    }

    public int operandCount() {
        return count;
    }

    public int operand(int index) {
        return operands[index];
    }

    public void setOperand(int index, int ref) {
        operands[index] = ref;
    }

    @Inline
    public Operation add(int ref) {
        if (count == operands.length) {
            operands = Capacity.grow(operands, count + 1L);
        }
        operands[count++] = ref;
        return this;
    }
}
