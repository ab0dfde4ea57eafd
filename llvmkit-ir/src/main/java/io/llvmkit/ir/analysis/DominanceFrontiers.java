package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.internal.cfg.Frontiers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/**
 * Where the dominance of each block ends, which is where its definitions meet others. Blocks that cannot be reached play no
 * part. Answers are in {@linkplain ControlFlowGraph#preOrder pre-order}. Once an edge has changed, every question throws.
 */
public final class DominanceFrontiers {
    /** The cached frontiers. */
    public static final Analysis<DominanceFrontiers> ANALYSIS =
            Analysis.ofEdges("domfrontier", DominanceFrontiers::new);

    private final BlockIds ids;
    private final Frontiers frontiers;

    private DominanceFrontiers(IrFunction function) {
        ids = new BlockIds(function, "dominance frontier");
        frontiers = new Frontiers(DominatorTree.ANALYSIS.get(function).numbered());
    }

    /** Returns the blocks that a block does not strictly dominate, although it dominates one of their predecessors. */
    public List<BasicBlock> frontier(BasicBlock block) {
        return ids.blocks(frontiers.of(ids.idOf(block)));
    }

    /** Returns the blocks that need a phi for a variable that is set in each of some blocks, in near-linear time. */
    public List<BasicBlock> iteratedFrontier(Collection<BasicBlock> definitions) {
        return iteratedFrontier(definitions, block -> true);
    }

    /** As {@link #iteratedFrontier(Collection)}, with phis only in the blocks at whose start the variable is live. */
    public List<BasicBlock> iteratedFrontier(
            Collection<BasicBlock> definitions, Predicate<? super BasicBlock> isLiveIn) {
        var seeds = new IntArrayList(definitions.size());
        for (BasicBlock block : definitions) {
            seeds.add(ids.idOf(block));
        }
        return ids.blocks(frontiers.iterated(seeds, id -> isLiveIn.test(ids.block(id))));
    }
}
