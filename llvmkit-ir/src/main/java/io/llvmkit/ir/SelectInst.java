package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;

/** {@code select}. */
public final class SelectInst extends NonTerminator {
    SelectInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns what chooses. */
    public Value condition() {
        return stored(0);
    }

    /** Returns the result where the condition holds. */
    public Value trueValue() {
        return stored(1);
    }

    /** Returns the result otherwise. */
    public Value falseValue() {
        return stored(2);
    }
}
