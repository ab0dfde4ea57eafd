package io.llvmkit.bitcode.format;

import io.llvmkit.ir.internal.store.TypeTable;

/** The records of a block of constants. */
public final class ConstantCode {
    public static final int SET_TYPE = 1;
    public static final int ZERO = 2;
    public static final int UNDEF = 3;
    public static final int INTEGER = 4;
    public static final int WIDE_INTEGER = 5;
    public static final int FLOAT = 6;
    public static final int AGGREGATE = 7;
    public static final int STRING = 8;
    public static final int TERMINATED_STRING = 9;
    public static final int BINARY = 10;
    public static final int CAST = 11;
    public static final int EXTRACT_ELEMENT = 14;
    public static final int INSERT_ELEMENT = 15;
    public static final int SHUFFLE = 16;
    public static final int RESIZING_SHUFFLE = 19;
    public static final int BLOCK_ADDRESS = 21;
    public static final int NUMBERS = 22;
    public static final int POISON = 26;
    public static final int DSO_LOCAL_EQUIVALENT = 27;
    public static final int NO_CFI = 29;
    public static final int INLINE_ASM = 30;
    public static final int GEP_WITH_RANGE = 31;
    public static final int GEP = 32;
    public static final int POINTER_AUTHENTICATION = 34;

    // Only older producers write these.
    public static final int OLD_GEP = 12;
    public static final int OLD_SELECT = 13;
    public static final int OLD_COMPARE = 17;
    public static final int OLD_INBOUNDS_GEP = 20;
    public static final int OLDER_INLINE_ASM = 23;
    public static final int OLD_GEP_WITH_RANGE = 24;
    public static final int OLD_UNARY = 25;
    public static final int OLD_INLINE_ASM = 28;
    public static final int OLD_POINTER_AUTHENTICATION = 33;

    private ConstantCode() {}

    /** Returns whether the members of a {@link #NUMBERS} record can have this type. */
    public static boolean isPlainNumber(int type) {
        return (type >= TypeTable.I8 && type <= TypeTable.I64) || (type >= TypeTable.HALF && type <= TypeTable.DOUBLE);
    }
}
