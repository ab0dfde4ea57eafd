package io.llvmkit.bitcode.stream;

/** Reads numbers from bytes, lowest bit first. Past the end there are only zeros, so the caller checks the position. */
public final class BitInput {
    /** How many bits {@link #peek} gives at least. */
    private static final int PEEKED = 57;

    private static final int FOUR_CHUNKS = 24;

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

    long scalar(int encoding, long argument) {
        return switch (encoding) {
            case Abbreviation.LITERAL -> argument;
            case Abbreviation.FIXED -> fixed((int) argument);
            case Abbreviation.VBR -> vbr((int) argument);
            default -> Bits.CHAR6[(int) fixed(6)];
        };
    }

    // The loops below keep the position and the next bits in registers, and look at memory only when those run out.

    /** Reads the fields of an abbreviation that come before any array or blob. */
    void scalars(Abbreviation form, long[] target) {
        int[] widths = form.widths;
        long at = position;
        long word = peek(at);
        long refillAt = at + PEEKED - Integer.SIZE;
        for (int i = 0; i < widths.length; i++) {
            if (at > refillAt) {
                word = peek(at);
                refillAt = at + PEEKED - Integer.SIZE;
            }
            int width = widths[i];
            long last = ~word & Bits.CONTINUATIONS;
            if (width == Abbreviation.VBR6_WIDTH && last != 0) {
                width = Long.numberOfTrailingZeros(last) + 1;
                target[i] = joinChunks(word & (last ^ (last - 1)));
            } else if (width >= 0) {
                target[i] = width == 0 ? form.arguments[i + 1] : word & ((1L << width) - 1);
            } else {
                position = at;
                target[i] = scalar(form.encodings[i + 1], form.arguments[i + 1]);
                width = (int) (position - at);
                refillAt = 0;
            }
            at += width;
            word >>>= width;
        }
        position = at;
    }

    void vbr6Array(long[] target, int from, int to) {
        long at = position;
        long word = 0;
        long refillAt = -1;
        for (int i = from; i < to; i++) {
            if (at > refillAt) {
                word = peek(at);
                refillAt = at + PEEKED - FOUR_CHUNKS;
            }
            long last = ~word & Bits.CONTINUATIONS;
            if (last != 0) {
                int width = Long.numberOfTrailingZeros(last) + 1;
                target[i] = joinChunks(word & (last ^ (last - 1)));
                at += width;
                word >>>= width;
            } else {
                position = at;
                target[i] = vbr(6);
                at = position;
                refillAt = -1;
            }
        }
        position = at;
    }

    void fixedArray(long[] target, int from, int to, int width) {
        long at = position;
        long mask = (1L << width) - 1;
        for (int i = from; i < to; i++, at += width) {
            target[i] = peek(at) & mask;
        }
        position = at;
    }

    void char6Array(long[] target, int from, int to) {
        long at = position;
        for (int i = from; i < to; i++, at += 6) {
            target[i] = Bits.CHAR6[(int) peek(at) & 63];
        }
        position = at;
    }

    private static long joinChunks(long word) {
        return (word & 0x1f) | (word >>> 1 & 0x3e0) | (word >>> 2 & 0x7c00) | (word >>> 3 & 0xf8000);
    }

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
