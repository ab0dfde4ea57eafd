package io.llvmkit.ir.verify;

import java.util.Arrays;

/**
 * Remembers, by id, which shared things have been checked. Threads may share it without a lock: a mark that one of them
 * misses or loses only makes it check something again.
 */
final class Marks {
    private boolean[] marked;

    /** Makes room for the ids below {@code limit}; higher ones work too. */
    Marks(int limit) {
        marked = new boolean[limit];
    }

    boolean has(int id) {
        boolean[] known = marked;
        return id < known.length && known[id];
    }

    /** Marks an id, and returns whether it was not marked before. */
    boolean add(int id) {
        if (has(id)) {
            return false;
        }
        boolean[] known = marked;
        if (id >= known.length) {
            known = Arrays.copyOf(known, id + id / 2 + 1);
            marked = known;
        }
        known[id] = true;
        return true;
    }
}
