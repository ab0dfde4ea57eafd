package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.List;

/** {@code shufflevector}. */
public final class ShuffleVectorInst extends NonTerminator {
    ShuffleVectorInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the vector whose lanes are numbered first. */
    public Value left() {
        return stored(0);
    }

    /** Returns the vector whose lanes are numbered after those. */
    public Value right() {
        return stored(1);
    }

    /** Returns the lane that each lane of the result is taken from, or -1 for poison. */
    public List<Integer> mask() {
        return Views.ints(store(), detail());
    }
}
