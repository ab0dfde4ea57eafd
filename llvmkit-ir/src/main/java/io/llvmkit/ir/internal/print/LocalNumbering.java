package io.llvmkit.ir.internal.print;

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
 * function.
 */
final class LocalNumbering {
    /** The end of a list of edges. */
    static final int NO_EDGE = 0;

    /** The labels of the slots, then the blocks, then the arguments; then each block's last edge. */
    private int[] table = new int[64];

    /** For each edge, at an even index from 2: the block that it leaves, and the edge before it with the same target. */
    private int[] edges = new int[32];

    private int edgeLimit;
    private int firstBlock;
    private int firstArgument;
    private int firstEdge;
    private int nextNumber;

    /** Numbers a body, and forgets the one before. */
    LocalNumbering number(Body body) {
        Layout layout = body.layout();
        LocalNames names = body.names();
        firstBlock = body.slotLimit();
        firstArgument = firstBlock + layout.blockLimit();
        firstEdge = firstArgument + body.module().types().parameterCount(body.function().valueType);
        int size = firstEdge + layout.blockLimit();
        if (size > table.length) {
            table = new int[Math.max(size, 2 * table.length)];
        } else {
            Arrays.fill(table, 0, size, 0);
        }
        nextNumber = 0;
        edgeLimit = 2;
        for (int i = firstArgument; i < firstEdge; i++) {
            table[i] = nameOrNumber(names.get(Ref.argument(i - firstArgument)));
        }
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            table[firstBlock + block] = nameOrNumber(names.ofBlock(block));
            for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
                if (body.type(slot) != TypeTable.VOID && body.isInstruction(slot)) {
                    table[slot] = nameOrNumber(names.ofInstruction(slot));
                }
                if (Head.isTerminator(body.head(slot))) {
                    addEdges(body, slot, block);
                }
            }
        }
        return this;
    }

    /** Returns whether a body has the slots and blocks that it had when numbered. Reserving either is no revision. */
    boolean covers(Body body) {
        return firstBlock == body.slotLimit()
                && firstArgument == firstBlock + body.layout().blockLimit();
    }

    /** Returns the label of an instruction, an argument or a block. */
    int label(int local) {
        int index = Ref.index(local);
        if (Ref.kind(local) == Ref.INSTRUCTION) {
            return index < firstBlock ? table[index] : 0;
        }
        if (Ref.kind(local) == Ref.BLOCK) {
            return firstBlock + index < firstArgument ? table[firstBlock + index] : 0;
        }
        return firstArgument + index < firstEdge ? table[firstArgument + index] : 0;
    }

    /** Returns the edge into a block that comes last in the text, or {@link #NO_EDGE}. */
    int lastEdgeInto(int block) {
        return table[firstEdge + block];
    }

    int previousEdge(int edge) {
        return edges[edge + 1];
    }

    int source(int edge) {
        return edges[edge];
    }

    private int nameOrNumber(int name) {
        return name != 0 ? name : ~nextNumber++;
    }

    private void addEdges(Body body, int terminator, int source) {
        for (int i = 0, count = body.operandCount(terminator); i < count; i++) {
            int operand = body.operand(terminator, i);
            if (Ref.kind(operand) == Ref.BLOCK) {
                if (edgeLimit == edges.length) {
                    edges = Arrays.copyOf(edges, 2 * edgeLimit);
                }
                edges[edgeLimit] = source;
                edges[edgeLimit + 1] = lastEdgeInto(Ref.index(operand));
                table[firstEdge + Ref.index(operand)] = edgeLimit;
                edgeLimit += 2;
            }
        }
    }
}
