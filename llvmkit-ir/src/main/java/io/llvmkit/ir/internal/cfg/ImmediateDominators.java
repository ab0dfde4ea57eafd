package io.llvmkit.ir.internal.cfg;

import io.llvmkit.ir.internal.jit.Inline;

/**
 * Finds immediate dominators. One sweep in reverse post-order settles nearly every real graph, and needs no predecessors: the
 * dominator of a node is the deepest common ancestor of the sources of its edges. A cycle with several entries, or a graph on
 * which the sweep grows slow, is left to {@link SemiDominators}.
 *
 * <p>A <em>rank</em> is the position of a reachable node in the post-order, so a dominator outranks what it dominates.
 */
final class ImmediateDominators {
    /** How far up the tree the sweep may walk for each edge, on average. */
    private static final int STEPS_PER_EDGE = 32;

    // The record of a rank: its dominator so far, 0 until an edge has led to it, and the source of the latest such
    // edge.
    private static final int DOMINATOR = 0;
    private static final int LATEST_SOURCE = 1;
    private static final int RANK_SIZE = 2;

    private final FlowGraph graph;
    private int[] ranks = FlowGraph.NO_INTS;
    private long stepsLeft;

    ImmediateDominators(FlowGraph graph) {
        this.graph = graph;
    }

    void compute() {
        int root = graph.reachableCount() - 1;
        if (root > 0) {
            ranks = FlowGraph.zeroed(ranks, RANK_SIZE * (root + 1));
            ranks[RANK_SIZE * root + DOMINATOR] = root;
            ranks[RANK_SIZE * root + LATEST_SOURCE] = root;
            stepsLeft = (long) STEPS_PER_EDGE * graph.edgeCount();
            if (!sweep(root)) {
                computeInGeneral();
            }
        }
    }

    /** Returns the immediate dominator of a reachable node other than the entry. */
    int of(int node) {
        return graph.postOrder(ranks[RANK_SIZE * graph.postOrderOf(node) + DOMINATOR]);
    }

    /** Takes every edge, and returns whether that has settled the dominators. */
    private boolean sweep(int root) {
        int source = root + 1;
        int edge = 0;
        int end = 0;
        while (true) {
            if (edge < end) {
                if (!takeEdge(source, graph.postOrderOf(graph.target(edge++)))) {
                    return false;
                }
            } else if (--source < 0) {
                return true;
            } else {
                edge = graph.firstEdge(graph.postOrder(source));
                end = graph.endOfEdges(graph.postOrder(source));
            }
        }
    }

    @Inline
    private boolean takeEdge(int source, int target) {
        int at = RANK_SIZE * target;
        int dominator = ranks[at + DOMINATOR];
        // The latest source is below the dominator, and mostly much nearer to this one.
        int common = dominator == 0 ? source : commonAncestor(source, ranks[at + LATEST_SOURCE]);
        ranks[at + DOMINATOR] = Math.max(dominator, common);
        ranks[at + LATEST_SOURCE] = source;
        // The sweep has built on the dominator of a node that it has passed, so that must not change.
        return stepsLeft >= 0 && (target < source || common <= dominator);
    }

    @Inline
    private int commonAncestor(int first, int second) {
        int one = first;
        int other = second;
        while (one != other) {
            int lower = Math.min(one, other);
            other = Math.max(one, other);
            one = ranks[RANK_SIZE * lower + DOMINATOR];
            stepsLeft--;
        }
        return one;
    }

    private void computeInGeneral() {
        var solver = new SemiDominators();
        solver.compute(graph.withPredecessors());
        for (int vertex = 1; vertex < graph.reachableCount(); vertex++) {
            int dominator = graph.preOrder(solver.dominator(vertex));
            ranks[RANK_SIZE * graph.postOrderOf(graph.preOrder(vertex)) + DOMINATOR] = graph.postOrderOf(dominator);
        }
    }
}
