package io.llvmkit.support.number;

/** Tells whether an {@link ApInt} operation wraps: what {@code nuw}, {@code nsw} and {@code *.with.overflow} ask. */
public final class Overflow {
    private Overflow() {}

    /** Returns whether the unsigned sum does not fit. */
    public static boolean uadd(ApInt a, ApInt b) {
        return a.add(b).ult(a);
    }

    /** Returns whether the signed sum does not fit. */
    public static boolean sadd(ApInt a, ApInt b) {
        return a.add(b).slt(a) != b.isNegative();
    }

    /** Returns whether the unsigned difference is below zero. */
    public static boolean usub(ApInt a, ApInt b) {
        return a.ult(b);
    }

    /** Returns whether the signed difference does not fit. */
    public static boolean ssub(ApInt a, ApInt b) {
        return a.sub(b).isNegative() != a.slt(b);
    }

    /** Returns whether the unsigned product does not fit. */
    public static boolean umul(ApInt a, ApInt b) {
        if (a.isNarrowLike(b) && a.activeBits() + b.activeBits() <= 64) {
            return 64 - Long.numberOfLeadingZeros(a.zextLong() * b.zextLong()) > a.width();
        }
        return a.toUnsignedBigInteger().multiply(b.toUnsignedBigInteger()).bitLength() > a.width();
    }

    /** Returns whether the signed product does not fit. */
    public static boolean smul(ApInt a, ApInt b) {
        if (a.isNarrowLike(b)) {
            long wrapped = a.mul(b).sextLong();
            return wrapped != a.sextLong() * b.sextLong()
                    || Math.multiplyHigh(a.sextLong(), b.sextLong()) != wrapped >> 63;
        }
        return a.toSignedBigInteger().multiply(b.toSignedBigInteger()).bitLength() >= a.width();
    }

    /** Returns whether the signed quotient does not fit: the least value divided by -1. */
    public static boolean sdiv(ApInt a, ApInt b) {
        return a.isSignedMin() && b.isAllOnes();
    }

    /** Returns whether a left shift loses a set bit. */
    public static boolean ushl(ApInt a, int amount) {
        return !a.isZero() && amount > a.countLeadingZeros();
    }

    /** Returns whether a left shift loses a bit that differs from the sign of the result. */
    public static boolean sshl(ApInt a, int amount) {
        return !a.isZero() && amount >= a.signBits();
    }
}
