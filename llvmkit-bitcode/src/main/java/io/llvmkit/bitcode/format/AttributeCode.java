package io.llvmkit.bitcode.format;

/** The records of attribute lists and groups, and the forms of an attribute in a group. */
public final class AttributeCode {
    public static final int LIST = 2;
    public static final int GROUP = 3;

    public static final int PLAIN = 0;
    public static final int WITH_INTEGER = 1;
    public static final int KEY = 3;
    public static final int KEY_AND_VALUE = 4;
    public static final int WITHOUT_TYPE = 5;
    public static final int WITH_TYPE = 6;
    public static final int WITH_RANGE = 7;
    public static final int WITH_RANGES = 8;

    /** Where the payload of {@code memory} has its version. Version 1 added {@code errnomem}. */
    public static final int MEMORY_VERSION_SHIFT = 56;

    private AttributeCode() {}
}
