package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.internal.cfg.FlowGraph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The edges of a function, and the orders in which a depth-first walk from the entry meets its blocks. The walk takes
 * successors in the order of the text. Lists are snapshots; any other answer is refused once an edge has changed.
 */
public final class ControlFlowGraph {
    /** The cached graph. */
    public static final Analysis<ControlFlowGraph> ANALYSIS = Analysis.ofEdges("cfg", ControlFlowGraph::new);

    /**
     * One way out of a block. Two can join the same blocks.
     *
     * @param from the block that it leaves
     * @param successorIndex which successor of that it is
     * @param to the block that it enters
     */
    public record Edge(BasicBlock from, int successorIndex, BasicBlock to) {}

    private final BlockIds ids;
    private final FlowGraph graph;

    /** One more than the position of each block in post-order. */
    private final int[] leftAt;

    private ControlFlowGraph(IrFunction function) {
        ids = new BlockIds(function, "control-flow graph");
        graph = new FlowGraph().load(ids.body);
        leftAt = new int[graph.nodeLimit()];
        for (int position = 0; position < graph.reachableCount(); position++) {
            leftAt[graph.postOrder(position)] = position + 1;
        }
    }

    /** Returns whether any path leads from the entry to a block. */
    public boolean isReachable(BasicBlock block) {
        return graph.isReachable(ids.idOf(block));
    }

    /** Returns the reachable blocks as the walk enters them. */
    public List<BasicBlock> preOrder() {
        return ids.blocks(graph.reachableCount(), graph::preOrder);
    }

    /** Returns the reachable blocks as the walk leaves them. */
    public List<BasicBlock> postOrder() {
        return ids.blocks(graph.reachableCount(), graph::postOrder);
    }

    /** Returns the reachable blocks, each before its successors except along {@linkplain #isRetreating retreating} edges. */
    public List<BasicBlock> reversePostOrder() {
        return ids.blocks(graph.reachableCount(), i -> graph.postOrder(graph.reachableCount() - 1 - i));
    }

    /** Returns the position of a block in {@link #reversePostOrder}, or -1 if it cannot be reached. */
    public int reversePostOrderIndex(BasicBlock block) {
        int left = leftAt[ids.idOf(block)];
        return left == 0 ? -1 : graph.reachableCount() - left;
    }

    /** Returns all edges, in the order of the text. */
    public List<Edge> edges() {
        ids.requireCurrent();
        List<Edge> edges = new ArrayList<>();
        for (BasicBlock from : ids.function.blocks()) {
            for (int i = 0; i < graph.successorCount(from.index()); i++) {
                edges.add(new Edge(from, i, ids.block(graph.successor(from.index(), i))));
            }
        }
        return Collections.unmodifiableList(edges);
    }

    /** Returns whether an edge leads back to a block that the walk has not left. Every reachable cycle has one. */
    public boolean isRetreating(Edge edge) {
        return isReachable(edge.from()) && leftAt[ids.idOf(edge.to())] >= leftAt[ids.idOf(edge.from())];
    }

    /** Returns whether an edge is one of several at both of its ends. */
    public boolean isCritical(Edge edge) {
        return graph.successorCount(ids.idOf(edge.from())) > 1 && graph.predecessorCount(ids.idOf(edge.to())) > 1;
    }
}
