package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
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

    /** How many characters are written at a time. */
    static final int GROUP = WIDEST / Byte.SIZE;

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
        // Multiplying by 13/64 divides these few bit indices by 5.
        return 6 + 6 * (((31 - Integer.numberOfLeadingZeros(value | 1)) * 13) >>> 6);
    }

    /** Writes a number in chunks of six bits. */
    public void vbr6(long value) {
        if (value >>> FOUR_CHUNKS != 0) {
            vbr(value, 6);
        } else {
            int width = vbr6Width((int) value);
            fixed(chunks((int) value, width), width);
        }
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

    /** Writes the start of an entry and then numbers as {@link #vbr6} does, with the state in registers. */
    void numbers(int entry, int entryWidth, long[] values, int from, int to) {
        reserve((long) to * LONGEST_NUMBER);
        byte[] target = bytes;
        int at = length;
        long word = pending | (long) entry << pendingBits;
        int bits = pendingBits + entryWidth;
        long value = 0;
        // A turn writes one number, or four chunks of a long one. This is no counted loop, which C2 would copy.
        for (int next = from; value != 0 || next < to; ) {
            if (value == 0) {
                value = values[next++];
            }
            int low = (int) value & ((1 << FOUR_CHUNKS) - 1);
            value >>>= FOUR_CHUNKS;
            int width = vbr6Width(low);
            int chunks = chunks(low, width);
            if (value != 0) {
                width = 4 * 6;
                chunks |= (int) Bits.CONTINUATIONS;
            }
            word |= (long) chunks << bits;
            bits += width;
            Bits.LONGS.set(target, at, word);
            at += bits >>> 3;
            word >>>= bits & ~7;
            bits &= 7;
        }
        length = at;
        pending = word;
        pendingBits = bits;
        if (from == to) {
            fixed(0, 0);
        }
    }

    /**
     * Writes the start of an entry, numbers, and then each byte of a text as its code. If a byte has none, it writes nothing
     * and returns false.
     */
    boolean tryText(int entry, int entryWidth, FieldBuffer fields, byte[] text, int from, int to, TextCodes codes) {
        reserve((long) fields.end * LONGEST_NUMBER + (to - from) + SLACK);
        int oldLength = length;
        long oldPending = pending;
        int oldPendingBits = pendingBits;
        numbers(entry, entryWidth, fields.values, FieldBuffer.FIRST, fields.end);
        for (int at = from, count; at < to; at += count) {
            count = Math.min(GROUP, to - at);
            long group = codes.encode(text, at, count);
            if (group < 0) {
                length = oldLength;
                pending = oldPending;
                pendingBits = oldPendingBits;
                return false;
            }
            fixed(group, count * codes.width);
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

    void writeTo(OutputStream out) throws IOException {
        for (ByteBuffer piece : fullPieces) {
            out.write(piece.array(), piece.arrayOffset(), piece.limit());
        }
        out.write(bytes, 0, length);
    }

    @Inline
    private static int chunks(int small, int width) {
        int spread = (small & 0x1f) | (small & 0x3e0) << 1 | (small & 0x7c00) << 2 | (small & 0xf8000) << 3;
        return spread | (int) Bits.CONTINUATIONS >>> (30 - width);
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
