package io.llvmkit.ir.internal.store;

/**
 * Arrays that one new body after another {@linkplain Body#growIn grows in}. Each then keeps a copy of the exact size, so
 * building many functions neither grows arrays again and again nor leaves room to spare in them.
 */
public final class Workspace {
    /** Beyond this many ints of records, holding on to the arrays would cost more than growing new ones. */
    private static final int LARGEST_KEPT = 1 << 16;

    int[] records = Capacity.NO_INTS;
    int[] operands = Capacity.NO_INTS;
    int[] slots = Capacity.NO_INTS;
    int[] blocks = Capacity.NO_INTS;

    /** Returns whether this is small enough to keep for another body. */
    public boolean isWorthKeeping() {
        return records.length <= LARGEST_KEPT && operands.length <= LARGEST_KEPT;
    }
}
