package io.llvmkit.ir.spec;

/** The one-word modifiers of instructions. {@link Opcode#allows} says which opcode takes which. */
public enum InstructionFlag implements Keyworded {
    /** May be reassociated. */
    REASSOC("reassoc"),
    /** Poison if an operand or the result is a NaN. */
    NNAN("nnan"),
    /** Poison if an operand or the result is infinite. */
    NINF("ninf"),
    /** The sign of a zero does not matter. */
    NSZ("nsz"),
    /** A division may become a multiplication by the reciprocal. */
    ARCP("arcp"),
    /** May be fused with another operation. */
    CONTRACT("contract"),
    /** May be approximated. */
    AFN("afn"),
    /** Poison if the operands differ in sign. */
    SAMESIGN("samesign"),
    /** The access may not be removed, added or reordered with other volatile ones. */
    VOLATILE("volatile"),
    /** The exchange may fail although the values are equal. */
    WEAK("weak"),
    /** The memory holds the arguments of a call. */
    INALLOCA("inalloca"),
    /** The memory holds a Swift error. */
    SWIFTERROR("swifterror"),
    /** The landing pad is entered for every exception. */
    CLEANUP("cleanup"),
    /** Poison if the address leaves its object. Implies {@link #NUSW}. */
    INBOUNDS("inbounds"),
    /** Poison if adding the signed offset wraps the unsigned address. */
    NUSW("nusw"),
    /** Poison on unsigned wrap. */
    NUW("nuw"),
    /** Poison on signed wrap. */
    NSW("nsw"),
    /** Poison if a remainder or a set bit is lost. */
    EXACT("exact"),
    /** Poison if the operands have a set bit in common. */
    DISJOINT("disjoint"),
    /** Poison if the operand is negative. */
    NNEG("nneg");

    private final String keyword;

    InstructionFlag(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** The mask of all the fast-math flags, which together are spelled {@code fast}. */
    public static final int FAST_MATH = (AFN.mask() << 1) - 1;

    /** Returns the bit of this flag in a set of flags held as an {@code int}. */
    public int mask() {
        return 1 << ordinal();
    }
}
