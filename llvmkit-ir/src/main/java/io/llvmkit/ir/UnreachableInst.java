package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code unreachable}. */
public final class UnreachableInst extends Terminator {
    UnreachableInst(Body body, int slot) {
        super(body, slot);
    }
}
