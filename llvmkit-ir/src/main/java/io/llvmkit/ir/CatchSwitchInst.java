package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import java.util.List;
import java.util.Optional;

/** {@code catchswitch}. */
public final class CatchSwitchInst extends Terminator {
    CatchSwitchInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the enclosing pad, or the constant {@code none}. */
    public Value parentPad() {
        return stored(0);
    }

    /** Returns a live view of the blocks that may catch the exception. */
    public List<BasicBlock> handlers() {
        return Views.list(() -> successorCount() - (Head.hasUnwindTarget(head()) ? 1 : 0), this::successor);
    }

    /** Returns where unwinding goes on, unless that is in the caller. */
    public Optional<BasicBlock> unwindTarget() {
        return Head.hasUnwindTarget(head()) ? Optional.of(successor(successorCount() - 1)) : Optional.empty();
    }
}
