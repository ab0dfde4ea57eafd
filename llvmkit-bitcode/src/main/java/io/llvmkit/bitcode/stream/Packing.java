package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.Inline;
import org.jspecify.annotations.Nullable;

/** Where the fields lie in a record that has only a few, all of fixed width. They are taken from one word, with no loop. */
final class Packing {
    private static final int MOST_FIELDS = 5;

    /** The bits of all the fields. */
    final int bits;

    // Each field starts where the one before it ends.
    private final int end0;
    private final int end1;
    private final int end2;
    private final int end3;
    private final long mask0;
    private final long mask1;
    private final long mask2;
    private final long mask3;
    private final long mask4;

    private Packing(int[] widths) {
        end0 = widths[0];
        end1 = end0 + widths[1];
        end2 = end1 + widths[2];
        end3 = end2 + widths[3];
        bits = end3 + widths[4];
        mask0 = (1L << widths[0]) - 1;
        mask1 = (1L << widths[1]) - 1;
        mask2 = (1L << widths[2]) - 1;
        mask3 = (1L << widths[3]) - 1;
        mask4 = (1L << widths[4]) - 1;
    }

    /** Returns the packing of the first {@code count} encodings of a chain, if they have one. */
    static @Nullable Packing of(Encoding chain, int count) {
        int[] widths = new int[MOST_FIELDS];
        Encoding encoding = chain;
        for (int i = 0; i < count; i++, encoding = encoding.next) {
            if (i == MOST_FIELDS || encoding.kind != Abbreviation.FIXED) {
                return null;
            }
            widths[i] = encoding.width;
        }
        return new Packing(widths);
    }

    @Inline
    void unpack(long word, long[] target) {
        target[4] = word >>> end3 & mask4;
        target[3] = word >>> end2 & mask3;
        target[2] = word >>> end1 & mask2;
        target[1] = word >>> end0 & mask1;
        target[0] = word & mask0;
    }
}
