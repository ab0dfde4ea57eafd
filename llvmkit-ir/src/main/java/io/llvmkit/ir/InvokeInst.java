package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code invoke}. */
public final class InvokeInst extends Terminator implements CallSite {
    InvokeInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns where control goes when the callee returns. */
    public BasicBlock normalTarget() {
        return successor(0);
    }

    /** Returns where control goes when the callee throws. */
    public BasicBlock unwindTarget() {
        return successor(1);
    }
}
