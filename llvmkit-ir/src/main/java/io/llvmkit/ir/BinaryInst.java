package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** Arithmetic or logic on two values of one type, such as {@code add}, {@code fmul} or {@code shl}. */
public final class BinaryInst extends NonTerminator {
    BinaryInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the first operand. */
    public Value left() {
        return stored(0);
    }

    /** Returns the second operand. */
    public Value right() {
        return stored(1);
    }
}
