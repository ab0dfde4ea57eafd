package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code indirectbr}. Its successors are the blocks that it may go to. */
public final class IndirectBranchInst extends Terminator {
    IndirectBranchInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the address of the block to go to. */
    public Value address() {
        return stored(0);
    }
}
