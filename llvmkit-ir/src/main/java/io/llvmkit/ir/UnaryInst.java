package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code fneg}. */
public final class UnaryInst extends NonTerminator {
    UnaryInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the operand. */
    public Value value() {
        return stored(0);
    }
}
