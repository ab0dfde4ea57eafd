package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.List;
import java.util.Objects;

/** An instruction that ends a block. Only a {@link CfgEditor} can add or remove one, or change where it leads. */
public abstract sealed class Terminator extends IrInstruction
        permits ReturnInst,
                BranchInst,
                SwitchInst,
                IndirectBranchInst,
                InvokeInst,
                ResumeInst,
                UnreachableInst,
                CleanupReturnInst,
                CatchReturnInst,
                CatchSwitchInst,
                CallBranchInst {
    Terminator(Body body, int slot) {
        super(body, slot);
    }

    /** Returns how many edges leave. Each counts, even where two lead to one block. */
    public final int successorCount() {
        return body.successorCount(slot());
    }

    /** Returns the block that an edge leads to. Edges are in the order in which they are written. */
    public final BasicBlock successor(int index) {
        return new BasicBlock(body, body.successor(slot(), Objects.checkIndex(index, successorCount())));
    }

    /** Returns a live view of the block of each edge. */
    public final List<BasicBlock> successors() {
        return successorsFrom(0);
    }

    final List<BasicBlock> successorsFrom(int first) {
        return Views.list(() -> successorCount() - first, index -> successor(first + index));
    }
}
