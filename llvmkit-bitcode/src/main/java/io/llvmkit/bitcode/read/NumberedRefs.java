package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.Words;
import io.llvmkit.support.LlvmkitException;
import java.util.Arrays;

/**
 * The values or the metadata of the input, by id: those of the module, then those of one function. Each reader of bodies
 * has a copy of its own. An entry is a {@link Ref}, or negative for something that its reader has put off.
 */
final class NumberedRefs {
    private final String what;

    /** Each entry with its type above it, which spares asking what kind of value it is. There is always a cell to spare. */
    private long[] cells;

    private int count;

    /** One more than the highest id that has an entry, which may lie ahead of {@link #count}. */
    private int limit;

    NumberedRefs(String what) {
        this.what = what;
        this.cells = new long[64];
    }

    NumberedRefs(NumberedRefs source) {
        what = source.what;
        cells = Arrays.copyOf(source.cells, source.count + source.count / 8 + 64);
        count = source.count;
    }

    static int entryIn(long cell) {
        return (int) cell;
    }

    static int typeIn(long cell) {
        return (int) (cell >>> Integer.SIZE);
    }

    /** Returns the id that the next entry will get. */
    int count() {
        return count;
    }

    boolean has(long id) {
        return id >= 0 && id < count;
    }

    /** Returns an entry, and refuses an id that has none yet. */
    @NotInlined
    int get(long id) {
        if (!has(id)) {
            throw Faults.missing(what, id);
        }
        return entryIn(cells[(int) id]);
    }

    /** Returns an entry with its type, or 0 for an id that has none yet. */
    long cell(long id) {
        return has(id) ? cells[(int) id] : 0;
    }

    /** Returns an entry that has to be a node. */
    int node(long id) {
        int node = entryIn(cell(id));
        if (!Ref.isNode(node)) {
            throw notNode(id);
        }
        return node;
    }

    /** Returns what has been {@link #set} for an id that may lie ahead, or {@link Ref#NONE}. */
    int peek(int id) {
        return id < cells.length ? entryIn(cells[id]) : Ref.NONE;
    }

    @NotInlined
    void add(int entry, int type) {
        addResult(entry, type, 1);
    }

    /** Adds an entry if {@code taken} is 1, and nothing if it is 0. No branch depends on which. */
    @Inline
    void addResult(int entry, int type, int taken) {
        long mask = -taken;
        cells[count] = (cells[count] & ~mask) | (Words.word(type, entry) & mask);
        count += taken;
        if (count == cells.length) {
            grow(count);
        }
    }

    /** Replaces an entry, or makes one ahead of its turn. The caller has checked that the id is not absurd. */
    void set(int id, int entry) {
        if (id >= cells.length) {
            grow(id);
        }
        cells[id] = (cells[id] & -1L << Integer.SIZE) | Integer.toUnsignedLong(entry);
        limit = Math.max(limit, id + 1);
    }

    /** Returns whether an entry has been made ahead of a turn that has not come. */
    boolean hasEntriesAhead() {
        return limit > count;
    }

    @NotInlined
    void truncate(int newCount) {
        Arrays.fill(cells, newCount, Math.max(count, limit), 0);
        count = newCount;
        limit = 0;
    }

    private LlvmkitException notNode(long id) {
        return has(id) ? Faults.corrupt(what + " " + id + " is not a node") : Faults.missing(what, id);
    }

    @NotInlined
    private void grow(int id) {
        cells = Arrays.copyOf(cells, Math.max(id + 1, 2 * cells.length));
    }
}
