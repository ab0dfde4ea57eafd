package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.List;

/** {@code cleanuppad} or {@code catchpad}. */
public final class FuncletPadInst extends NonTerminator {
    FuncletPadInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the enclosing pad or {@code catchswitch}, or the constant {@code none}. */
    public Value parentPad() {
        return stored(0);
    }

    /** Returns a live view of the arguments for the personality function. */
    public List<Value> arguments() {
        return operandsFrom(1);
    }
}
