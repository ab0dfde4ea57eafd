package io.llvmkit.ir.internal.store;

import java.lang.invoke.VarHandle;

/**
 * The hash index of a pool whose entries have dense ids, starting at 1.
 *
 * <p>Any thread may look up without a lock; one that misses takes the pool's lock and looks again before it adds. A
 * writer fences between an entry's content and its cell, and a reader between the cell and the content, so a visible
 * cell always has visible content.
 *
 * <p>A cell holds an id in the bits that index the table, and the rest of the hash above them, so most collisions cost no
 * look at the content. Cells are never removed: one whose entry has changed just fails to match.
 */
abstract class InternTable {
    /** Differs from run to run, so that no input can be built to collide. Ids never depend on it. */
    static final long SEED = System.nanoTime() | 1;

    private static final int[] DROPPED = {0};

    int[] cells = DROPPED;
    int count = 1;
    private int usedCells;

    InternTable() {}

    InternTable(InternTable source) {
        cells = source.cells.clone();
        count = source.count;
        usedCells = source.usedCells;
    }

    /** Returns one more than the highest id. */
    public final int size() {
        return count;
    }

    /** Calls {@link #insert} for each entry that the index is to hold. */
    abstract void insertAll(int[] table);

    /** Makes the index complete, with room for one more entry. The caller holds the lock. */
    final void prepareToAdd() {
        if (2L * Math.max(count, usedCells) >= cells.length) {
            rebuild(count);
        }
    }

    /** Indexes an entry whose content is written. The caller holds the lock, and has called {@link #prepareToAdd}. */
    final void publish(int id, int hash) {
        VarHandle.releaseFence();
        insert(cells, id, hash);
    }

    /** Sizes the index for this many entries, which spares a reader the steps of growing it. */
    final void expectEntries(int entries) {
        if (2L * entries >= cells.length) {
            rebuild(Math.max(entries, count));
        }
    }

    /** Frees the index until something is next added. */
    public final synchronized void dropIndex() {
        cells = DROPPED;
    }

    final int nextId() {
        Capacity.require(count + 1L, Ref.INDEX_LIMIT, "entries in one table");
        return count++;
    }

    private void rebuild(int entries) {
        int[] table = new int[Math.max(64, Integer.highestOneBit(entries) << 2)];
        usedCells = 0;
        insertAll(table);
        VarHandle.releaseFence();
        cells = table;
    }

    final void insert(int[] table, int id, int hash) {
        usedCells++;
        int mask = table.length - 1;
        int at = hash & mask;
        while (table[at] != 0) {
            at = (at + 1) & mask;
        }
        table[at] = (hash & ~mask) | id;
    }
}
