package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Definitions of reserved nodes, which a reader collects and then gives to the pool together. That takes the pool's lock
 * once, so that threads seldom meet at it, and lets the processor fetch many cells of the index at the same time.
 */
public final class NodeBatch {
    private static final int SIZE = 256;
    private static final NodeKind[] KINDS = NodeKind.values();

    // An entry is these.
    private static final int NODE = 0;
    private static final int KIND = 1;
    private static final int DISTINCT = 2;
    private static final int SOURCE_OFFSET = 3;
    private static final int HASH = 4;
    private static final int START = 5;
    private static final int LENGTH = 6;
    private static final int ENTRY_SIZE = 7;

    private final NodePool pool;
    private final IntArrayList duplicates;
    private final int[] entries = new int[ENTRY_SIZE * SIZE];
    private int[] contents = Capacity.NO_INTS;
    private int entriesEnd;
    private int contentsEnd;
    private int definedCount;
    private boolean anyRedefined;

    /** Keeps the reads that warm the cache from being optimised away. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    /** @param duplicates gets each node that turns out equal to another, then that other, by which it must be replaced */
    public NodeBatch(NodePool pool, IntArrayList duplicates) {
        this.pool = pool;
        this.duplicates = duplicates;
    }

    /** Does as {@link NodePool#define}, by the next {@link #flush} at the latest. */
    public void define(int node, NodeKind kind, boolean distinct, int[] content, int length, int sourceOffset) {
        if ((long) contentsEnd + length > contents.length) {
            contents = Capacity.grow(contents, (long) contentsEnd + length);
        }
        System.arraycopy(content, 0, contents, contentsEnd, length);
        int at = entriesEnd;
        entries[at + NODE] = node;
        entries[at + KIND] = kind.ordinal();
        entries[at + DISTINCT] = distinct ? 1 : 0;
        entries[at + SOURCE_OFFSET] = sourceOffset;
        entries[at + HASH] = distinct ? 0 : NodePool.hash(kind, content, length);
        entries[at + START] = contentsEnd;
        entries[at + LENGTH] = length;
        contentsEnd += length;
        entriesEnd += ENTRY_SIZE;
        if (entriesEnd == entries.length) {
            flush();
        }
    }

    /** Gives the pool all that is waiting. */
    @NotInlined
    public void flush() {
        int[] cells = pool.records.cells;
        int sum = 0;
        for (int at = 0; at < entriesEnd; at += ENTRY_SIZE) {
            sum += cells[entries[at + HASH] & (cells.length - 1)];
        }
        fetched = sum;
        synchronized (pool.records) {
            for (int at = 0; at < entriesEnd; at += ENTRY_SIZE) {
                store(at);
            }
        }
        entriesEnd = 0;
        contentsEnd = 0;
    }

    /** Returns how many nodes the pool has been given. */
    public int definedCount() {
        return definedCount;
    }

    /** Returns whether a definition has been dropped, because its node already had one. */
    public boolean anyRedefined() {
        return anyRedefined;
    }

    private void store(int at) {
        int node = entries[at + NODE];
        if (pool.isDefined(node)) {
            anyRedefined = true;
            return;
        }
        int survivor = pool.defineLocked(
                node,
                KINDS[entries[at + KIND]],
                entries[at + DISTINCT] != 0,
                contents,
                entries[at + START],
                entries[at + LENGTH],
                entries[at + HASH]);
        pool.noteSourceOffsetLocked(survivor, entries[at + SOURCE_OFFSET]);
        definedCount++;
        if (survivor != node) {
            addDuplicate(node, survivor);
        }
    }

    @NotInlined
    private void addDuplicate(int node, int survivor) {
        duplicates.add(node);
        duplicates.add(survivor);
    }
}
