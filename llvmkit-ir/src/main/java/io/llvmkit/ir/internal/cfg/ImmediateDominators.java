package io.llvmkit.ir.internal.cfg;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;

/**
 * Finds immediate dominators by sweeping the list of {@link Edges}. The first edge into a node hangs it below its source, and each
 * later one lifts it to the deepest ancestor that it shares with that source, until nothing moves. Compilers put most blocks
 * after their predecessors, so one or two sweeps do, with no search and no lists of predecessors. A graph on which that grows
 * slow is left to {@link SemiDominators}.
 *
 * <p>The <em>rank</em> of a reachable node says when it was reached, counting from 1, so it is higher than that of its dominators.
 */
public final class ImmediateDominators {
    /** How many steps the sweeps may take for each edge: one to look at it, and one for each level that they climb. */
    private static final int STEPS_PER_EDGE = 16;

    // The record of a node, all zero until it is reached.
    private static final int RANK = 0;
    private static final int PARENT = 1;
    private static final int NODE_SIZE = 2;

    private final Edges edges;
    private int[] nodes = FlowGraph.NO_INTS;
    private int reachedCount;
    private long stepsLeft;

    ImmediateDominators(Edges edges) {
        this.edges = edges;
    }

    /** Finds those of a body. {@link Dominators#of(ImmediateDominators)} answers questions about them. */
    public static ImmediateDominators of(Body body) {
        return new ImmediateDominators(new Edges().loadCold(body)).compute();
    }

    ImmediateDominators compute() {
        nodes = FlowGraph.zeroed(nodes, NODE_SIZE * edges.nodeLimit());
        reachedCount = 0;
        if (edges.entry() != Body.NONE) {
            hang(edges.entry(), edges.entry());
            stepsLeft = (long) STEPS_PER_EDGE * edges.count();
            boolean isSettled = sweep(true);
            while (!isSettled && stepsLeft >= 0) {
                isSettled = sweep(false);
            }
            if (!isSettled) {
                computeInGeneral();
            }
        }
        return this;
    }

    Edges edges() {
        return edges;
    }

    int reachableCount() {
        return reachedCount;
    }

    /** Returns the rank of a node, or 0 if it cannot be reached. */
    int rank(int node) {
        return nodes[NODE_SIZE * node + RANK];
    }

    /** Returns the immediate dominator of a reachable node other than the entry. */
    int parent(int node) {
        return nodes[NODE_SIZE * node + PARENT];
    }

    /** Takes every edge, and returns whether taking them again would change nothing. */
    private boolean sweep(boolean isFirst) {
        boolean isSettled = true;
        int edge = 0;
        while (edge < edges.count() && --stepsLeft >= 0) {
            int source = edges.source(edge);
            int target = edges.target(edge++);
            if (rank(source) == 0) {
                continue;
            }
            if (rank(target) == 0) {
                hang(target, source);
                isSettled &= !isPassed(target, edge);
            } else if (lift(target, source)) {
                // After the first sweep, what hangs below the target may have been passed.
                isSettled &= isFirst && !isPassed(target, edge);
            }
        }
        return isSettled && edge == edges.count();
    }

    /** Returns whether any edge before this one leaves a node. */
    private boolean isPassed(int node, int edge) {
        return edges.firstFrom(node) < Math.min(edge, edges.endFrom(node));
    }

    @Inline
    private void hang(int node, int parent) {
        nodes[NODE_SIZE * node + RANK] = ++reachedCount;
        nodes[NODE_SIZE * node + PARENT] = parent;
    }

    /** Makes the parent of a node an ancestor of another, and returns whether it was none before. */
    @Inline
    private boolean lift(int node, int other) {
        int parent = parent(node);
        int one = parent;
        int another = other;
        while (one != another) {
            if (rank(one) > rank(another)) {
                one = parent(one);
            } else {
                another = parent(another);
            }
            stepsLeft--;
        }
        nodes[NODE_SIZE * node + PARENT] = one;
        return one != parent;
    }

    private void computeInGeneral() {
        FlowGraph graph = new FlowGraph(edges).completed();
        var solver = new SemiDominators();
        solver.compute(graph);
        reachedCount = 1;
        for (int vertex = 1; vertex < graph.reachableCount(); vertex++) {
            hang(graph.preOrder(vertex), graph.preOrder(solver.dominator(vertex)));
        }
    }
}
