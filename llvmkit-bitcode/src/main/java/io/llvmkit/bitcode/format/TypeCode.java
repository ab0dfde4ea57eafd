package io.llvmkit.bitcode.format;

/** The records of the type table. {@link Encodings#PLAIN_TYPES} has those without fields. */
public final class TypeCode {
    public static final int COUNT = 1;
    public static final int OPAQUE_STRUCT = 6;
    public static final int INTEGER = 7;
    public static final int TYPED_POINTER = 8;
    public static final int ARRAY = 11;
    public static final int VECTOR = 12;
    public static final int X86_MMX = 17;
    public static final int LITERAL_STRUCT = 18;
    public static final int NAME = 19;
    public static final int IDENTIFIED_STRUCT = 20;
    public static final int FUNCTION = 21;
    public static final int POINTER = 25;
    public static final int TARGET_EXTENSION = 26;

    private TypeCode() {}
}
