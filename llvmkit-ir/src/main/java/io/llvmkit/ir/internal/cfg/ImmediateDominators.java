package io.llvmkit.ir.internal.cfg;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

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
    private static final int STEPS_PER_EDGE = 32;

    /** The arrays for a graph with more nodes and edges than this are not kept. */
    private static final int LARGEST_KEPT = 1 << 14;

    /** A finder that no thread is using. Its arrays are in the processor's cache, which new ones are not. */
    private static final AtomicReference<@Nullable ImmediateDominators> SPARE = new AtomicReference<>();

    private final Edges edges;

    // By node. The rank is 0 until it is reached.
    private int[] ranks = FlowGraph.NO_INTS;
    private int[] parents = FlowGraph.NO_INTS;

    private int reachedCount;
    private long stepsLeft;

    ImmediateDominators(Edges edges) {
        this.edges = edges;
    }

    /** Returns those of a body, by block, for {@link Dominators#of(Body, int[])}. */
    public static int[] of(Body body) {
        ImmediateDominators spare = SPARE.getAndSet(null);
        ImmediateDominators finder = spare != null ? spare : new ImmediateDominators(new Edges());
        finder.edges.loadCold(body);
        int[] found = finder.compute();
        finder.parents = FlowGraph.NO_INTS;
        if (found.length + finder.edges.count() <= LARGEST_KEPT) {
            SPARE.lazySet(finder);
        }
        return found;
    }

    /** Returns the immediate dominator of each reachable node other than the entry, in an array that the next call reuses. */
    int[] compute() {
        ranks = FlowGraph.zeroed(ranks, edges.nodeLimit());
        parents = FlowGraph.fitted(parents, edges.nodeLimit());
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
        return parents;
    }

    int reachableCount() {
        return reachedCount;
    }

    /** Returns the rank of a node, or 0 if it cannot be reached. */
    int rank(int node) {
        return ranks[node];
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
        FlowGraph graph = new FlowGraph(edges).completed();
        var solver = new SemiDominators();
        solver.compute(graph);
        reachedCount = 1;
        for (int vertex = 1; vertex < graph.reachableCount(); vertex++) {
            hang(graph.preOrder(vertex), graph.preOrder(solver.dominator(vertex)));
        }
    }
}
