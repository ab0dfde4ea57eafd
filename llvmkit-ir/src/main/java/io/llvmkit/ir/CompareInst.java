package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code icmp} or {@code fcmp}. */
public abstract sealed class CompareInst extends NonTerminator permits IntCompareInst, FloatCompareInst {
    CompareInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the first operand. */
    public final Value left() {
        return stored(0);
    }

    /** Returns the second operand. */
    public final Value right() {
        return stored(1);
    }
}
