package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code va_arg}. */
public final class VaArgInst extends NonTerminator {
    VaArgInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the address of the list of arguments. */
    public Value list() {
        return stored(0);
    }
}
