package io.llvmkit.ir.spec;

/** How a memory operation is ordered with those of other threads. */
public enum AtomicOrdering implements Keyworded {
    /** A plain access. */
    NOT_ATOMIC(""),
    /** Indivisible, and no more. */
    UNORDERED("unordered"),
    /** One order of writes per address. */
    MONOTONIC("monotonic"),
    /** Later accesses stay after it. */
    ACQUIRE("acquire"),
    /** Earlier accesses stay before it. */
    RELEASE("release"),
    /** Both acquire and release. */
    ACQUIRE_RELEASE("acq_rel"),
    /** Part of one order that all threads agree on. */
    SEQUENTIALLY_CONSISTENT("seq_cst");

    private final String keyword;

    AtomicOrdering(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }
}
