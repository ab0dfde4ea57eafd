package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOrdering;

/** {@code fence}. */
public final class FenceInst extends NonTerminator {
    FenceInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the ordering. */
    public AtomicOrdering ordering() {
        return Head.ordering(head());
    }

    /** Returns the name of the sync scope, which is empty for the whole system. */
    public String syncScope() {
        return store().strings().text(detail());
    }
}
