package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code br}, with or without a condition. */
public final class BranchInst extends Terminator {
    BranchInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns whether the branch chooses between two blocks. */
    public boolean isConditional() {
        return body.operandCount(slot()) > 1;
    }

    /** Returns the condition of a conditional branch. */
    public Value condition() {
        requireConditional(true);
        return stored(0);
    }

    /** Returns where a conditional branch goes if its condition holds. */
    public BasicBlock trueTarget() {
        requireConditional(true);
        return storedBlock(1);
    }

    /** Returns where a conditional branch goes otherwise. */
    public BasicBlock falseTarget() {
        requireConditional(true);
        return storedBlock(2);
    }

    /** Returns where an unconditional branch goes. */
    public BasicBlock target() {
        requireConditional(false);
        return storedBlock(0);
    }

    void requireConditional(boolean expected) {
        if (isConditional() != expected) {
            throw Refusals.of("no-such-operand", "'" + this + (expected ? "' has no condition" : "' has two targets"));
        }
    }
}
