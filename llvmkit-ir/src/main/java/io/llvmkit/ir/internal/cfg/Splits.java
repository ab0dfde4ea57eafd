package io.llvmkit.ir.internal.cfg;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Dominance after blocks and edges have been split or merged. Neither changes how the blocks that were there before dominate
 * each other, so their numbering stays good, and a question walks up only through the new ones.
 *
 * <p>A <em>vertex</em> is a place in the tree. An old one is its position in the pre-order. Each vertex knows the range of
 * old ones below it.
 */
public final class Splits {
    private static final int BLOCK = 0;
    private static final int PARENT = 1;
    private static final int FIRST_BELOW = 2;
    private static final int END_BELOW = 3;
    private static final int VERTEX_SIZE = 4;

    private final IntArrayList vertices = new IntArrayList();
    private final Int2IntOpenHashMap vertexOf = new Int2IntOpenHashMap();
    private final int oldCount;
    private long steps;

    Splits(Dominators tree) {
        vertexOf.defaultReturnValue(NONE);
        oldCount = tree.graph().reachableCount();
        for (int position = 0; position < oldCount; position++) {
            int block = tree.preOrder(position);
            add(block, vertexOf.get(tree.immediateDominator(block)), position, position + tree.size(block));
        }
    }

    /** Returns whether the walks have by now cost more than numbering the tree again would. */
    public boolean isWorn() {
        return steps > 4L * vertices.size();
    }

    /** Records that {@code tail} has taken over the edges out of {@code head}, which now leads only to it. */
    public void split(int head, int tail) {
        int vertex = vertexOf.remove(head);
        if (vertex != NONE) {
            vertexOf.put(tail, vertex);
            set(vertex, BLOCK, tail);
            addAbove(head, tail);
        }
    }

    /** Adds a block that dominates just what another does, and that one. */
    public void addAbove(int block, int child) {
        int below = vertexOf.get(child);
        set(below, PARENT, add(block, get(below, PARENT), get(below, FIRST_BELOW), get(below, END_BELOW)));
    }

    /** Adds a block that dominates no other. */
    public void addLeaf(int block, int parent) {
        add(block, vertexOf.get(parent), 0, 0);
    }

    /** Records that a block has become part of its immediate dominator. */
    public void merge(int block) {
        int vertex = vertexOf.remove(block);
        if (vertex != NONE) {
            set(vertex, BLOCK, NONE);
        }
    }

    boolean isReachable(int block) {
        return vertexOf.containsKey(block);
    }

    int immediateDominator(int block) {
        int vertex = vertexOf.get(block);
        while (vertex != NONE) {
            vertex = parentOf(vertex);
            if (vertex != NONE && get(vertex, BLOCK) != NONE) {
                return get(vertex, BLOCK);
            }
        }
        return NONE;
    }

    boolean dominates(int dominator, int block) {
        int above = vertexOf.get(dominator);
        int vertex = vertexOf.get(block);
        if (vertex == NONE || above == NONE) {
            return vertex == NONE;
        }
        while (vertex >= oldCount && vertex != above) {
            vertex = parentOf(vertex);
        }
        return vertex == above || (vertex >= get(above, FIRST_BELOW) && vertex < get(above, END_BELOW));
    }

    private int parentOf(int vertex) {
        steps++;
        return get(vertex, PARENT);
    }

    private int add(int block, int parent, int firstBelow, int endBelow) {
        int vertex = vertices.size() / VERTEX_SIZE;
        vertices.addElements(vertices.size(), new int[] {block, parent, firstBelow, endBelow});
        vertexOf.put(block, vertex);
        return vertex;
    }

    private int get(int vertex, int field) {
        return vertices.getInt(VERTEX_SIZE * vertex + field);
    }

    private void set(int vertex, int field, int value) {
        vertices.set(VERTEX_SIZE * vertex + field, value);
    }
}
