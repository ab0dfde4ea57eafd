package io.llvmkit.ir.internal.print;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Numbers small ids from 0, in the order in which they are first added. */
final class Sequence {
    /** By id, one more than its number; 0 if it has none. */
    private int[] numbers;

    private final IntArrayList ids = new IntArrayList();

    Sequence(int expectedIdLimit) {
        numbers = new int[expectedIdLimit];
    }

    boolean contains(int id) {
        return id < numbers.length && numbers[id] != 0;
    }

    /** Returns the number of an id, which is the next one if it had none. */
    int number(int id) {
        return contains(id) ? numbers[id] - 1 : add(id);
    }

    int size() {
        return ids.size();
    }

    int id(int number) {
        return ids.getInt(number);
    }

    private int add(int id) {
        if (id >= numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * id + 1);
        }
        ids.add(id);
        numbers[id] = ids.size();
        return ids.size() - 1;
    }
}
