package io.llvmkit.bitcode.format;

/** The records of a function block, and of the blocks in it that only functions have. */
public final class BodyCode {
    public static final int BLOCK_COUNT = 1;
    public static final int BINARY = 2;
    public static final int CAST = 3;
    public static final int EXTRACT_ELEMENT = 6;
    public static final int INSERT_ELEMENT = 7;
    public static final int SHUFFLE = 8;
    public static final int RETURN = 10;
    public static final int BRANCH = 11;
    public static final int SWITCH = 12;
    public static final int INVOKE = 13;
    public static final int UNREACHABLE = 15;
    public static final int PHI = 16;
    public static final int ALLOCA = 19;
    public static final int LOAD = 20;
    public static final int VA_ARG = 23;
    public static final int EXTRACT_VALUE = 26;
    public static final int INSERT_VALUE = 27;
    public static final int COMPARE = 28;
    public static final int SELECT = 29;
    public static final int INDIRECT_BRANCH = 31;
    public static final int SAME_LOCATION = 33;
    public static final int CALL = 34;
    public static final int LOCATION = 35;
    public static final int FENCE = 36;
    public static final int OLD_ATOMIC_RMW = 38;
    public static final int RESUME = 39;
    public static final int ATOMIC_LOAD = 41;
    public static final int GEP = 43;
    public static final int STORE = 44;
    public static final int ATOMIC_STORE = 45;
    public static final int COMPARE_EXCHANGE = 46;
    public static final int LANDING_PAD = 47;
    public static final int CLEANUP_RETURN = 48;
    public static final int CATCH_RETURN = 49;
    public static final int CATCH_PAD = 50;
    public static final int CLEANUP_PAD = 51;
    public static final int CATCH_SWITCH = 52;
    public static final int BUNDLE = 55;
    public static final int UNARY = 56;
    public static final int CALL_BRANCH = 57;
    public static final int FREEZE = 58;
    public static final int ATOMIC_RMW = 59;
    public static final int BLOCK_ADDRESS_USERS = 60;
    public static final int DEBUG_VALUE = 61;
    public static final int DEBUG_DECLARE = 62;
    public static final int DEBUG_ASSIGN = 63;
    public static final int DEBUG_PLAIN_VALUE = 64;
    public static final int DEBUG_LABEL = 65;
    public static final int DEBUG_DECLARE_VALUE = 66;

    // In the block of names.
    public static final int VALUE_NAME = 1;
    public static final int BLOCK_NAME = 2;

    /** In the block of use orders. */
    public static final int BLOCK_USE_ORDER = 2;

    // The second field of a call or a callbr.
    public static final int CALL_TAIL = 1;
    public static final int CALL_CONVENTION_SHIFT = 1;
    public static final int CALL_MUST_TAIL = 1 << 14;
    public static final int CALL_HAS_TYPE = 1 << 15;
    public static final int CALL_NO_TAIL = 1 << 16;
    public static final int CALL_HAS_FLAGS = 1 << 17;

    /** In the second field of an invoke, above its calling convention. */
    public static final int INVOKE_HAS_TYPE = 1 << 13;

    // The fourth field of an alloca, in which the flags lie between the two parts of the alignment.
    public static final int ALLOCA_LOW_ALIGNMENT_BITS = 5;
    public static final int ALLOCA_INALLOCA = 1 << 5;
    public static final int ALLOCA_HAS_TYPE = 1 << 6;
    public static final int ALLOCA_SWIFT_ERROR = 1 << 7;
    public static final int ALLOCA_HIGH_ALIGNMENT_SHIFT = 8;

    /** Precedes an operand of a bundle that is metadata. */
    public static final long BUNDLE_METADATA = 0x80000000L;

    /** What is added to the ordinal of an integer predicate. Those of floats come first. */
    public static final int FIRST_INT_PREDICATE = 32;

    private BodyCode() {}
}
