package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import java.util.Arrays;

/**
 * A snapshot of the {@link Edges} of a body, with the predecessors of each node and a depth-first walk from the entry. One graph
 * can be {@linkplain #load loaded} again and again.
 */
public final class FlowGraph {
    static final int[] NO_INTS = {};
    private static final Edges NO_EDGES = new Edges();

    // The record of a node in the walk.
    private static final int PRE_ORDER_PLUS_ONE = 0;
    private static final int WALK_PARENT = 1;
    private static final int WALKED_EDGES = 2;
    private static final int NODE_SIZE = 3;

    Edges edges;

    private int[] predecessors = NO_INTS;

    /** Where the predecessors of each node start, and after that where those of the last end. */
    private int[] predecessorStarts = NO_INTS;

    private int[] nodes = NO_INTS;

    /** The reachable nodes in pre-order, then from {@link #nodeLimit} on in post-order. */
    private int[] orders = NO_INTS;

    private int reachableCount;
    private boolean hasPredecessors;
    private boolean hasWalk;

    /** Makes a graph that is empty until it is loaded. */
    public FlowGraph() {
        this(NO_EDGES);
    }

    private FlowGraph(Edges edges) {
        this.edges = edges;
    }

    /** Makes this the graph of a body, valid or not. An edge to anything but a block of the function is left out. */
    public FlowGraph load(Body body) {
        return loadSuccessors(body).completed();
    }

    /** Does as {@link #load}, but makes no walk, and finds the predecessors only {@linkplain #withPredecessors on request}. */
    @Inline
    public FlowGraph loadSuccessors(Body body) {
        edges = Edges.of(body);
        hasPredecessors = false;
        hasWalk = false;
        return this;
    }

    /** Finds the predecessors, unless they are known, and returns this graph. */
    public FlowGraph withPredecessors() {
        if (!hasPredecessors) {
            findPredecessors();
        }
        return this;
    }

    /**
     * Returns a graph with every edge turned round, as post-dominators need. Its entry is one more node, the {@link
     * #nodeLimit} of this graph, from which an edge leads to each of {@code exits}.
     */
    public FlowGraph reversed(int[] exits) {
        var turned = new Edges();
        turned.start(nodeLimit() + 1, nodeLimit(), edges.count() + exits.length);
        turned.addRun(nodeLimit(), exits, 0, exits.length);
        for (int node = nodeLimit() - 1; node >= 0; node--) {
            turned.addRun(node, predecessors, predecessorStarts[node], predecessorStarts[node + 1]);
        }
        return new FlowGraph(turned).completed();
    }

    /** Returns one more than the highest node. */
    public int nodeLimit() {
        return edges.nodeLimit();
    }

    /** Returns the node where the walk starts, or {@link Body#NONE} if the body has no block. */
    public int entry() {
        return edges.entry();
    }

    public int successorCount(int node) {
        return edges.endFrom(node) - edges.firstFrom(node);
    }

    /** Returns a successor; they are in the order of the terminator's operands. */
    public int successor(int node, int index) {
        return edges.target(edges.firstFrom(node) + index);
    }

    public int predecessorCount(int node) {
        return predecessorStarts[node + 1] - predecessorStarts[node];
    }

    /** Returns a predecessor, reachable or not; they are in order of id. */
    public int predecessor(int node, int index) {
        return predecessors[predecessorStarts[node] + index];
    }

    public boolean isReachable(int node) {
        return preOrderOf(node) != NONE;
    }

    public int reachableCount() {
        return reachableCount;
    }

    /** Returns the reachable node that the walk leaves at this position; the entry is the last. */
    public int postOrder(int position) {
        return orders[nodeLimit() + position];
    }

    /** Returns the reachable node that the walk enters at this position; the entry is the first. */
    public int preOrder(int position) {
        return orders[position];
    }

    /** Returns the position at which the walk enters a node, or {@link Body#NONE} if it never does. */
    public int preOrderOf(int node) {
        return nodes[NODE_SIZE * node + PRE_ORDER_PLUS_ONE] - 1;
    }

    /** Returns the node from which the walk first came to a reachable one other than the entry. */
    int walkParent(int node) {
        return nodes[NODE_SIZE * node + WALK_PARENT];
    }

    /** Makes the walk, unless it is made, and fills a list with the edges of the reachable nodes in reverse post-order. */
    void listInReversePostOrder(Edges list) {
        if (!hasWalk) {
            walk();
        }
        list.start(nodeLimit(), entry(), edges.count());
        int position = reachableCount;
        while (position > 0) {
            list.copyRun(edges, postOrder(--position));
        }
    }

    /** Finds the predecessors and makes the walk, and returns this graph. */
    private FlowGraph completed() {
        walk();
        return withPredecessors();
    }

    /** Returns an array of at least this length, with any content. */
    static int[] fitted(int[] array, int length) {
        return array.length >= length ? array : new int[length];
    }

    /** Returns an array that starts with at least this many zeros. */
    @NotInlined
    static int[] zeroed(int[] array, int length) {
        if (array.length < length) {
            return new int[length];
        }
        Arrays.fill(array, 0, length, 0);
        return array;
    }

    private void walk() {
        nodes = zeroed(nodes, NODE_SIZE * nodeLimit());
        orders = fitted(orders, 2 * nodeLimit());
        reachableCount = 0;
        hasWalk = true;
        if (entry() != NONE) {
            enter(entry(), NONE);
        }
        for (int node = entry(), left = 0; node != NONE; ) {
            int walked = nodes[NODE_SIZE * node + WALKED_EDGES]++;
            if (walked == successorCount(node)) {
                orders[nodeLimit() + left++] = node;
                node = walkParent(node);
            } else {
                int next = successor(node, walked);
                if (!isReachable(next)) {
                    enter(next, node);
                    node = next;
                }
            }
        }
    }

    @Inline
    private void enter(int node, int parent) {
        orders[reachableCount++] = node;
        nodes[NODE_SIZE * node + PRE_ORDER_PLUS_ONE] = reachableCount;
        nodes[NODE_SIZE * node + WALK_PARENT] = parent;
    }

    /** Sorts the edges by target: each start is first the end of its run, and moves down as that is filled. */
    private void findPredecessors() {
        predecessorStarts = zeroed(predecessorStarts, nodeLimit() + 1);
        predecessors = fitted(predecessors, edges.count());
        countTargets(edges, predecessorStarts);
        addUp(predecessorStarts, nodeLimit());
        fillPredecessors();
        hasPredecessors = true;
    }

    @NotInlined
    private static void countTargets(Edges edges, int[] counts) {
        for (int edge = 0; edge < edges.count(); edge++) {
            counts[edges.target(edge)]++;
        }
    }

    @NotInlined
    private static void addUp(int[] counts, int last) {
        for (int node = 0, sum = 0; node <= last; node++) {
            sum += counts[node];
            counts[node] = sum;
        }
    }

    private void fillPredecessors() {
        int node = nodeLimit();
        int first = 0;
        int edge = 0;
        while (edge > first || node > 0) {
            if (edge == first) {
                first = edges.firstFrom(--node);
                edge = edges.endFrom(node);
            }
            if (edge > first) {
                predecessors[--predecessorStarts[edges.target(--edge)]] = node;
            }
        }
    }
}
