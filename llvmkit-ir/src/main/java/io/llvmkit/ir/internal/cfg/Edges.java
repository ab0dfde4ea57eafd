package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;

/**
 * The edges of a graph as one list, in which those that leave a node lie together. A node is the id of a block. Each edge
 * counts, even where two join the same blocks. The list {@linkplain #of of a body} is shared, and never changed.
 */
final class Edges {
    /** The source and the target of each edge. */
    private int[] ends = FlowGraph.NO_INTS;

    /** For each node, its first edge and the one after its last. */
    private int[] runs = FlowGraph.NO_INTS;

    private int count;
    private int nodeLimit;
    private int entry = NONE;

    /** The revision of the body that was listed. */
    private int revision;

    @SuppressWarnings("UnusedVariable") // See Body.fetchBlockEnds.
    private int fetched;

    /** Returns the edges of a body, which keeps them until it changes, since the verifier and most analyses start from them. */
    @Inline
    static Edges of(Body body) {
        return body.edges instanceof Edges kept && kept.revision == body.revision() ? kept : listAndKeep(body);
    }

    @NotInlined
    private static Edges listAndKeep(Body body) {
        var edges = new Edges();
        edges.revision = body.revision();
        edges.fetched = body.fetchBlockEnds();
        edges.load(body);
        body.edges = edges;
        return edges;
    }

    /** Lists the edges of a body, valid or not, in the order of its text. One to anything but a block of the function is left out. */
    private void load(Body body) {
        Layout layout = body.layout();
        boolean allPlaced = layout.blockCount() == layout.blockLimit();
        start(layout.blockLimit(), layout.firstBlock(), 2 * layout.blockLimit());
        int block = entry;
        while (block != NONE) {
            block = allPlaced ? addUsualBlocks(body, block) : block;
            if (block != NONE) {
                addAny(body, block);
                block = layout.nextBlock(block);
            }
        }
    }

    /** Empties the list. Unless it is new, each node that is asked about must then be given its edges. */
    @Inline
    void start(int limit, int entryNode, int room) {
        nodeLimit = limit;
        entry = entryNode;
        count = 0;
        runs = FlowGraph.fitted(runs, 2 * limit);
        ends = FlowGraph.fitted(ends, 2 * room);
    }

    /** Adds all the edges of a node, to the nodes in a part of an array. */
    void addRun(int source, int[] targets, int from, int to) {
        runs[2 * source] = count;
        for (int i = from; i < to; i++) {
            set(count++, source, targets[i]);
        }
        runs[2 * source + 1] = count;
    }

    /** Adds all the edges that a node has in another list. */
    void copyRun(Edges other, int source) {
        runs[2 * source] = count;
        int edge = other.firstFrom(source);
        while (edge != other.endFrom(source)) {
            set(count++, source, other.target(edge++));
        }
        runs[2 * source + 1] = count;
    }

    int nodeLimit() {
        return nodeLimit;
    }

    int entry() {
        return entry;
    }

    int count() {
        return count;
    }

    int source(int edge) {
        return ends[2 * edge];
    }

    int target(int edge) {
        return ends[2 * edge + 1];
    }

    int firstFrom(int node) {
        return runs[2 * node];
    }

    int endFrom(int node) {
        return runs[2 * node + 1];
    }

    /**
     * Adds the edges of the blocks from one on that end as most do, and returns the first other. The loop calls nothing, and
     * takes one target or two without a branch.
     */
    private int addUsualBlocks(Body body, int start) {
        Layout layout = body.layout();
        int edge = count;
        int block = start;
        for (int last; block != NONE && (last = layout.lastEntry(block)) != NONE; block = layout.nextBlock(block)) {
            int head = body.head(last);
            runs[2 * block] = edge;
            if (Head.is(head, Opcode.BR) || Head.is(head, Opcode.INVOKE)) {
                int operands = body.operandCount(last);
                int targets = Math.min(operands, 2);
                int first = body.operand(last, operands - targets);
                int second = body.operand(last, operands - 1);
                if (Ref.kind(first) != Ref.BLOCK || Ref.kind(second) != Ref.BLOCK || 2 * edge + 3 >= ends.length) {
                    break;
                }
                set(edge + 1, block, Ref.index(second));
                set(edge, block, Ref.index(first));
                edge += targets;
            } else if (!Head.is(head, Opcode.RET) && !Head.is(head, Opcode.UNREACHABLE)) {
                break;
            }
            runs[2 * block + 1] = edge;
        }
        count = edge;
        return block;
    }

    /** Adds the edges of any block. */
    private void addAny(Body body, int block) {
        runs[2 * block] = count;
        int terminator = body.layout().terminator(block);
        int operands = terminator == NONE ? 0 : body.operandCount(terminator);
        if (2 * (count + operands) > ends.length) {
            ends = Arrays.copyOf(ends, 4 * (count + operands));
        }
        // A block that comes before the first successor, such as an argument of an 'invoke', is no target.
        for (int i = operands == 0 ? 0 : Math.max(0, body.successorOperand(terminator, 0)); i < operands; i++) {
            addIfPlaced(body.layout(), block, body.operand(terminator, i));
        }
        runs[2 * block + 1] = count;
    }

    @NotInlined
    private void addIfPlaced(Layout layout, int source, int operand) {
        if (Ref.kind(operand) == Ref.BLOCK && layout.isPlaced(Ref.index(operand))) {
            set(count++, source, Ref.index(operand));
        }
    }

    private void set(int edge, int source, int target) {
        ends[2 * edge] = source;
        ends[2 * edge + 1] = target;
    }
}
