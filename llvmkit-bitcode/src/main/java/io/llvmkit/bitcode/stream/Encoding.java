package io.llvmkit.bitcode.stream;

/**
 * How one number of a record is read, as masks with which literals, fixed widths and chunks all take the same few steps.
 * The encodings of a record form a chain, whose last link repeats.
 */
final class Encoding {
    /** The most chunks that the masks describe. */
    private static final int CHUNKS = 4;

    /** Any number of numbers in chunks of six bits. */
    static final Encoding VBR6 = new Encoding(Abbreviation.VBR, 6);

    /** One of the constants of {@link Abbreviation}. */
    final int kind;

    /** The bits of a fixed number or of a chunk. */
    final int width;

    final long literal;

    /** The last bit of a number whose width is known. A literal pretends to have one bit. */
    final long last;

    /** What the width is more than the index of the last bit. */
    final int bias;

    /** The top bit of each chunk, which says that another follows. */
    final long continuations;

    // The bits of the value that each chunk gives.
    final long first;
    final long second;
    final long third;
    final long fourth;

    Encoding next = this;

    /** The argument is a literal's value, and otherwise the width. */
    Encoding(int kind, long argument) {
        boolean inChunks = kind == Abbreviation.VBR;
        this.kind = kind;
        width = kind == Abbreviation.LITERAL ? 0 : (int) argument;
        literal = kind == Abbreviation.LITERAL ? argument : 0;
        bias = width == 0 ? 0 : 1;
        last = inChunks || kind == Abbreviation.CHAR6 ? 0 : 1L << (width - bias);
        continuations = inChunks ? topBits(width) : 0;
        int payload = inChunks ? width - 1 : width;
        first = (1L << payload) - 1;
        second = first << payload;
        third = second << payload;
        fourth = third << payload;
    }

    boolean isVbr6() {
        return kind == Abbreviation.VBR && width == 6;
    }

    private static long topBits(int width) {
        long bits = 0;
        for (int top = width; top <= Math.min(CHUNKS * width, BitInput.PEEKED); top += width) {
            bits |= 1L << (top - 1);
        }
        return bits;
    }
}
