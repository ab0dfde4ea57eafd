package io.llvmkit.ir.internal.cfg;

/**
 * Finds immediate dominators by the simple algorithm of Lengauer and Tarjan, which unlike Semi-NCA is near-linear on every
 * graph. A <em>vertex</em> is the position of a reachable node in the pre-order of its graph, so 0 is the entry.
 */
final class SemiDominators {
    private static final int SEMI = 0;
    private static final int DOMINATOR = 1;

    // The forest of the vertices that are done: an ancestor, and the vertex of least SEMI on the way up to it.
    private static final int ANCESTOR = 2;
    private static final int BEST = 3;

    // The vertices that wait for their semidominator to be reached form a list, which ends in 0.
    private static final int FIRST_WAITING = 4;
    private static final int NEXT_WAITING = 5;
    private static final int VERTEX_SIZE = 6;

    private int[] vertices = FlowGraph.NO_INTS;

    void compute(FlowGraph graph) {
        int count = graph.reachableCount();
        vertices = FlowGraph.zeroed(vertices, VERTEX_SIZE * count);
        for (int vertex = count - 1; vertex > 0; vertex--) {
            for (int other = get(vertex, FIRST_WAITING); other != 0; other = get(other, NEXT_WAITING)) {
                int best = bestAbove(other, vertex);
                set(other, DOMINATOR, get(best, SEMI) < vertex ? best : vertex);
            }
            findSemidominator(graph, vertex);
        }
        for (int vertex = 1; vertex < count; vertex++) {
            if (dominator(vertex) != get(vertex, SEMI)) {
                set(vertex, DOMINATOR, dominator(dominator(vertex)));
            }
        }
    }

    /** Returns the immediate dominator of a vertex other than 0, which is a lower vertex. */
    int dominator(int vertex) {
        return get(vertex, DOMINATOR);
    }

    private void findSemidominator(FlowGraph graph, int vertex) {
        int node = graph.preOrder(vertex);
        int parent = graph.preOrderOf(graph.walkParent(node));
        int semi = parent;
        int edges = graph.predecessorCount(node);
        for (int i = edges == 1 ? -1 : edges - 1; i >= 0; i--) { // A lone edge comes from the parent.
            int from = graph.preOrderOf(graph.predecessor(node, i));
            if (from >= 0) {
                semi = Math.min(semi, from <= vertex ? from : get(bestAbove(from, vertex), SEMI));
            }
        }
        set(vertex, SEMI, semi);
        set(vertex, ANCESTOR, parent);
        set(vertex, BEST, vertex);
        if (semi == parent) {
            set(vertex, DOMINATOR, parent);
        } else {
            set(vertex, NEXT_WAITING, get(semi, FIRST_WAITING));
            set(semi, FIRST_WAITING, vertex);
        }
    }

    /** Returns the vertex of least semidominator among {@code start} and its ancestors that are higher than {@code limit}. */
    private int bestAbove(int start, int limit) {
        // The links are turned round on the way up, so that the way down needs no stack.
        int top = start;
        int below = 0;
        while (get(top, ANCESTOR) > limit) {
            int above = get(top, ANCESTOR);
            set(top, ANCESTOR, below);
            below = top;
            top = above;
        }
        int root = get(top, ANCESTOR);
        int best = get(top, BEST);
        while (below != 0) {
            int vertex = below;
            below = get(vertex, ANCESTOR);
            if (get(get(vertex, BEST), SEMI) < get(best, SEMI)) {
                best = get(vertex, BEST);
            }
            set(vertex, BEST, best);
            set(vertex, ANCESTOR, root);
        }
        return best;
    }

    private int get(int vertex, int field) {
        return vertices[VERTEX_SIZE * vertex + field];
    }

    private void set(int vertex, int field, int value) {
        vertices[VERTEX_SIZE * vertex + field] = value;
    }
}
