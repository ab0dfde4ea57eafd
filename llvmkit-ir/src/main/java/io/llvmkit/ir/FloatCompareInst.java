package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.FloatPredicate;

/** {@code fcmp}. */
public final class FloatCompareInst extends CompareInst {
    FloatCompareInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the relation that is tested. */
    public FloatPredicate predicate() {
        return Head.floatPredicate(head());
    }
}
