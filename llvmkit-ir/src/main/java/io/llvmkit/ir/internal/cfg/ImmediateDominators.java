package io.llvmkit.ir.internal.cfg;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Finds immediate dominators by sweeping the list of {@link Edges}. The first edge into a node hangs it below its source, and each
 * later one lifts it to the deepest ancestor that it shares with that source, until nothing moves. Compilers put most blocks
 * after their predecessors, and then one sweep does, with no search and no lists of predecessors. If not, the edges are first
 * sorted by a search. A graph on which the sweeps grow slow is left to {@link SemiDominators}.
 *
 * <p>The <em>rank</em> of a reachable node says when it was reached, counting from 1, so it is higher than that of its dominators.
 */
public final class ImmediateDominators {
    /** How many steps the sweeps may take for each edge: one to look at it, and one for each level that they climb. */
    private static final int STEPS_PER_EDGE = 24;

    /** The arrays for a graph with more nodes and edges than this are not kept. */
    private static final int LARGEST_KEPT = 1 << 14;

    /** A finder that no thread is using. Its arrays are in the processor's cache, which new ones are not. */
    private static final AtomicReference<@Nullable ImmediateDominators> SPARE = new AtomicReference<>();

    private enum Sweep {
        /** A first sweep that stops as soon as it cannot be the only one. */
        TRIAL,
        FIRST,
        LATER
    }

    private final FlowGraph graph;

    /** The edges of the graph as they are swept: its own, or else {@link #sorted}. */
    private Edges edges;

    private final Edges sorted = new Edges();

    // By node. The rank is 0 until it is reached.
    private int[] ranks = FlowGraph.NO_INTS;
    private int[] parents = FlowGraph.NO_INTS;

    private int reachedCount;
    private long stepsLeft;

    ImmediateDominators(FlowGraph graph) {
        this.graph = graph;
        this.edges = graph.edges;
    }

    /** Returns those of a body, by block, for {@link Dominators#of(Body, int[])}. */
    public static int[] of(Body body) {
        ImmediateDominators spare = SPARE.getAndSet(null);
        ImmediateDominators finder = spare != null ? spare : new ImmediateDominators(new FlowGraph());
        finder.graph.loadSuccessors(body);
        int[] found = finder.compute();
        finder.parents = FlowGraph.NO_INTS;
        if (found.length + finder.graph.edges.count() <= LARGEST_KEPT) {
            SPARE.lazySet(finder);
        }
        return found;
    }

    /** Returns the immediate dominator of each reachable node other than the entry, in an array that the next call reuses. */
    int[] compute() {
        parents = FlowGraph.fitted(parents, graph.nodeLimit());
        stepsLeft = (long) STEPS_PER_EDGE * graph.edges.count();
        start(graph.edges);
        if (graph.entry() != Body.NONE && !sweep(Sweep.TRIAL)) {
            computeOutOfOrder();
        }
        return parents;
    }

    int reachableCount() {
        return reachedCount;
    }

    /** Returns the rank of a node, or 0 if it cannot be reached. */
    int rank(int node) {
        return ranks[node];
    }

    private void start(Edges list) {
        edges = list;
        ranks = FlowGraph.zeroed(ranks, graph.nodeLimit());
        reachedCount = 0;
        if (graph.entry() != Body.NONE) {
            hang(graph.entry(), graph.entry());
        }
    }

    /** In reverse post-order, only a loop with several entries needs a second sweep. */
    private void computeOutOfOrder() {
        graph.listInReversePostOrder(sorted);
        start(sorted);
        boolean isSettled = sweep(Sweep.FIRST);
        while (!isSettled && stepsLeft >= 0) {
            isSettled = sweep(Sweep.LATER);
        }
        if (!isSettled) {
            computeInGeneral();
        }
    }

    /** Takes the edges, and returns whether taking them again would change nothing. */
    private boolean sweep(Sweep kind) {
        boolean isSettled = true;
        int edge = 0;
        while (edge < edges.count() && --stepsLeft >= 0 && (isSettled || kind != Sweep.TRIAL)) {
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
                isSettled &= kind != Sweep.LATER && !isPassed(target, edge);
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
        ranks[node] = ++reachedCount;
        parents[node] = parent;
    }

    /** Makes the parent of a node an ancestor of another, and returns whether it was none before. */
    @Inline
    private boolean lift(int node, int other) {
        int parent = parents[node];
        int one = parent;
        int another = other;
        while (one != another) {
            if (rank(one) > rank(another)) {
                one = parents[one];
            } else {
                another = parents[another];
            }
            stepsLeft--;
        }
        parents[node] = one;
        return one != parent;
    }

    private void computeInGeneral() {
        var solver = new SemiDominators();
        solver.compute(graph.withPredecessors());
        reachedCount = 1;
        for (int vertex = 1; vertex < graph.reachableCount(); vertex++) {
            hang(graph.preOrder(vertex), graph.preOrder(solver.dominator(vertex)));
        }
    }
}
