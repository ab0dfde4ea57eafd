package io.llvmkit.bitcode.format;

/** The records of metadata, other than the debug nodes of {@link NodeRecord}. */
public final class MetadataCode {
    public static final int VALUE = 2;
    public static final int TUPLE = 3;
    public static final int NAME = 4;
    public static final int DISTINCT_TUPLE = 5;
    public static final int KIND = 6;
    public static final int NAMED = 10;
    public static final int ATTACHMENT = 11;
    public static final int EXPRESSION = 29;
    public static final int STRINGS = 35;
    public static final int GLOBAL_ATTACHMENT = 36;
    public static final int INDEX_OFFSET = 38;
    public static final int INDEX = 39;
    public static final int ARGUMENT_LIST = 46;

    /** The first field of an expression without the bit for {@code distinct}: version 3, as since LLVM 5. */
    public static final int EXPRESSION_VERSION = 3 << 1;

    private MetadataCode() {}
}
