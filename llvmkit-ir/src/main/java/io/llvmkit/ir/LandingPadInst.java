package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.spec.InstructionFlag;
import java.util.List;

/** {@code landingpad}. */
public final class LandingPadInst extends NonTerminator {
    LandingPadInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns whether the pad is entered for every exception. */
    public boolean isCleanup() {
        return has(InstructionFlag.CLEANUP);
    }

    /** Returns a live view of the clauses. One of an array type is a {@code filter}, and any other a {@code catch}. */
    public List<Constant> clauses() {
        return Views.list(this::operandCount, index -> (Constant) operand(index));
    }
}
