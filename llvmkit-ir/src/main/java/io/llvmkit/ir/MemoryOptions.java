package io.llvmkit.ir;

import io.llvmkit.ir.spec.AtomicOrdering;

/**
 * How a builder accesses memory: {@code MemoryOptions.DEFAULT.withAlignment(16).asVolatile()}.
 *
 * @param alignment in bytes, or 0 for the one that the data layout gives the type
 * @param isVolatile whether the access is {@code volatile}
 * @param ordering the ordering of an atomic access; for a {@code cmpxchg}, the one on success
 * @param syncScope the sync scope of an atomic access, which is empty for the whole system
 */
public record MemoryOptions(long alignment, boolean isVolatile, AtomicOrdering ordering, String syncScope) {
    /** A plain access, aligned as its type is. */
    public static final MemoryOptions DEFAULT = new MemoryOptions(0, false, AtomicOrdering.NOT_ATOMIC, "");

    /** Refuses an alignment that is not a power of two. */
    public MemoryOptions {
        if (alignment != 0) {
            Alignments.log2(alignment);
        }
    }

    /** Returns the options of an atomic access with this ordering. */
    public static MemoryOptions atomic(AtomicOrdering ordering) {
        return new MemoryOptions(0, false, ordering, "");
    }

    /** Returns these options with an alignment in bytes. */
    public MemoryOptions withAlignment(long bytes) {
        return new MemoryOptions(bytes, isVolatile, ordering, syncScope);
    }

    /** Returns these options for a {@code volatile} access. */
    public MemoryOptions asVolatile() {
        return new MemoryOptions(alignment, true, ordering, syncScope);
    }

    /** Returns these options with a sync scope, such as {@code singlethread}. */
    public MemoryOptions withSyncScope(String scope) {
        return new MemoryOptions(alignment, isVolatile, ordering, scope);
    }
}
