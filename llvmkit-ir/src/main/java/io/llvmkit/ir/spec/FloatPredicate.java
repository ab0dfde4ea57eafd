package io.llvmkit.ir.spec;

/** The comparisons of {@code fcmp}. An ordered one is false of a NaN, and an unordered one true. */
public enum FloatPredicate implements Keyworded {
    /** Never. */
    FALSE("false"),
    /** Ordered and equal. */
    OEQ("oeq"),
    /** Ordered and greater. */
    OGT("ogt"),
    /** Ordered, and greater or equal. */
    OGE("oge"),
    /** Ordered and less. */
    OLT("olt"),
    /** Ordered, and less or equal. */
    OLE("ole"),
    /** Ordered and not equal. */
    ONE("one"),
    /** Neither is a NaN. */
    ORD("ord"),
    /** Either is a NaN. */
    UNO("uno"),
    /** Unordered or equal. */
    UEQ("ueq"),
    /** Unordered or greater. */
    UGT("ugt"),
    /** Unordered, greater or equal. */
    UGE("uge"),
    /** Unordered or less. */
    ULT("ult"),
    /** Unordered, less or equal. */
    ULE("ule"),
    /** Unordered or not equal. */
    UNE("une"),
    /** Always. */
    TRUE("true");

    private final String keyword;

    FloatPredicate(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }

    // The ordinal is the set of outcomes for which the predicate holds.
    private static final int EQUAL = 1;
    private static final int GREATER = 2;
    private static final int LESS = 4;
    private static final int UNORDERED = 8;
    private static final FloatPredicate[] ALL = values();

    /** Returns the predicate that holds just when this one does not. */
    public FloatPredicate inverse() {
        return ALL[TRUE.ordinal() - ordinal()];
    }

    /** Returns the predicate that says the same of swapped operands. */
    public FloatPredicate swapped() {
        return holdsFor(1) == holdsFor(-1) ? this : ALL[ordinal() ^ (GREATER | LESS)];
    }

    /** Returns whether this holds of numbers that compare as {@code order} says: negative, zero or positive. */
    public boolean holdsFor(int order) {
        return (ordinal() & (order == 0 ? EQUAL : order > 0 ? GREATER : LESS)) != 0;
    }

    /** Returns whether this holds when an operand is a NaN. */
    public boolean holdsForNaN() {
        return (ordinal() & UNORDERED) != 0;
    }
}
