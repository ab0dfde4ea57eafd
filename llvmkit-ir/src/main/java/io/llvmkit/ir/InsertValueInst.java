package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.List;

/** {@code insertvalue}. */
public final class InsertValueInst extends NonTerminator {
    InsertValueInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the struct or array that is copied. */
    public Value aggregate() {
        return stored(0);
    }

    /** Returns the new member. */
    public Value value() {
        return stored(1);
    }

    /** Returns the path to the member. */
    public List<Integer> indices() {
        return Views.ints(store(), detail());
    }
}
