package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import java.util.Arrays;

/** A list of ints that refuses an index from the input that it does not have. It compiles to far less than a general one. */
final class IntTable {
    private final String what;
    private int[] entries = new int[16];
    private int size;

    /** {@code what} names an entry in refusals. */
    IntTable(String what) {
        this.what = what;
    }

    /** Returns a table whose entry 0 stands for none. */
    static IntTable withNone(String what) {
        var table = new IntTable(what);
        table.add(0);
        return table;
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    @NotInlined
    int get(long index) {
        if (index < 0 || index >= size) {
            throw Faults.missing(what, index);
        }
        return entries[(int) index];
    }

    int last() {
        return entries[size - 1];
    }

    int removeLast() {
        return entries[--size];
    }

    @Inline
    void add(int entry) {
        if (size == entries.length) {
            grow();
        }
        entries[size++] = entry;
    }

    void clear() {
        size = 0;
    }

    @NotInlined
    private void grow() {
        entries = Arrays.copyOf(entries, 2 * size);
    }
}
