package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code catchret}. */
public final class CatchReturnInst extends Terminator {
    CatchReturnInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the {@code catchpad} that ends here. */
    public Value pad() {
        return stored(0);
    }

    /** Returns where control goes. */
    public BasicBlock target() {
        return successor(0);
    }
}
