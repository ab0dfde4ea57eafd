package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.List;

/** {@code extractvalue}. */
public final class ExtractValueInst extends NonTerminator {
    ExtractValueInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the struct or array that is read. */
    public Value aggregate() {
        return stored(0);
    }

    /** Returns the path to the member. */
    public List<Integer> indices() {
        return Views.ints(store(), detail());
    }
}
