package io.llvmkit.ir.spec;

/** What an {@code atomicrmw} stores, given the old value and its operand. */
public enum AtomicOperation implements Keyworded {
    /** The operand. */
    XCHG("xchg"),
    /** The sum. */
    ADD("add"),
    /** The old value less the operand. */
    SUB("sub"),
    /** The bitwise and. */
    AND("and"),
    /** The complement of the bitwise and. */
    NAND("nand"),
    /** The bitwise or. */
    OR("or"),
    /** The bitwise exclusive or. */
    XOR("xor"),
    /** The signed maximum. */
    MAX("max"),
    /** The signed minimum. */
    MIN("min"),
    /** The unsigned maximum. */
    UMAX("umax"),
    /** The unsigned minimum. */
    UMIN("umin"),
    /** The floating-point sum. */
    FADD("fadd"),
    /** The floating-point difference. */
    FSUB("fsub"),
    /** The maximum, ignoring a NaN. */
    FMAX("fmax"),
    /** The minimum, ignoring a NaN. */
    FMIN("fmin"),
    /** The maximum, or NaN if either is. */
    FMAXIMUM("fmaximum"),
    /** The minimum, or NaN if either is. */
    FMINIMUM("fminimum"),
    /** The old value plus one, or zero once it has reached the operand. */
    UINC_WRAP("uinc_wrap"),
    /** The old value less one, or the operand if the old value is zero or above it. */
    UDEC_WRAP("udec_wrap"),
    /** The difference, or the old value if that would wrap. */
    USUB_COND("usub_cond"),
    /** The difference, or zero if that would wrap. */
    USUB_SAT("usub_sat");

    private final String keyword;

    AtomicOperation(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** Returns whether this works on floating-point values alone. */
    public boolean isFloatingPoint() {
        return compareTo(FADD) >= 0 && compareTo(FMINIMUM) <= 0;
    }
}
