package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.support.LlvmkitException;
import java.util.Arrays;

/**
 * The values or the metadata of the input, by id: those of the module, then those of one function. Each reader of bodies
 * has a copy of its own. An entry is a {@link Ref}, or negative for something that its reader has put off.
 */
final class NumberedRefs {
    private final String what;
    private int[] entries;
    private int count;

    /** One more than the highest id that has an entry, which may lie ahead of {@link #count}. */
    private int limit;

    NumberedRefs(String what) {
        this.what = what;
        this.entries = new int[64];
    }

    NumberedRefs(NumberedRefs source) {
        what = source.what;
        entries = Arrays.copyOf(source.entries, source.count + 256);
        count = source.count;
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
        return entries[(int) id];
    }

    /** Returns an entry, or {@link Ref#NONE} for an id that has none yet. */
    int find(long id) {
        return has(id) ? entries[(int) id] : Ref.NONE;
    }

    /** Returns an entry that has to be a node. */
    int node(long id) {
        int node = find(id);
        if (!Ref.isNode(node)) {
            throw notNode(id);
        }
        return node;
    }

    /** Returns what has been {@link #set} for an id that may lie ahead, or {@link Ref#NONE}. */
    int peek(int id) {
        return id < entries.length ? entries[id] : Ref.NONE;
    }

    @Inline
    void add(int entry) {
        if (count == entries.length) {
            grow(count);
        }
        entries[count++] = entry;
    }

    /** Replaces an entry, or makes one ahead of its turn. The caller has checked that the id is not absurd. */
    void set(int id, int entry) {
        if (id >= entries.length) {
            grow(id);
        }
        entries[id] = entry;
        limit = Math.max(limit, id + 1);
    }

    /** Returns whether an entry has been made ahead of a turn that has not come. */
    boolean hasEntriesAhead() {
        return limit > count;
    }

    void truncate(int newCount) {
        Arrays.fill(entries, newCount, Math.max(count, limit), Ref.NONE);
        count = newCount;
        limit = 0;
    }

    private LlvmkitException notNode(long id) {
        return has(id) ? Faults.corrupt(what + " " + id + " is not a node") : Faults.missing(what, id);
    }

    @NotInlined
    private void grow(int id) {
        entries = Arrays.copyOf(entries, Math.max(id + 1, 2 * entries.length));
    }
}
