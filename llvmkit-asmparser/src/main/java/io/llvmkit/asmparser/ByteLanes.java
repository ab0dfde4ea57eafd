package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.Inline;

/**
 * Tests on eight bytes of text at once, the first in the lowest bits. An answer has the high bit of each byte that passes.
 * Only its {@link #first} is certain: later bytes may be marked wrongly.
 */
final class ByteLanes {
    static final long ONES = 0x0101010101010101L;

    private static final long HIGH_BITS = 0x8080808080808080L;

    private ByteLanes() {}

    /** Returns the index of the first byte that an answer marks, or 8. */
    static int first(long answer) {
        return Long.numberOfTrailingZeros(answer) >>> 3;
    }

    static long below(long eight, int bound) {
        return (eight - ONES * bound) & ~eight & HIGH_BITS;
    }

    static long equalTo(long eight, int c) {
        return below(eight ^ ONES * c, 1);
    }

    static long notDigits(long eight) {
        long values = eight ^ ONES * '0';
        return ((values + ONES * (0x80 - 10)) | values) & HIGH_BITS;
    }

    /** Marks all but letters, digits and {@code _}, exactly. */
    @Inline
    static long notWordParts(long eight) {
        long ascii = eight & ~HIGH_BITS;
        long parts =
                between(ascii | ONES * ('a' - 'A'), 'a', 'z') | between(ascii, '0', '9') | between(ascii, '_', '_');
        return (~parts | eight) & HIGH_BITS;
    }

    /** Marks all but the parts of a word and {@code - . $}. */
    @Inline
    static long notNameParts(long eight) {
        long ascii = eight & ~HIGH_BITS;
        return notWordParts(eight) & (eight | ~(between(ascii, '-', '.') | between(ascii, '$', '$')));
    }

    /** Returns the number that the first one to eight bytes spell, joining its digits in pairs, then fours. */
    @Inline
    static long decimalValue(long eight, int digitCount) {
        long digits = (eight ^ ONES * '0') << (Long.SIZE - Byte.SIZE * digitCount);
        long pairs = (digits * 10 + (digits >>> 8)) & 0x00ff00ff00ff00ffL;
        long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000ffff0000ffffL;
        return (fours * 10_000 + (fours >>> 32)) & 0xffffffffL;
    }

    private static long between(long ascii, int low, int high) {
        return (ascii + ONES * (0x80 - low)) & ~(ascii + ONES * (0x7f - high));
    }
}
