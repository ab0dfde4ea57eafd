package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code extractelement}. */
public final class ExtractElementInst extends NonTerminator {
    ExtractElementInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the vector that is read. */
    public Value vector() {
        return stored(0);
    }

    /** Returns the index of the lane. */
    public Value lane() {
        return stored(1);
    }
}
