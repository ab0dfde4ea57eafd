package io.llvmkit.bitcode.stream;

/**
 * A compact form for records: an encoding for the code and for each of the first fields, then perhaps an array or a blob
 * for the rest.
 */
final class Abbreviation {
    // The numbers of the encodings in a definition. A literal has a flag instead.
    static final int LITERAL = 0;
    static final int FIXED = 1;
    static final int VBR = 2;
    static final int ARRAY = 3;
    static final int CHAR6 = 4;
    static final int BLOB = 5;

    /** What {@link #widths} has for the commonest kind of number, and for any other that is not a literal or fixed. */
    static final int VBR6_WIDTH = -1;

    static final int OTHER_WIDTH = -2;

    final int[] encodings;

    /** For each encoding, its width or its literal value. */
    final long[] arguments;

    /** How many encodings, that of the code included, come before an array or a blob. */
    final int scalarCount;

    /** The code, or -1 if records have to spell it out. */
    final int code;

    /** Whether there is an array or a blob. */
    final boolean hasTail;

    /** For each scalar but the code, the bits that it takes. A literal takes none. */
    final int[] widths;

    Abbreviation(int[] encodings, long[] arguments) {
        this.encodings = encodings;
        this.arguments = arguments;
        int count = 0;
        while (count < encodings.length && encodings[count] != ARRAY && encodings[count] != BLOB) {
            count++;
        }
        this.scalarCount = count;
        this.hasTail = count < encodings.length;
        this.code = encodings[0] == LITERAL && arguments[0] >>> (Integer.SIZE - 1) == 0 ? (int) arguments[0] : -1;
        this.widths = new int[Math.max(0, count - 1)];
        for (int i = 0; i < widths.length; i++) {
            widths[i] = widthAt(i + 1);
        }
    }

    boolean hasArray() {
        return scalarCount + 2 == encodings.length && encodings[scalarCount] == ARRAY;
    }

    boolean hasBlob() {
        return scalarCount + 1 == encodings.length && encodings[scalarCount] == BLOB;
    }

    private int widthAt(int at) {
        return switch (encodings[at]) {
            case LITERAL -> 0;
            case FIXED -> (int) arguments[at];
            default -> encodings[at] == VBR && arguments[at] == 6 ? VBR6_WIDTH : OTHER_WIDTH;
        };
    }
}
