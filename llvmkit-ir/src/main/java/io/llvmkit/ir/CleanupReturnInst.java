package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.Optional;

/** {@code cleanupret}. */
public final class CleanupReturnInst extends Terminator {
    CleanupReturnInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the {@code cleanuppad} that ends here. */
    public Value pad() {
        return stored(0);
    }

    /** Returns where unwinding goes on, unless that is in the caller. */
    public Optional<BasicBlock> unwindTarget() {
        return successorCount() == 0 ? Optional.empty() : Optional.of(successor(0));
    }
}
