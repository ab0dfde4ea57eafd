package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.LocalNames;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import java.util.Arrays;

/**
 * What the text calls the arguments, blocks and instructions of one body, and the predecessors of its blocks. One object
 * serves body after body.
 *
 * <p>A <em>label</em> is the string id of a name, the complement of a number, or 0 for an unnamed value that is not in the
 * function. An <em>entry</em> is a label and a type in one word.
 */
final class LocalNumbering {
    /** The end of a list of edges. */
    static final int NO_EDGE = 0;

    private static final long[] NO_ENTRIES = {};
    private static final int[] NO_INTS = {};

    /** By the kind of a reference, where its entries start: those of slots, of blocks, of arguments, and then none. */
    private final int[] starts = new int[Ref.BLOCK + 1];

    private long[] entries = NO_ENTRIES;
    private int entryLimit;

    /**
     * For each block, one place on, its last edge. Then for each edge: the block that it leaves, and the edge before it
     * with the same target.
     */
    private int[] edges = NO_INTS;

    private int edgeLimit;
    private int nextNumber;

    /** Numbers a body, and forgets the one before. */
    LocalNumbering number(Body body) {
        Layout layout = body.layout();
        TypeTable types = body.module().types();
        int type = body.function().valueType;
        clear(body.slotLimit(), layout.blockLimit(), types.parameterCount(type));
        for (int i = 0; i < types.parameterCount(type); i++) {
            add(starts[Ref.ARGUMENT] + i, body.names().get(Ref.argument(i)), types.parameter(type, i));
        }
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            addBlock(body, block);
        }
        return this;
    }

    /** Returns whether a body has the slots and blocks that it had when numbered. Reserving either is no revision. */
    boolean covers(Body body) {
        return starts[Ref.BLOCK] == body.slotLimit()
                && starts[Ref.ARGUMENT] == starts[Ref.BLOCK] + body.layout().blockLimit();
    }

    /** Returns the entry of an operand that is local or {@link Ref#NONE}. It is 0 if that is not in the function. */
    long entry(int local) {
        int at = starts[Ref.kind(local)] + Ref.index(local);
        return at < entryLimit ? entries[at] : 0;
    }

    static int label(long entry) {
        return (int) entry;
    }

    static int type(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }

    /** Returns the label of a block, which need not exist any more. */
    int blockLabel(int block) {
        return starts[Ref.BLOCK] + block < starts[Ref.ARGUMENT] ? label(entry(Ref.block(block))) : 0;
    }

    /** Returns the edge into a block that comes last in the text, or {@link #NO_EDGE}. */
    int lastEdgeInto(int block) {
        return edges[1 + block];
    }

    int previousEdge(int edge) {
        return edges[edge + 1];
    }

    int source(int edge) {
        return edges[edge];
    }

    private void clear(int slots, int blocks, int arguments) {
        starts[Ref.BLOCK] = slots;
        starts[Ref.ARGUMENT] = slots + blocks;
        entryLimit = slots + blocks + arguments;
        starts[Ref.NONE] = entryLimit;
        edgeLimit = 1 + blocks;
        nextNumber = 0;
        if (entryLimit > entries.length) {
            entries = new long[Math.max(entryLimit, 2 * entries.length)];
        }
        if (edgeLimit > edges.length) {
            edges = new int[4 * edgeLimit];
        }
        Arrays.fill(entries, 0, entryLimit, 0);
        Arrays.fill(edges, 0, edgeLimit, NO_EDGE);
    }

    private void addBlock(Body body, int block) {
        Layout layout = body.layout();
        LocalNames names = body.names();
        add(starts[Ref.BLOCK] + block, names.ofBlock(block), TypeTable.LABEL);
        for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
            int head = body.head(slot);
            if (body.type(slot) != TypeTable.VOID && Head.isInstruction(head)) {
                add(slot, names.ofInstruction(slot), body.type(slot));
            }
            if (Head.isTerminator(head)) {
                addEdges(body, slot, block);
            }
        }
    }

    @Inline
    private void add(int at, int name, int type) {
        int label = name != 0 ? name : ~nextNumber++;
        entries[at] = (long) type << Integer.SIZE | Integer.toUnsignedLong(label);
    }

    private void addEdges(Body body, int terminator, int source) {
        for (int i = 0; i < body.operandCount(terminator); i++) {
            int operand = body.operand(terminator, i);
            if (Ref.kind(operand) == Ref.BLOCK) {
                if (edgeLimit + 2 > edges.length) {
                    growEdges();
                }
                edges[edgeLimit] = source;
                edges[edgeLimit + 1] = lastEdgeInto(Ref.index(operand));
                edges[1 + Ref.index(operand)] = edgeLimit;
                edgeLimit += 2;
            }
        }
    }

    @NotInlined
    private void growEdges() {
        edges = Arrays.copyOf(edges, 2 * edges.length + 2);
    }
}
