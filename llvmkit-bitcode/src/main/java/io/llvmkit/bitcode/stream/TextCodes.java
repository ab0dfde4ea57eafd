package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.Inline;

/** The codes that bytes have in an array of six, seven or eight bits. */
final class TextCodes {
    /** In the order of the abbreviations of {@link BlockForm#text}. The last has a code for every byte. */
    static final TextCodes[] ALL = {new TextCodes(6), new TextCodes(7), new TextCodes(8)};

    final int width;

    /** For each byte, its code or -1. */
    private final short[] codes = new short[256];

    private TextCodes(int width) {
        this.width = width;
        for (int i = 0; i < codes.length; i++) {
            codes[i] = (short) (!isChar6() && i >>> width == 0 ? i : -1);
        }
        for (short i = 0; isChar6() && i < Bits.CHAR6.length; i++) {
            codes[Bits.CHAR6[i]] = i;
        }
    }

    boolean isChar6() {
        return width == 6;
    }

    /** Returns the codes of one to seven bytes, the first in the lowest bits, or a negative number if one has none. */
    @Inline
    long encode(byte[] text, int from, int count) {
        int last = from + count - 1;
        long group = 0;
        // Always seven turns, which repeat the last byte, cost less than an end that the processor cannot predict.
        for (int i = 0; i < BitOutput.GROUP; i++) {
            group |= (long) codes[text[Math.min(from + i, last)] & 0xff] << (i * width);
        }
        return group & (Long.MIN_VALUE | ((1L << (count * width)) - 1));
    }
}
