package io.llvmkit.bitcode.stream;

import java.util.Arrays;

/**
 * A compact form for records: an encoding for the code and for each of the first fields, then perhaps an array or a blob
 * for the rest. Immutable; each method gives a longer abbreviation.
 */
public final class Abbreviation {
    // The numbers of the encodings in a definition. A literal has a flag instead.
    static final int LITERAL = 0;
    static final int FIXED = 1;
    static final int VBR = 2;
    static final int ARRAY = 3;
    static final int CHAR6 = 4;
    static final int BLOB = 5;

    final int[] encodings;

    /** For each encoding, its width or its literal value. */
    final long[] arguments;

    /** How many encodings, that of the code included, come before an array or a blob. */
    final int scalarCount;

    Abbreviation(int[] encodings, long[] arguments) {
        this.encodings = encodings;
        this.arguments = arguments;
        int count = 0;
        while (count < encodings.length && encodings[count] != ARRAY && encodings[count] != BLOB) {
            count++;
        }
        this.scalarCount = count;
    }

    public static Abbreviation withCode(int code) {
        return new Abbreviation(new int[] {LITERAL}, new long[] {code});
    }

    public Abbreviation literal(long value) {
        return with(LITERAL, value);
    }

    public Abbreviation fixed(int width) {
        return with(FIXED, width);
    }

    /** Adds this many numbers of any size, in chunks of six bits. */
    public Abbreviation numbers(int count) {
        return count == 0 ? this : with(VBR, 6).numbers(count - 1);
    }

    /** Adds a letter, a digit, a dot or an underscore. */
    public Abbreviation char6() {
        return with(CHAR6, 0);
    }

    /** Makes the one encoding that follows that of all the remaining fields. */
    public Abbreviation arrayOf() {
        return with(ARRAY, 0);
    }

    public Abbreviation blob() {
        return with(BLOB, 0);
    }

    int code() {
        return (int) arguments[0];
    }

    boolean hasArray() {
        return scalarCount + 2 == encodings.length && encodings[scalarCount] == ARRAY;
    }

    boolean hasBlob() {
        return scalarCount + 1 == encodings.length && encodings[scalarCount] == BLOB;
    }

    private Abbreviation with(int encoding, long argument) {
        int at = encodings.length;
        int[] moreEncodings = Arrays.copyOf(encodings, at + 1);
        long[] moreArguments = Arrays.copyOf(arguments, at + 1);
        moreEncodings[at] = encoding;
        moreArguments[at] = argument;
        return new Abbreviation(moreEncodings, moreArguments);
    }
}
