package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.spec.NodeKind;

/**
 * Uniques nodes in a small table of its own, which stays in the processor's cache where the pool's index does not. That
 * suits nodes that refer to a distinct one which only one reader knows yet, so that no other can make their twins.
 *
 * <p>The pool's index lacks these nodes. Once all is read, {@link NodePool#dropIndex} must be called. For one thread.
 */
public final class PrivateNodes {
    private final NodePool pool;

    /** Each has a hash above the index of a node. It counts as empty if that lies before {@link #firstIndex}. */
    private long[] cells = new long[16];

    private int firstIndex = Integer.MAX_VALUE;
    private int count;

    public PrivateNodes(NodePool pool) {
        this.pool = pool;
    }

    /** Forgets all nodes, and says that the distinct ones which the reader makes from now on are its own. */
    public void start() {
        firstIndex = pool.size();
        count = 0;
    }

    /** Returns whether any reference that the reader holds is one of its own distinct nodes. */
    public boolean isOwn(int ref) {
        return Ref.index(ref) >= firstIndex && Ref.isNode(ref) && pool.isDistinct(ref);
    }

    /** Returns the uniqued node with this content, which must refer to a node that {@link #isOwn}. */
    public int make(NodeKind kind, int[] content, int length) {
        int hash = NodePool.hash(kind, content, length);
        int at = hash & (cells.length - 1);
        for (; (int) cells[at] >= firstIndex; at = (at + 1) & (cells.length - 1)) {
            long cell = cells[at];
            if ((int) (cell >>> Integer.SIZE) == hash
                    && pool.records.holds((int) cell, NodePool.tagOf(kind), content, length)) {
                return Ref.of(Ref.NODE, (int) cell);
            }
        }
        int index = pool.records.addUnindexed(NodePool.tagOf(kind), content, length);
        cells[at] = (long) hash << Integer.SIZE | index;
        if (4 * ++count > cells.length) {
            grow();
        }
        return Ref.of(Ref.NODE, index);
    }

    private void grow() {
        long[] old = cells;
        cells = new long[2 * old.length];
        for (long cell : old) {
            if ((int) cell >= firstIndex) {
                int at = (int) (cell >>> Integer.SIZE) & (cells.length - 1);
                while (cells[at] != 0) {
                    at = (at + 1) & (cells.length - 1);
                }
                cells[at] = cell;
            }
        }
    }
}
