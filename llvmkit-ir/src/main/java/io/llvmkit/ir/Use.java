package io.llvmkit.ir;

import org.jspecify.annotations.Nullable;

/** One operand of one instruction. It names the operand by position, so removing an earlier operand shifts it. */
public final class Use {
    private final IrInstruction user;
    private final int operandIndex;

    Use(IrInstruction user, int storedIndex) {
        this.user = user;
        this.operandIndex = storedIndex / user.operandStride();
    }

    /** Returns the instruction that has the operand. */
    public IrInstruction user() {
        return user;
    }

    /** Returns the position among the user's {@linkplain IrInstruction#operands() operands}. */
    public int operandIndex() {
        return operandIndex;
    }

    /** Returns what the operand holds now. */
    public Value value() {
        return user.operand(operandIndex);
    }

    /** Returns the block in which the value is needed: that of the user, or for a phi the one that it comes from. */
    public BasicBlock block() {
        return user instanceof PhiInst phi ? phi.incomingBlock(operandIndex) : user.block();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Use that && user.equals(that.user) && operandIndex == that.operandIndex;
    }

    @Override
    public int hashCode() {
        return 31 * user.hashCode() + operandIndex;
    }

    @Override
    public String toString() {
        return "operand " + operandIndex + " of " + user;
    }
}
