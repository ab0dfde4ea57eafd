package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Words;

/**
 * Remembers keys that have passed a check, for one thread. It may forget one, but never makes one up. A key is three words,
 * of which the first is not 0.
 */
final class KeyCache {
    private static final int WORDS = 3;
    private static final int MOST_KEYS = 1 << 12;

    private final long[] cells;
    private final int shift;

    KeyCache(int expectedKeys) {
        int capacity = 2 * Integer.highestOneBit(Math.min(expectedKeys + 1, MOST_KEYS / 2));
        cells = new long[WORDS * capacity];
        shift = Long.SIZE - Integer.numberOfTrailingZeros(capacity);
    }

    @Inline
    boolean has(long first, long second, long third) {
        int at = place(first, second, third);
        return ((cells[at] ^ first) | (cells[at + 1] ^ second) | (cells[at + 2] ^ third)) == 0;
    }

    @NotInlined
    void add(long first, long second, long third) {
        int at = place(first, second, third);
        cells[at] = first;
        cells[at + 1] = second;
        cells[at + 2] = third;
    }

    private int place(long first, long second, long third) {
        return WORDS * (int) (Words.hash(first, second, third) >>> shift);
    }
}
