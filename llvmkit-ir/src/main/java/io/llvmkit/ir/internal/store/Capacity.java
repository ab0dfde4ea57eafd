package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/** How the store's arrays grow, and where they stop. */
final class Capacity {
    static final int[] NO_INTS = {};
    private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

    private Capacity() {}

    /** Returns a copy with room for {@code needed} ints, which is safe to publish to readers that hold no lock. */
    @NotInlined
    static int[] grow(int[] array, long needed) {
        int[] grown = Arrays.copyOf(array, next(array.length, needed));
        VarHandle.releaseFence();
        return grown;
    }

    static int next(int length, long needed) {
        require(needed, MAX_ARRAY_LENGTH, "units of storage in one table");
        return (int) Math.max(needed, Math.min(2L * length + 16, MAX_ARRAY_LENGTH));
    }

    static void require(long count, int limit, String what) {
        if (count > limit) {
            throw new LlvmkitException(
                    Diagnostic.error("size-limit", null, "a module can have at most " + limit + " " + what));
        }
    }

    /** Reads a side table, which may be shorter than the arena that it describes: what it lacks is 0. */
    static int get(int[] table, int index) {
        return index < table.length ? table[index] : 0;
    }

    /** As {@link #get}, for a table that is read very often and is often empty, which this sees without reading it. */
    static int getFromRare(int[] table, int index) {
        return table == NO_INTS ? 0 : get(table, index);
    }

    /** Writes a side table, and returns it or the longer one that replaces it. */
    static int[] set(int[] table, int index, int value) {
        if (index < table.length) {
            table[index] = value;
            return table;
        }
        return value == 0 ? table : setBeyond(table, index, value);
    }

    /** As {@link #set}, but grows the table to hold all indices below a limit, so that the processor can predict the look-ups. */
    static int[] setInRare(int[] table, int index, int value, int limit) {
        int[] roomy = index < table.length ? table : grow(table, limit);
        roomy[index] = value;
        return roomy;
    }

    @NotInlined
    private static int[] setBeyond(int[] table, int index, int value) {
        int[] grown = grow(table, index + 1L);
        grown[index] = value;
        return grown;
    }

    /** Copies the first {@code count} entries of a side table, without the zeros at their end. */
    static int[] trimmed(int[] table, int count) {
        int length = Math.min(count, table.length);
        while (length > 0 && table[length - 1] == 0) {
            length--;
        }
        return length == 0 ? NO_INTS : Arrays.copyOf(table, length);
    }

    @NotInlined
    static void clear(int[] table, int count) {
        Arrays.fill(table, 0, Math.min(count, table.length), 0);
    }
}
