package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.Inline;
import java.util.Arrays;

/** Gives the codes that bytes have in an array of six, seven or eight bits, a word at a time. */
final class TextCodes {
    /** The width of the codes that only letters, digits, dots and underscores have. The widest are the bytes themselves. */
    static final int CHAR6 = 6;

    /** For each byte, its code in six bits or -1. */
    private static final byte[] CHAR6_CODES = new byte[256];

    /** Eight times the byte whose code in six bits is 0. */
    private static final long CHAR6_PADDING = 0x6161616161616161L;

    static {
        Arrays.fill(CHAR6_CODES, (byte) -1);
        for (byte i = 0; i < Bits.CHAR6.length; i++) {
            CHAR6_CODES[Bits.CHAR6[i]] = i;
        }
    }

    private TextCodes() {}

    /** Returns how many bytes {@link #encode} takes at most. */
    static int groupSize(int width) {
        return width == Byte.SIZE ? BitOutput.WIDEST / Byte.SIZE : Long.BYTES;
    }

    /** Returns the codes of some bytes, the first in the lowest bits, or a negative number if one has none. */
    static long encode(long bytes, int count, int width) {
        if (width == CHAR6) {
            long padded = bytes | CHAR6_PADDING << 1 << (Byte.SIZE * count - 1);
            return fourChar6((int) padded) | (long) fourChar6((int) (padded >>> Integer.SIZE)) << (4 * CHAR6);
        }
        return width == Byte.SIZE ? bytes : sevenBits(bytes);
    }

    @Inline
    private static int fourChar6(int bytes) {
        return CHAR6_CODES[bytes & 0xff]
                | CHAR6_CODES[bytes >>> 8 & 0xff] << CHAR6
                | CHAR6_CODES[bytes >>> 16 & 0xff] << (2 * CHAR6)
                | CHAR6_CODES[bytes >>> 24] << (3 * CHAR6);
    }

    /** Closes the gaps between neighbouring bytes, then pairs, then halves. */
    private static long sevenBits(long bytes) {
        long pairs = (bytes & 0x007f007f007f007fL) | (bytes & 0x7f007f007f007f00L) >>> 1;
        long halves = (pairs & 0x00003fff00003fffL) | (pairs & 0x3fff00003fff0000L) >>> 2;
        long all = (halves & 0x000000000fffffffL) | (halves & 0x0fffffff00000000L) >>> 4;
        return (bytes & 0x8080808080808080L) == 0 ? all : -1;
    }
}
