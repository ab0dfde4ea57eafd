package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Head;

/** Goes between alignments in bytes, which users see, and their logarithms, which the store keeps. */
final class Alignments {
    private static final long LARGEST = 1L << 32;

    private Alignments() {}

    static long bytes(int log2) {
        return log2 == Head.NO_ALIGNMENT ? 1 : 1L << log2;
    }

    static int log2(long bytes) {
        if (Long.bitCount(bytes) != 1 || bytes < 0 || bytes > LARGEST) {
            throw Refusals.of(
                    "alignment", "an alignment must be a power of two from 1 to " + LARGEST + ", not " + bytes);
        }
        return Long.numberOfTrailingZeros(bytes);
    }
}
