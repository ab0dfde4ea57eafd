package io.llvmkit.bitcode.stream;

/** Reads numbers from bytes, lowest bit first. Past the end there are only zeros, so the caller checks the position. */
public final class BitInput {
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
    public long fixed(int width) {
        long value = peek(position) & ((1L << width) - 1);
        position += width;
        return value;
    }

    /** Reads a number in chunks of six bits. */
    public long vbr6() {
        long word = peek(position);
        long last = ~word & Bits.CONTINUATIONS;
        if (last == 0) {
            return vbr(6);
        }
        position += Long.numberOfTrailingZeros(last) + 1;
        return joinChunks(word & (last ^ (last - 1)));
    }

    /** Reads a number in chunks of up to 32 bits, whose top bit says whether another follows. */
    long vbr(int width) {
        long more = 1L << (width - 1);
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += width - 1) {
            long chunk = fixed(width);
            value |= (chunk & (more - 1)) << shift;
            if (chunk < more) {
                return value;
            }
        }
        throw Faults.corrupt("a number has more than 64 bits");
    }

    void vbr6Array(long[] target, int from, int to) {
        for (int i = from; i < to; i++) {
            target[i] = vbr6();
        }
    }

    private static long joinChunks(long word) {
        return (word & 0x1f) | (word >>> 1 & 0x3e0) | (word >>> 2 & 0x7c00) | (word >>> 3 & 0xf8000);
    }

    /** Returns at least 57 bits. */
    private long peek(long at) {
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
