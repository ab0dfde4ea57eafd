package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.TailCallKind;

/** {@code call}. */
public final class CallInst extends NonTerminator implements CallSite {
    CallInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns whether the call may, must or must not be a tail call. */
    public TailCallKind tailKind() {
        return Head.tailKind(head());
    }
}
