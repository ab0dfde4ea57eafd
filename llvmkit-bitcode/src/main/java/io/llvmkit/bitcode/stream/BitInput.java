package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;

/** Reads numbers from bytes, lowest bit first. Past the end there are only zeros, so the caller checks the position. */
public final class BitInput {
    /** How many bits {@link #peek} gives at least. */
    static final int PEEKED = 57;

    private final byte[] bytes;
    long position;

    public BitInput(byte[] bytes, long position) {
        this.bytes = bytes;
        this.position = position;
    }

    public long position() {
        return position;
    }

    /** Reads up to 32 bits. */
    @NotInlined
    long fixed(int width) {
        long value = peek(position) & ((1L << width) - 1);
        position += width;
        return value;
    }

    /** Reads a number in chunks of up to 32 bits, whose top bit says whether another follows. */
    public long vbr(int width) {
        long more = 1L << (width - 1);
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += width - 1) {
            long chunk = peek(position);
            position += width;
            value |= (chunk & (more - 1)) << shift;
            if ((chunk & more) == 0) {
                return value;
            }
        }
        throw Faults.corrupt("a number has more than 64 bits");
    }

    /**
     * Reads numbers along a chain of encodings. No branch depends on their kinds, and memory is read only when need be. The
     * loop has no fixed step, so the compiler does not make several copies of it.
     */
    void numbers(Encoding chain, long[] target, int from, int to) {
        Encoding encoding = chain;
        long word = peek(position);
        int used = 0;
        for (int i = from, step; i < to; i += step) {
            long ends = (~word & encoding.continuations) | encoding.last;
            int width = Long.numberOfTrailingZeros(ends) + encoding.bias;
            if (used + width <= PEEKED) {
                long bits = word & (ends ^ (ends - 1));
                target[i] = encoding.literal
                        | (bits & encoding.first)
                        | (bits >>> 1 & encoding.second)
                        | (bits >>> 2 & encoding.third)
                        | (bits >>> 3 & encoding.fourth);
                word >>>= width;
                used += width;
                encoding = encoding.next;
                step = 1;
                continue;
            }
            step = used == 0 ? 1 : 0;
            if (used == 0) {
                target[i] = encoding.kind == Abbreviation.VBR ? vbr(encoding.width) : Bits.CHAR6[(int) fixed(6)];
                encoding = encoding.next;
            }
            position += used;
            word = peek(position);
            used = 0;
        }
        position += used;
    }

    /** As {@link #numbers}, and faster, where all are in chunks of six bits. */
    void vbr6Numbers(long[] target, int from, int to) {
        long word = peek(position);
        int used = 0;
        for (int i = from, step; i < to; i += step) {
            long ends = ~word & Bits.CONTINUATIONS;
            int width = Long.numberOfTrailingZeros(ends) + 1;
            if (used + width <= PEEKED) {
                int bits = (int) (word & (ends ^ (ends - 1)));
                target[i] = (bits & 0x1f) | (bits >>> 1 & 0x3e0) | (bits >>> 2 & 0x7c00) | (bits >>> 3 & 0xf8000);
                word >>>= width;
                used += width;
                step = 1;
                continue;
            }
            step = used == 0 ? 1 : 0;
            if (used == 0) {
                target[i] = vbr(6);
            }
            position += used;
            word = peek(position);
            used = 0;
        }
        position += used;
    }

    /** As {@link #numbers}, and faster, for elements of a fixed width. */
    void fixedArray(Encoding element, long[] target, int from, int to) {
        boolean areCharacters = element.kind == Abbreviation.CHAR6;
        int width = element.width;
        long mask = element.first;
        long at = position;
        for (int i = from; i < to; i++, at += width) {
            long value = peek(at) & mask;
            target[i] = areCharacters ? Bits.CHAR6[(int) value] : value;
        }
        position = at;
    }

    @Inline
    long peek(long at) {
        long index = at >>> 3;
        long word = index <= bytes.length - Long.BYTES ? (long) Bits.LONGS.get(bytes, (int) index) : lastBytes(index);
        return word >>> (at & 7);
    }

    private long lastBytes(long index) {
        long word = 0;
        for (int i = bytes.length - 1; i >= index; i--) {
            word = word << Byte.SIZE | (bytes[i] & 0xff);
        }
        return word;
    }
}
