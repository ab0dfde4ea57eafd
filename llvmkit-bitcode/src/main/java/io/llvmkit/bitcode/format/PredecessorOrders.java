package io.llvmkit.bitcode.format;

import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The order in which {@code ; preds} lists the edges into a block. A record gives, for each edge in reverse text order,
 * its position in that list.
 */
public final class PredecessorOrders {
    private final Body body;

    /** For each block, one more than the index of the last edge into it. */
    private final int[] lastEdges;

    /** For each edge, its source and then what {@link #lastEdges} held before it. */
    private final IntArrayList edges = new IntArrayList();

    /** Collects the edges of a body in which every block has its terminator. */
    public PredecessorOrders(Body body) {
        this.body = body;
        Layout layout = body.layout();
        lastEdges = new int[layout.blockLimit()];
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            int terminator = layout.terminator(block);
            for (int i = 0, count = body.successorCount(terminator); i < count; i++) {
                int target = body.successor(terminator, i);
                edges.add(block);
                edges.add(lastEdges[target]);
                lastEdges[target] = edges.size() / 2;
            }
        }
    }

    /** Adds the positions that give a block this order of predecessors. */
    public FieldBuffer addPositions(FieldBuffer fields, int block, int[] order) {
        var firstPositions = new Int2IntOpenHashMap();
        int[] nextPositions = new int[order.length];
        for (int i = order.length - 1; i >= 0; i--) {
            nextPositions[i] = firstPositions.put(order[i], i);
        }
        for (int source : sources(block).toIntArray()) {
            fields.add(firstPositions.put(source, nextPositions[firstPositions.get(source)]));
        }
        return fields;
    }

    /** Gives a block the order of these positions. They are ignored unless there is one for each edge, as in LLVM. */
    public void apply(int block, int[] positions) {
        IntArrayList sources = sources(block);
        int[] order = new int[positions.length];
        Arrays.fill(order, Body.NONE);
        for (int i = 0; i < order.length; i++) {
            if (order.length != sources.size() || positions[i] >= order.length || order[positions[i]] != Body.NONE) {
                return;
            }
            order[positions[i]] = sources.getInt(i);
        }
        if (order.length > 1) {
            body.layout().setPredecessorOrder(block, order);
        }
    }

    private IntArrayList sources(int block) {
        var sources = new IntArrayList();
        for (int edge = lastEdges[block]; edge != 0; edge = edges.getInt(2 * edge - 1)) {
            sources.add(edges.getInt(2 * edge - 2));
        }
        return sources;
    }
}
