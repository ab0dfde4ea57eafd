package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.Body.NONE;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;

/**
 * A snapshot of the edges between the blocks of a body, and a depth-first walk from its entry. A node is the id of a block.
 * Each edge counts, even where two join the same blocks. One graph can be {@linkplain #load loaded} again and again.
 */
public final class FlowGraph {
    static final int[] NO_INTS = {};

    // The record of a node: where its edges lie in the two arrays of edges, and its place in the walk.
    private static final int SUCCESSOR_START = 0;
    private static final int SUCCESSOR_COUNT = 1;
    private static final int PREDECESSOR_START = 2;
    private static final int PREDECESSOR_COUNT = 3;
    private static final int PRE_ORDER_PLUS_ONE = 4;
    private static final int WALK_PARENT = 5;
    private static final int WALKED_EDGES = 6;
    private static final int NODE_SIZE = 7;

    private int[] nodes = NO_INTS;
    private int[] successors = NO_INTS;
    private int[] predecessors = NO_INTS;

    /** The reachable nodes in pre-order, then from {@link #nodeLimit} on in post-order. */
    private int[] orders = NO_INTS;

    private int nodeLimit;
    private int edgeCount;
    private int entry = NONE;
    private int reachableCount;

    /** Makes this the graph of a body, valid or not. An edge to anything but a block of the function is left out. */
    public FlowGraph load(Body body) {
        Layout layout = body.layout();
        start(layout.blockLimit(), layout.firstBlock());
        boolean allPlaced = layout.blockCount() == nodeLimit;
        for (int block = entry; block != NONE; block = layout.nextBlock(block)) {
            int terminator = layout.terminator(block);
            int count = terminator == NONE ? 0 : body.operandCount(terminator);
            for (int i = count == 0 ? 0 : firstTarget(body, terminator); i < count; i++) {
                int target = body.operand(terminator, i);
                if (Ref.kind(target) == Ref.BLOCK && (allPlaced || layout.isPlaced(Ref.index(target)))) {
                    addEdge(block, Ref.index(target));
                }
            }
        }
        return finish();
    }

    /**
     * Returns a graph with every edge turned round, as post-dominators need. Its entry is one more node, the {@link
     * #nodeLimit} of this graph, from which an edge leads to each of {@code exits}.
     */
    public FlowGraph reversed(int[] exits) {
        var reversed = new FlowGraph();
        reversed.start(nodeLimit + 1, nodeLimit);
        for (int node = 0; node < nodeLimit; node++) {
            for (int i = 0; i < predecessorCount(node); i++) {
                reversed.addEdge(node, predecessor(node, i));
            }
        }
        for (int exit : exits) {
            reversed.addEdge(nodeLimit, exit);
        }
        return reversed.finish();
    }

    /** Returns one more than the highest node. */
    public int nodeLimit() {
        return nodeLimit;
    }

    /** Returns the node where the walk starts, or {@link Body#NONE} if the body has no block. */
    public int entry() {
        return entry;
    }

    public int successorCount(int node) {
        return nodes[NODE_SIZE * node + SUCCESSOR_COUNT];
    }

    /** Returns a successor; they are in the order of the terminator's operands. */
    public int successor(int node, int index) {
        return successors[nodes[NODE_SIZE * node + SUCCESSOR_START] + index];
    }

    public int predecessorCount(int node) {
        return nodes[NODE_SIZE * node + PREDECESSOR_COUNT];
    }

    /** Returns a predecessor, reachable or not; they are in order of id. */
    public int predecessor(int node, int index) {
        return predecessors[nodes[NODE_SIZE * node + PREDECESSOR_START] + index];
    }

    public boolean isReachable(int node) {
        return preOrderOf(node) != NONE;
    }

    public int reachableCount() {
        return reachableCount;
    }

    /** Returns the reachable node that the walk leaves at this position; the entry is the last. */
    public int postOrder(int position) {
        return orders[nodeLimit + position];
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

    /** Returns an array of at least this length, with any content. */
    static int[] fitted(int[] array, int length) {
        return array.length >= length ? array : new int[length];
    }

    /** Returns an array that starts with at least this many zeros. */
    static int[] zeroed(int[] array, int length) {
        if (array.length < length) {
            return new int[length];
        }
        Arrays.fill(array, 0, length, 0);
        return array;
    }

    /** A block that comes before this operand, such as an argument of an {@code invoke}, is no successor. */
    private static int firstTarget(Body body, int terminator) {
        return Head.is(body.head(terminator), Opcode.BR) ? 0 : Math.max(0, body.successorOperand(terminator, 0));
    }

    private void start(int limit, int entryNode) {
        nodeLimit = limit;
        entry = entryNode;
        edgeCount = 0;
        nodes = zeroed(nodes, Math.multiplyExact(NODE_SIZE, limit));
    }

    /** The edges that leave one node must be added one after the other. */
    private void addEdge(int from, int to) {
        if (edgeCount == successors.length) {
            successors = Arrays.copyOf(successors, 2 * Math.max(edgeCount, nodeLimit));
        }
        if (nodes[NODE_SIZE * from + SUCCESSOR_COUNT]++ == 0) {
            nodes[NODE_SIZE * from + SUCCESSOR_START] = edgeCount;
        }
        nodes[NODE_SIZE * to + PREDECESSOR_COUNT]++;
        successors[edgeCount++] = to;
    }

    private FlowGraph finish() {
        predecessors = fitted(predecessors, edgeCount);
        for (int node = 0, end = 0; node < nodeLimit; node++) {
            end += predecessorCount(node);
            nodes[NODE_SIZE * node + PREDECESSOR_START] = end;
        }
        for (int node = nodeLimit - 1; node >= 0; node--) {
            for (int i = successorCount(node) - 1; i >= 0; i--) {
                predecessors[--nodes[NODE_SIZE * successor(node, i) + PREDECESSOR_START]] = node;
            }
        }
        walk();
        return this;
    }

    private void walk() {
        orders = fitted(orders, 2 * nodeLimit);
        reachableCount = 0;
        if (entry != NONE) {
            enter(entry, NONE);
        }
        for (int node = entry, left = 0; node != NONE; ) {
            int walked = nodes[NODE_SIZE * node + WALKED_EDGES]++;
            if (walked == successorCount(node)) {
                orders[nodeLimit + left++] = node;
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

    private void enter(int node, int parent) {
        orders[reachableCount++] = node;
        nodes[NODE_SIZE * node + PRE_ORDER_PLUS_ONE] = reachableCount;
        nodes[NODE_SIZE * node + WALK_PARENT] = parent;
    }
}
