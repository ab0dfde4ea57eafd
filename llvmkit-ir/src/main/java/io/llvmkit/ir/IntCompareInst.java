package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.IntPredicate;

/** {@code icmp}. */
public final class IntCompareInst extends CompareInst {
    IntCompareInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the relation that is tested. */
    public IntPredicate predicate() {
        return Head.intPredicate(head());
    }
}
