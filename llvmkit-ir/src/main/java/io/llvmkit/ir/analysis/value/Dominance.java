package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.internal.cfg.Dominators;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import org.jspecify.annotations.Nullable;

/** Dominance for a function whose edges may change between questions. While its tree is outdated, it proves little. */
final class Dominance {
    private final Code code;
    private final Upkeep upkeep = new Upkeep();
    private @Nullable Dominators tree;
    private int edgeRevision;

    Dominance(Code code) {
        this.code = code;
    }

    /** Returns whether the block of one instruction is known to dominate the different block of another. */
    boolean blockDominates(int first, int second) {
        Layout layout = code.body.layout();
        Dominators current = current();
        return current != null
                && current.isReachable(layout.blockOf(second))
                && current.dominates(layout.blockOf(first), layout.blockOf(second));
    }

    /** Returns whether every path to an instruction is known to take one side of a branch with two different targets. */
    boolean edgeDominates(int branch, int side, int at) {
        int from = code.body.layout().blockOf(branch);
        int to = code.body.successor(branch, side);
        int block = code.body.layout().blockOf(at);
        Dominators current = current();
        return current != null
                && from != Body.NONE
                && current.isReachable(block)
                && current.edgeDominates(from, to, block);
    }

    private @Nullable Dominators current() {
        Layout layout = code.body.layout();
        if (tree == null || edgeRevision != layout.edgeRevision()) {
            tree = upkeep.isDue(layout.blockLimit()) ? Dominators.of(code.body) : null;
            edgeRevision = layout.edgeRevision();
        }
        return tree;
    }
}
