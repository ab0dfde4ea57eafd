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
    private static final int SLACK = 32;

    private byte[] bytes = new byte[256];

    /** How many bytes are complete. */
    private int length;

    private long pending;
    private int pendingBits;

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
        if (value >>> 20 != 0) {
            vbr(value, 6);
            return;
        }
        // Multiplying by 13/64 divides these few bit indices by 5.
        int leading = 6 * (((63 - Long.numberOfLeadingZeros(value | 1)) * 13) >>> 6);
        long chunks = (value & 0x1f) | (value & 0x3e0) << 1 | (value & 0x7c00) << 2 | (value & 0xf8000) << 3;
        fixed(chunks | (Bits.CONTINUATIONS & ((1L << leading) - 1)), leading + 6);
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
            throw new LlvmkitException(Diagnostic.error("size-limit", null, "bitcode can have at most 2 GB"));
        }
        bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_LENGTH, Math.max(needed, 2L * bytes.length)));
    }
}
