package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code freeze}. */
public final class FreezeInst extends NonTerminator {
    FreezeInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns what is frozen. */
    public Value value() {
        return stored(0);
    }
}
