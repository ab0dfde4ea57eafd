package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ByteWords;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Collects numbers as bytes, lowest bit first. It grows by pieces, so nothing is ever copied. */
public final class BitOutput {
    /** The most bits that {@link #fixed} takes. */
    static final int WIDEST = 56;

    /** The most bytes that one number takes. */
    static final int LONGEST_NUMBER = 10;

    private static final int USUAL_PIECE = 1 << 17;
    private static final int LONGEST_PIECE = Integer.MAX_VALUE - 64;

    /** Whole words are stored, of which only the first bytes may count. */
    private static final int SLACK = 32;

    /** The bits of a number that four chunks hold. */
    private static final int FOUR_CHUNKS = 20;

    /**
     * By the leading zeros of an int of up to four chunks, modulo 32, their <em>shape</em>: the width in the lowest byte, and
     * above it the bits that join them.
     */
    private static final int[] SHAPES = new int[Integer.SIZE];

    static {
        for (int bits = 0; bits <= FOUR_CHUNKS; bits++) {
            int width = vbr6Width((1 << bits) - 1);
            int continuations = (int) Bits.CONTINUATIONS >>> (30 - width);
            SHAPES[(Integer.SIZE - bits) % Integer.SIZE] = continuations << Byte.SIZE | width;
        }
    }

    /** A word that is to hold the number of words after it, once that is known. */
    record Gap(int piece, int offset, long end) {}

    private final List<ByteBuffer> fullPieces = new ArrayList<>();
    private long fullLength;

    private byte[] bytes = new byte[256];

    /** How many bytes of the current piece are complete. */
    private int length;

    private long pending;
    private int pendingBits;

    BitOutput() {}

    /** Returns how many bits {@link #vbr6} writes for a number that is not negative. */
    public static int vbr6Width(int value) {
        return 6 * ((Integer.SIZE + 4 - Integer.numberOfLeadingZeros(value | 1)) / 5);
    }

    /** Writes a number in chunks of six bits. */
    public void vbr6(long value) {
        long rest = value;
        for (; rest >>> FOUR_CHUNKS != 0; rest >>>= FOUR_CHUNKS) {
            fixed(chunks((int) rest & ((1 << FOUR_CHUNKS) - 1), 0) | Bits.CONTINUATIONS, 4 * 6);
        }
        int shape = shapeOf((int) rest);
        fixed(chunks((int) rest, shape), (byte) shape);
    }

    /** Pads with zeros to a multiple of 32 bits. */
    public void alignToWord() {
        fixed(0, -((int) totalLength() * Byte.SIZE + pendingBits) & (Integer.SIZE - 1));
    }

    /** Copies bytes to a position that is a whole number of bytes. */
    public void append(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
    }

    /** Writes a number that fits in {@code width} bits, which are at most {@link #WIDEST}. */
    void fixed(long value, int width) {
        reserve(0);
        long word = pending | value << pendingBits;
        int bits = pendingBits + width;
        Bits.LONGS.set(bytes, length, word);
        length += bits >>> 3;
        pending = word >>> (bits & ~7);
        pendingBits = bits & 7;
    }

    void vbr(long value, int width) {
        long more = 1L << (width - 1);
        long rest = value;
        for (; rest >>> (width - 1) != 0; rest >>>= width - 1) {
            fixed((rest & (more - 1)) | more, width);
        }
        fixed(rest, width);
    }

    /**
     * Writes the start of an entry and then numbers as {@link #vbr6} does: small ones two at a time, with the state in
     * registers. The place after the last number is overwritten.
     */
    void numbers(int entry, int entryWidth, long[] values, int from, int to) {
        reserve((long) to * LONGEST_NUMBER);
        byte[] target = bytes;
        int at = length;
        long word = pending | (long) entry << pendingBits;
        int bits = pendingBits + entryWidth;
        values[to] = 0;
        int next = from;
        for (; next < to; next += 2) {
            long first = values[next];
            long second = values[next + 1];
            if ((first | second) >>> FOUR_CHUNKS != 0) {
                break;
            }
            int firstShape = shapeOf((int) first);
            int secondShape = shapeOf((int) second);
            long both = chunks((int) first, firstShape) | (long) chunks((int) second, secondShape) << (byte) firstShape;
            word |= both << bits;
            // A 0 that follows the last number takes no room.
            bits += (byte) (firstShape + (secondShape & ((next + 1 - to) >> (Integer.SIZE - 1))));
            Bits.LONGS.set(target, at, word);
            at += bits >>> 3;
            word >>>= bits & ~7;
            bits &= 7;
        }
        length = at;
        pending = word;
        pendingBits = bits;
        if (next < to || from == to) {
            anyNumbers(values, next, to);
        }
    }

    /**
     * Writes the start of an entry, numbers, and then each byte of a text as its code. If a byte has none, it writes nothing
     * and returns false.
     */
    boolean tryText(int entry, int entryWidth, FieldBuffer fields, byte[] text, int from, int to, int width) {
        reserve((long) fields.end * LONGEST_NUMBER + (to - from) + SLACK);
        int oldLength = length;
        long oldPending = pending;
        int oldPendingBits = pendingBits;
        numbers(entry, entryWidth, fields.values, FieldBuffer.FIRST, fields.end);
        for (int at = from, count; at < to; at += count) {
            count = Math.min(TextCodes.groupSize(width), to - at);
            long group = TextCodes.encode(ByteWords.shortWord(text, at, count), count, width);
            if (group < 0) {
                length = oldLength;
                pending = oldPending;
                pendingBits = oldPendingBits;
                return false;
            }
            fixed(group, count * width);
        }
        return true;
    }

    /** Aligns to a word, and leaves the next one open. */
    Gap leaveGap() {
        alignToWord();
        fixed(0, Integer.SIZE);
        return new Gap(fullPieces.size(), length - Integer.BYTES, totalLength());
    }

    /** Aligns to a word, and puts into a gap how many have followed it. */
    void fill(Gap gap) {
        alignToWord();
        long words = (totalLength() - gap.end) / Integer.BYTES;
        byte[] piece = gap.piece == fullPieces.size()
                ? bytes
                : fullPieces.get(gap.piece).array();
        Bits.INTS.set(piece, gap.offset, (int) words);
    }

    /** Takes over the bytes of another output. Both must be aligned to a word. */
    void append(BitOutput other) {
        continueIn(other.bytes);
        fullPieces.addAll(other.fullPieces);
        fullLength += other.fullLength;
        length = other.length;
    }

    /** Copies the bits of an output that has not outgrown its first piece. */
    void copy(BitOutput other) {
        for (int at = 0, count; at < other.length; at += count) {
            count = Math.min(WIDEST / Byte.SIZE, other.length - at);
            fixed(ByteWords.shortWord(other.bytes, at, count), count * Byte.SIZE);
        }
        fixed(other.pending, other.pendingBits);
    }

    void writeTo(OutputStream out) throws IOException {
        for (ByteBuffer piece : fullPieces) {
            out.write(piece.array(), piece.arrayOffset(), piece.limit());
        }
        out.write(bytes, 0, length);
    }

    /** First stores the pending bits, which may be more than a byte. */
    @NotInlined
    private void anyNumbers(long[] values, int from, int to) {
        fixed(0, 0);
        for (int i = from; i < to; i++) {
            vbr6(values[i]);
        }
    }

    private static int shapeOf(int small) {
        return SHAPES[Integer.numberOfLeadingZeros(small) & (Integer.SIZE - 1)];
    }

    /** Each addition doubles the bits above a chunk, which opens the gap for the bit that joins it to the next. */
    @Inline
    private static int chunks(int small, int shape) {
        int spread = small + (small & (-1 << 5));
        spread += spread & (-1 << 11);
        spread += spread & (-1 << 17);
        return spread | shape >>> Byte.SIZE;
    }

    private long totalLength() {
        return fullLength + length;
    }

    private void reserve(long count) {
        if (count > bytes.length - SLACK - length) {
            startPiece(count);
        }
    }

    @NotInlined
    private void startPiece(long count) {
        if (count + SLACK > LONGEST_PIECE) {
            throw new LlvmkitException(
                    Diagnostic.error("size-limit", null, "one record of bitcode can have at most 2 GB"));
        }
        continueIn(new byte[(int) Math.max(count + SLACK, Math.min(4L * bytes.length, USUAL_PIECE))]);
    }

    private void continueIn(byte[] piece) {
        fullPieces.add(ByteBuffer.wrap(bytes, 0, length));
        fullLength += length;
        bytes = piece;
        length = 0;
    }
}
