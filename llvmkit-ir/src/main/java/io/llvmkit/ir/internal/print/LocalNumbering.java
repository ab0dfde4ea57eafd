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
 */
final class LocalNumbering {
    /** The end of a list of edges. */
    static final int NO_EDGE = 0;

    private static final int[] NO_INTS = {};

    /** By index, the {@link Entry} of each local. That of one that is not in the function, or has no value, is 0. */
    long[] slots = Entry.NONE;

    long[] blocks = Entry.NONE;
    long[] arguments = Entry.NONE;
    private int slotLimit;
    private int blockLimit;
    private int argumentCount;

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
        slots = cleared(slots, slotLimit, body.slotLimit());
        blocks = cleared(blocks, blockLimit, layout.blockLimit());
        arguments = cleared(arguments, argumentCount, types.parameterCount(type));
        slotLimit = body.slotLimit();
        blockLimit = layout.blockLimit();
        argumentCount = types.parameterCount(type);
        clearEdges();
        nextNumber = 0;
        for (int i = 0; i < argumentCount; i++) {
            addArgument(body, i);
        }
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            addBlock(body, block);
        }
        return this;
    }

    /** Returns whether a body has the slots and blocks that it had when numbered. Reserving either is no revision. */
    boolean covers(Body body) {
        return slotLimit == body.slotLimit() && blockLimit == body.layout().blockLimit();
    }

    /** Returns the label of a block, which need not exist any more. */
    int blockLabel(int block) {
        return Entry.label(Entry.find(blocks, block));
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

    /** Returns a table of zeros with at least {@code needed} entries: the old one, if that is long enough. */
    @NotInlined
    private static long[] cleared(long[] table, int used, int needed) {
        if (needed > table.length) {
            return new long[Math.max(needed, 2 * table.length)];
        }
        Arrays.fill(table, 0, used, 0);
        return table;
    }

    @NotInlined
    private void clearEdges() {
        edgeLimit = 1 + blockLimit;
        if (edgeLimit > edges.length) {
            edges = new int[4 * edgeLimit];
        }
        Arrays.fill(edges, 0, edgeLimit, NO_EDGE);
    }

    private void addArgument(Body body, int index) {
        int type = body.module().types().parameter(body.function().valueType, index);
        arguments[index] = entry(body.names().get(Ref.argument(index)), type);
    }

    private void addBlock(Body body, int block) {
        Layout layout = body.layout();
        LocalNames names = body.names();
        blocks[block] = entry(names.ofBlock(block), TypeTable.LABEL);
        for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
            int head = body.head(slot);
            if (Head.isInstruction(head)) {
                slots[slot] = entry(names.ofInstruction(slot), body.type(slot));
            }
            if (Head.isTerminator(head)) {
                addEdges(body, slot, block);
            }
        }
    }

    /** Numbers a local unless it has a name or is void. Masks stand in for branches, which could not be predicted. */
    @Inline
    private long entry(int name, int type) {
        int hasValue = unlessZero(type ^ TypeTable.VOID);
        int isUnnamed = ~unlessZero(name);
        int label = name | (~nextNumber & isUnnamed);
        nextNumber -= hasValue & isUnnamed;
        return Entry.of(type, label) & hasValue;
    }

    /** Returns all ones for a positive number, and 0 for 0. */
    private static int unlessZero(int number) {
        return -number >> (Integer.SIZE - 1);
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
