package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code resume}. */
public final class ResumeInst extends Terminator {
    ResumeInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the exception that goes on unwinding. */
    public Value exception() {
        return stored(0);
    }
}
