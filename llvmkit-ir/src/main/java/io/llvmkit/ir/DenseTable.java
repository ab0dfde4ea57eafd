package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An array of values by slot or block. Each is kept with a generation, so that a reused index starts out empty. */
final class DenseTable<V> {
    private @Nullable Object[] values;
    private int[] generations = {};

    DenseTable(int capacity) {
        values = new Object[capacity];
    }

    @SuppressWarnings("unchecked") // Only put writes the array.
    @Nullable
    @Inline
    V get(int index, int generation) {
        boolean present = index < values.length && generation == (index < generations.length ? generations[index] : 0);
        return present ? (V) values[index] : null;
    }

    /** Sets a value, or removes it if that is null, and returns the previous one. */
    @Nullable
    V put(int index, int generation, @Nullable V value) {
        V previous = get(index, generation);
        if (index >= values.length) {
            values = Arrays.copyOf(values, 2 * index + 1);
        }
        if (generation != 0 && index >= generations.length) {
            generations = Arrays.copyOf(generations, values.length);
        }
        if (index < generations.length) {
            generations[index] = generation;
        }
        values[index] = value;
        return previous;
    }

    int limit() {
        return values.length;
    }

    void clear() {
        Arrays.fill(values, null);
    }
}
