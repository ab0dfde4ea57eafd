package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.Body.NONE;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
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

    // The record of a node: where its edges lie among the successors, and its place in the walk.
    private static final int FIRST_EDGE = 0;
    private static final int END_OF_EDGES = 1;
    private static final int WALKED_EDGES = 2;
    private static final int WALK_PARENT = 3;
    private static final int PRE_ORDER_PLUS_ONE = 4;
    private static final int POST_ORDER = 5;
    private static final int NODE_SIZE = 6;

    private int[] nodes = NO_INTS;
    private int[] successors = NO_INTS;
    private int[] predecessors = NO_INTS;

    /** Where the predecessors of each node start, and after that where those of the last end. */
    private int[] predecessorStarts = NO_INTS;

    private boolean hasPredecessors;

    /** The reachable nodes in pre-order, then from {@link #nodeLimit} on in post-order. */
    private int[] orders = NO_INTS;

    private int nodeLimit;
    private int edgeCount;
    private int entry = NONE;
    private int reachableCount;

    /** Makes this the graph of a body, valid or not. An edge to anything but a block of the function is left out. */
    public FlowGraph load(Body body) {
        return loadForward(body).withPredecessors();
    }

    /** Does as {@link #load}, but leaves the predecessors unknown until {@link #withPredecessors} is called. */
    public FlowGraph loadForward(Body body) {
        Layout layout = body.layout();
        start(layout.blockLimit(), layout.firstBlock(), 2 * layout.blockLimit());
        boolean allPlaced = layout.blockCount() == nodeLimit;
        for (int block = entry; block != NONE; block = layout.nextBlock(block)) {
            nodes[NODE_SIZE * block + FIRST_EDGE] = edgeCount;
            int last = layout.lastEntry(block);
            if (!allPlaced || last == NONE || !addUsualEdges(body, last)) {
                addAnyEdges(body, layout.terminator(block));
            }
            nodes[NODE_SIZE * block + END_OF_EDGES] = edgeCount;
        }
        walk();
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
        var reversed = new FlowGraph();
        reversed.start(nodeLimit + 1, nodeLimit, edgeCount + exits.length);
        reversed.edgeCount = edgeCount + exits.length;
        System.arraycopy(predecessors, 0, reversed.successors, 0, edgeCount);
        System.arraycopy(exits, 0, reversed.successors, edgeCount, exits.length);
        for (int node = 0; node <= nodeLimit; node++) {
            reversed.nodes[NODE_SIZE * node + FIRST_EDGE] = predecessorStarts[node];
            reversed.nodes[NODE_SIZE * node + END_OF_EDGES] =
                    node < nodeLimit ? predecessorStarts[node + 1] : reversed.edgeCount;
        }
        reversed.walk();
        return reversed.withPredecessors();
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
        return endOfEdges(node) - firstEdge(node);
    }

    /** Returns a successor; they are in the order of the terminator's operands. */
    public int successor(int node, int index) {
        return target(firstEdge(node) + index);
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

    /** Returns the position at which the walk leaves a reachable node. */
    int postOrderOf(int node) {
        return nodes[NODE_SIZE * node + POST_ORDER];
    }

    int edgeCount() {
        return edgeCount;
    }

    /** The edges that leave a node have consecutive numbers, from this one on. */
    int firstEdge(int node) {
        return nodes[NODE_SIZE * node + FIRST_EDGE];
    }

    int endOfEdges(int node) {
        return nodes[NODE_SIZE * node + END_OF_EDGES];
    }

    int target(int edge) {
        return successors[edge];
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

    private void start(int limit, int entryNode, int roomForEdges) {
        nodeLimit = limit;
        entry = entryNode;
        edgeCount = 0;
        hasPredecessors = false;
        nodes = zeroed(nodes, Math.multiplyExact(NODE_SIZE, limit));
        orders = fitted(orders, 2 * limit);
        successors = fitted(successors, roomForEdges);
    }

    /** Adds the edges of the terminators that most blocks end in, without a loop, and returns whether it is one. */
    @Inline
    private boolean addUsualEdges(Body body, int last) {
        int head = body.head(last);
        if (!Head.is(head, Opcode.BR) && !Head.is(head, Opcode.INVOKE)) {
            return Head.is(head, Opcode.RET) || Head.is(head, Opcode.UNREACHABLE);
        }
        int count = body.operandCount(last);
        int edges = Math.min(count, 2);
        int first = body.operand(last, count - edges);
        int second = body.operand(last, count - 1);
        if (Ref.kind(first) != Ref.BLOCK || Ref.kind(second) != Ref.BLOCK) {
            return false;
        }
        successors[edgeCount] = Ref.index(first);
        successors[edgeCount + 1] = Ref.index(second);
        edgeCount += edges;
        return true;
    }

    /** Adds the edges of any terminator, or of none, and leaves room for two more from every block. */
    private void addAnyEdges(Body body, int terminator) {
        int count = terminator == NONE ? 0 : body.operandCount(terminator);
        int needed = edgeCount + count + 2 * nodeLimit;
        if (needed > successors.length) {
            successors = Arrays.copyOf(successors, needed + edgeCount);
        }
        // A block that comes before the first successor, such as an argument of an 'invoke', is no target.
        for (int i = count == 0 ? 0 : Math.max(0, body.successorOperand(terminator, 0)); i < count; i++) {
            addEdgeTo(body.layout(), body.operand(terminator, i));
        }
    }

    private void addEdgeTo(Layout layout, int operand) {
        if (Ref.kind(operand) == Ref.BLOCK && layout.isPlaced(Ref.index(operand))) {
            successors[edgeCount++] = Ref.index(operand);
        }
    }

    private void walk() {
        int entered = 0;
        int left = 0;
        if (entry != NONE) {
            enter(entry, NONE, entered++);
        }
        for (int node = entry; node != NONE; ) {
            int edge = firstEdge(node) + nodes[NODE_SIZE * node + WALKED_EDGES]++;
            if (edge == endOfEdges(node)) {
                nodes[NODE_SIZE * node + POST_ORDER] = left;
                orders[nodeLimit + left++] = node;
                node = walkParent(node);
            } else {
                int next = target(edge);
                if (!isReachable(next)) {
                    enter(next, node, entered++);
                    node = next;
                }
            }
        }
        reachableCount = entered;
    }

    @Inline
    private void enter(int node, int parent, int position) {
        orders[position] = node;
        nodes[NODE_SIZE * node + PRE_ORDER_PLUS_ONE] = position + 1;
        nodes[NODE_SIZE * node + WALK_PARENT] = parent;
    }

    /** Sorts the edges by target: each start is first the end of its run, and moves down as that is filled. */
    private void findPredecessors() {
        int[] starts = zeroed(predecessorStarts, nodeLimit + 1);
        predecessorStarts = starts;
        predecessors = fitted(predecessors, edgeCount);
        for (int edge = 0; edge < edgeCount; edge++) {
            starts[target(edge)]++;
        }
        for (int node = 0; node < nodeLimit; node++) {
            starts[node + 1] += starts[node];
        }
        for (int node = nodeLimit - 1; node >= 0; node--) {
            addAsPredecessor(node);
        }
        hasPredecessors = true;
    }

    private void addAsPredecessor(int node) {
        for (int edge = firstEdge(node); edge < endOfEdges(node); edge++) {
            predecessors[--predecessorStarts[target(edge)]] = node;
        }
    }
}
