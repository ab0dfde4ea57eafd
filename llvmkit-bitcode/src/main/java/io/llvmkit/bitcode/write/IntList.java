package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.jit.NotInlined;
import java.util.Arrays;

/** A list or stack of ints that, unlike a library's, adds only a few instructions to the code that it is inlined into. */
final class IntList {
    private int[] values = new int[64];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void add(int value) {
        if (size == values.length) {
            grow();
        }
        values[size++] = value;
    }

    int pop() {
        return values[--size];
    }

    void clear() {
        size = 0;
    }

    @NotInlined
    private void grow() {
        values = Arrays.copyOf(values, 2 * size);
    }
}
