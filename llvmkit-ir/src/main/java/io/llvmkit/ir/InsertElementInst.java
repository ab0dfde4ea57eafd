package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code insertelement}. */
public final class InsertElementInst extends NonTerminator {
    InsertElementInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the vector that is copied. */
    public Value vector() {
        return stored(0);
    }

    /** Returns the new content of the lane. */
    public Value element() {
        return stored(1);
    }

    /** Returns the index of the lane. */
    public Value lane() {
        return stored(2);
    }
}
