package io.llvmkit.bitcode.stream;

/**
 * The numbers of the encodings in the definition of an abbreviation. That is a compact form for records: an encoding for the
 * code and for each of the first fields, then perhaps an array or a blob for the rest.
 */
final class Abbreviation {
    /** A definition has a flag in place of this number. */
    static final int LITERAL = 0;

    static final int FIXED = 1;
    static final int VBR = 2;
    static final int ARRAY = 3;
    static final int CHAR6 = 4;
    static final int BLOB = 5;

    private Abbreviation() {}
}
