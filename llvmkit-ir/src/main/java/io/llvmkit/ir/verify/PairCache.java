package io.llvmkit.ir.verify;

/** Remembers pairs of ids that have passed a check, for one thread. It may forget one, but never makes one up. */
final class PairCache {
    private static final int MOST_CELLS = 1 << 14;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final long[] cells;

    PairCache(int expectedPairs) {
        cells = new long[4 * Integer.highestOneBit(Math.min(expectedPairs + 1, MOST_CELLS / 4))];
    }

    boolean has(int first, int second) {
        long key = key(first, second);
        return cells[cell(key)] == key;
    }

    void add(int first, int second) {
        long key = key(first, second);
        cells[cell(key)] = key;
    }

    private static long key(int first, int second) {
        return ~((long) first << Integer.SIZE | second);
    }

    private int cell(long key) {
        return (int) ((key * MULTIPLIER) >>> 40) & (cells.length - 1);
    }
}
