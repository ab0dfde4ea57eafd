package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.support.LlvmkitException;

/** What becomes of each call of an old intrinsic. */
@FunctionalInterface
interface Rewrite {
    /** The answer of a rewrite that has changed the call itself, which therefore stays. */
    int IN_PLACE = -1;

    /**
     * Puts the modern code in front of a call.
     *
     * @return the value that replaces the call, {@link Ref#NONE} if nothing needs to, or {@link #IN_PLACE}
     * @throws LlvmkitException if the call does not have the form that the intrinsic had
     */
    int apply(OldCall call);
}
