package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.NotInlined;
import java.util.Arrays;

/** Numbers small ids from 0, in the order in which they are first added. */
final class Sequence {
    /** What {@link #find} answers for an id that has no number. */
    static final int ABSENT = -1;

    private static final int[] NO_INTS = {};

    /** By id, one more than its number; 0 if it has none. */
    private int[] numbers = NO_INTS;

    /** By number. It is as long as the other, since there cannot be more numbers than ids. */
    private int[] ids = NO_INTS;

    private int size;

    /** Makes room for the ids below a limit. */
    @NotInlined
    void expect(int idLimit) {
        if (idLimit > numbers.length) {
            numbers = Arrays.copyOf(numbers, idLimit);
            ids = Arrays.copyOf(ids, idLimit);
        }
    }

    int find(int id) {
        return id >= 0 && id < numbers.length ? numbers[id] - 1 : ABSENT;
    }

    /** Returns the number of an id, which is the next one if it had none. */
    int number(int id) {
        int number = find(id);
        return number != ABSENT ? number : add(id);
    }

    int size() {
        return size;
    }

    int id(int number) {
        return ids[number];
    }

    /** Numbers an id that has no number. */
    int add(int id) {
        if (id >= numbers.length) {
            expect(2 * id + 1);
        }
        ids[size] = id;
        numbers[id] = ++size;
        return size - 1;
    }
}
