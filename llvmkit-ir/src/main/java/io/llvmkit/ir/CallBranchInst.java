package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.List;

/** {@code callbr}. */
public final class CallBranchInst extends Terminator implements CallSite {
    CallBranchInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns where control goes when the callee does not jump. */
    public BasicBlock defaultTarget() {
        return successor(0);
    }

    /** Returns a live view of the blocks that the callee may jump to. */
    public List<BasicBlock> indirectTargets() {
        return successorsFrom(1);
    }
}
