package io.llvmkit.ir.spec;

/** The comparisons of {@code icmp}. */
public enum IntPredicate implements Keyworded {
    /** Equal. */
    EQ("eq"),
    /** Not equal. */
    NE("ne"),
    /** Unsigned greater. */
    UGT("ugt"),
    /** Unsigned greater or equal. */
    UGE("uge"),
    /** Unsigned less. */
    ULT("ult"),
    /** Unsigned less or equal. */
    ULE("ule"),
    /** Signed greater. */
    SGT("sgt"),
    /** Signed greater or equal. */
    SGE("sge"),
    /** Signed less. */
    SLT("slt"),
    /** Signed less or equal. */
    SLE("sle");

    private final String keyword;

    IntPredicate(String keyword) {
        this.keyword = keyword;
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** Returns whether the operands are read as signed. */
    public boolean isSigned() {
        return compareTo(SGT) >= 0;
    }

    /** Returns whether this is {@link #EQ} or {@link #NE}. */
    public boolean isEquality() {
        return this == EQ || this == NE;
    }

    /** Returns the predicate that holds just when this one does not. */
    public IntPredicate inverse() {
        return switch (this) {
            case EQ -> NE;
            case NE -> EQ;
            case UGT -> ULE;
            case UGE -> ULT;
            case ULT -> UGE;
            case ULE -> UGT;
            case SGT -> SLE;
            case SGE -> SLT;
            case SLT -> SGE;
            case SLE -> SGT;
        };
    }

    /** Returns the predicate that says the same of swapped operands. */
    public IntPredicate swapped() {
        return switch (this) {
            case EQ, NE -> this;
            case UGT -> ULT;
            case UGE -> ULE;
            case ULT -> UGT;
            case ULE -> UGE;
            case SGT -> SLT;
            case SGE -> SLE;
            case SLT -> SGT;
            case SLE -> SGE;
        };
    }

    /** Returns whether this holds of operands that compare as {@code order} says: negative, zero or positive. */
    public boolean holdsFor(int order) {
        return switch (this) {
            case EQ -> order == 0;
            case NE -> order != 0;
            case UGT, SGT -> order > 0;
            case UGE, SGE -> order >= 0;
            case ULT, SLT -> order < 0;
            case ULE, SLE -> order <= 0;
        };
    }
}
