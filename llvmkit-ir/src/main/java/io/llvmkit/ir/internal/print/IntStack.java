package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.NotInlined;
import java.util.Arrays;

/** A stack for hot walks. Unlike a general list, it brings next to no code into the methods that it is inlined in. */
final class IntStack {
    private int[] elements = {};
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void push(int element) {
        room()[size++] = element;
    }

    int pop() {
        return elements[--size];
    }

    private int[] room() {
        return size < elements.length ? elements : grow();
    }

    @NotInlined
    private int[] grow() {
        elements = Arrays.copyOf(elements, 2 * size + 16);
        return elements;
    }
}
