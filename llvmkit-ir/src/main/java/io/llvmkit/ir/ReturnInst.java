package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.Optional;

/** {@code ret}. */
public final class ReturnInst extends Terminator {
    ReturnInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the result, unless the function returns {@code void}. */
    public Optional<Value> value() {
        return operandCount() == 0 ? Optional.empty() : Optional.of(stored(0));
    }
}
