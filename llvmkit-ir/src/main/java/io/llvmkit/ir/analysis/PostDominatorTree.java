package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.internal.cfg.Dominators;
import io.llvmkit.ir.internal.cfg.Exits;
import io.llvmkit.ir.internal.cfg.FlowGraph;
import io.llvmkit.ir.internal.cfg.Frontiers;
import io.llvmkit.ir.internal.store.Body;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which blocks lie on every path from another to the end of a function. As in LLVM, the tree holds every block, under a root
 * that is no block, and one block of each endless loop counts as an end. Once an edge has changed, every question throws.
 */
public final class PostDominatorTree {
    /** The cached tree. */
    public static final Analysis<PostDominatorTree> ANALYSIS = Analysis.ofEdges("postdomtree", PostDominatorTree::new);

    private final BlockIds ids;
    private final int[] exits;
    private final Dominators tree;
    private final Frontiers frontiers;

    private PostDominatorTree(IrFunction function) {
        ids = new BlockIds(function, "post-dominator tree");
        FlowGraph graph = new FlowGraph().load(ids.body);
        exits = Exits.of(graph, ids.body.layout());
        tree = new Dominators(graph.reversed(exits)).compute();
        frontiers = new Frontiers(tree);
    }

    /** Returns the blocks that count as ends: those without successors, and one of each endless loop. */
    public List<BasicBlock> exits() {
        return ids.blocks(IntArrayList.wrap(exits));
    }

    /** Returns the blocks that no other post-dominates. */
    public List<BasicBlock> roots() {
        return ids.blocks(tree.children(tree.graph().entry()));
    }

    /** Returns the parent of a block in the tree. */
    public Optional<BasicBlock> immediatePostDominator(BasicBlock block) {
        return blockOf(tree.immediateDominator(ids.idOf(block)));
    }

    /** Returns the blocks whose immediate post-dominator a block is. */
    public List<BasicBlock> children(BasicBlock block) {
        return ids.blocks(tree.children(ids.idOf(block)));
    }

    /** Returns whether every path from {@code block} to an end passes {@code dominator}, in constant time. */
    public boolean postDominates(BasicBlock dominator, BasicBlock block) {
        return tree.dominates(ids.idOf(dominator), ids.idOf(block));
    }

    /** Returns the deepest block that post-dominates two others. */
    public Optional<BasicBlock> nearestCommonPostDominator(BasicBlock first, BasicBlock second) {
        return blockOf(tree.nearestCommonDominator(ids.idOf(first), ids.idOf(second)));
    }

    /** Returns the blocks whose branches decide whether a block runs: its frontier in this tree. */
    public List<BasicBlock> controllingBlocks(BasicBlock block) {
        return ids.blocks(frontiers.of(ids.idOf(block)));
    }

    private Optional<BasicBlock> blockOf(int node) {
        return ids.optionalBlock(node == tree.graph().entry() ? Body.NONE : node);
    }
}
