package io.llvmkit.bitcode.stream;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Collects numbers as bytes, lowest bit first. The caller {@linkplain #reserve makes room} before it writes. */
public final class BitOutput {
    /** The most bytes that one number takes. */
    public static final int LONGEST_NUMBER = 10;

    private static final int MAX_LENGTH = Integer.MAX_VALUE - 64;
    private static final int SLACK = 64;

    /** The bits of a number that four chunks hold. */
    private static final int FOUR_CHUNKS = 20;

    private byte[] bytes;

    /** How many bytes are complete. */
    private int length;

    private long pending;
    private int pendingBits;

    public BitOutput(int capacity) {
        bytes = new byte[capacity + SLACK];
    }

    /** Returns how many bytes are complete. */
    public int length() {
        return length;
    }

    /** Makes room for this many more bytes, and a few numbers. */
    public void reserve(long count) {
        if (length + count + SLACK > bytes.length) {
            grow(length + count + SLACK);
        }
    }

    /** Writes a number that fits in {@code width} bits, which are at most 56. */
    public void fixed(long value, int width) {
        long word = pending | value << pendingBits;
        int bits = pendingBits + width;
        Bits.LONGS.set(bytes, length, word);
        length += bits >>> 3;
        pending = word >>> (bits & ~7);
        pendingBits = bits & 7;
    }

    /** Writes a number in chunks of six bits. */
    public void vbr6(long value) {
        if (value >>> FOUR_CHUNKS != 0) {
            vbr(value, 6);
        } else {
            fixed(chunks(value, vbr6Width(value)), vbr6Width(value));
        }
    }

    /**
     * Writes a prefix and then numbers, with the state in registers.
     *
     * @param widths for each number, as in an {@link Abbreviation}; the last is also that of any further numbers
     */
    void numbers(long prefix, int prefixWidth, long[] values, int from, int to, int[] widths) {
        byte[] target = bytes;
        int at = length;
        long word = pending | prefix << pendingBits;
        int bits = pendingBits + prefixWidth;
        for (int i = from; i < to; i++) {
            long value = values[i];
            int width = widths[Math.min(i - from, widths.length - 1)];
            Bits.LONGS.set(target, at, word);
            at += bits >>> 3;
            word >>>= bits & ~7;
            bits &= 7;
            if (width >= 0) {
                value &= (1L << width) - 1;
            } else {
                for (; value >>> FOUR_CHUNKS != 0; value >>>= FOUR_CHUNKS, at += 3, word >>>= 24) {
                    word |= (chunks(value, 24) | Bits.CONTINUATIONS) << bits;
                    Bits.LONGS.set(target, at, word);
                }
                width = vbr6Width(value);
                value = chunks(value, width);
            }
            word |= value << bits;
            bits += width;
        }
        length = at;
        pending = 0;
        pendingBits = 0;
        fixed(word, bits);
    }

    /** Writes bytes, each as its entry of a table that has codes of this width. */
    void coded(byte[] text, int from, int to, byte[] codes, int width) {
        for (int i = from; i < to; ) {
            long group = 0;
            int bits = 0;
            for (int end = Math.min(to, i + 7); i < end; i++, bits += width) {
                group |= (codes[text[i] & 0xff] & 0xffL) << bits;
            }
            fixed(group, bits);
        }
    }

    /** Multiplying by 13/64 divides these few bit indices by 5. */
    private static int vbr6Width(long small) {
        return 6 + 6 * (((63 - Long.numberOfLeadingZeros(small | 1)) * 13) >>> 6);
    }

    private static long chunks(long small, int width) {
        long spread = (small & 0x1f) | (small & 0x3e0) << 1 | (small & 0x7c00) << 2 | (small & 0xf8000) << 3;
        return spread | Bits.CONTINUATIONS >>> (30 - width);
    }

    void vbr(long value, int width) {
        long more = 1L << (width - 1);
        long rest = value;
        for (; rest >>> (width - 1) != 0; rest >>>= width - 1) {
            fixed((rest & (more - 1)) | more, width);
        }
        fixed(rest, width);
    }

    /** Pads with zeros to a multiple of 32 bits. */
    public void alignToWord() {
        fixed(0, -(length * Byte.SIZE + pendingBits) & (Integer.SIZE - 1));
    }

    /** Copies bytes to a position that is a whole number of bytes. */
    public void append(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
    }

    public void append(BitOutput other) {
        append(other.bytes, 0, other.length);
    }

    public void clear() {
        length = 0;
        pending = 0;
        pendingBits = 0;
    }

    void setWord(int byteOffset, int word) {
        Bits.INTS.set(bytes, byteOffset, word);
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(bytes, 0, length);
    }

    private void grow(long needed) {
        if (needed > MAX_LENGTH) {
            throw new LlvmkitException(
                    Diagnostic.error("size-limit", null, "one block of bitcode can have at most 2 GB"));
        }
        bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_LENGTH, Math.max(needed, 2L * bytes.length)));
    }
}
