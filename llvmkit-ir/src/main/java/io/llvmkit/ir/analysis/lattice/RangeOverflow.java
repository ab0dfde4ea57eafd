package io.llvmkit.ir.analysis.lattice;

import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.Overflow;

/** Whether an operation overflows for operands in given ranges. With an empty range the answer is {@link #MAYBE}. */
public enum RangeOverflow {
    /** The exact result is always below the least value of the type. */
    ALWAYS_LOW,
    /** The exact result is always above the greatest value of the type. */
    ALWAYS_HIGH,
    /** Nothing is known. */
    MAYBE,
    /** The exact result always fits. */
    NEVER;

    /** Returns whether the signed or unsigned sum overflows. */
    public static RangeOverflow ofAdd(ConstantRange a, ConstantRange b, boolean signed) {
        if (a.eitherIsEmpty(b)) return MAYBE;
        return ofSum(a.least(signed), b.least(signed), signed)
                .or(ofSum(a.greatest(signed), b.greatest(signed), signed));
    }

    /** Returns whether the signed or unsigned difference overflows. */
    public static RangeOverflow ofSub(ConstantRange a, ConstantRange b, boolean signed) {
        // a - b is ~(~a + b), and flipping the bits reverses the order.
        RangeOverflow mirrored = ofAdd(a.not(), b, signed);
        return mirrored == ALWAYS_HIGH ? ALWAYS_LOW : mirrored == ALWAYS_LOW ? ALWAYS_HIGH : mirrored;
    }

    /** Returns whether the signed or unsigned product overflows. */
    public static RangeOverflow ofMul(ConstantRange a, ConstantRange b, boolean signed) {
        if (a.eitherIsEmpty(b)) return MAYBE;
        return ofProduct(a.least(signed), b.least(signed), signed)
                .or(ofProduct(a.least(signed), b.greatest(signed), signed))
                .or(ofProduct(a.greatest(signed), b.least(signed), signed))
                .or(ofProduct(a.greatest(signed), b.greatest(signed), signed));
    }

    private static RangeOverflow ofSum(ApInt a, ApInt b, boolean signed) {
        if (!(signed ? Overflow.sadd(a, b) : Overflow.uadd(a, b))) return NEVER;
        return signed && a.isNegative() ? ALWAYS_LOW : ALWAYS_HIGH;
    }

    private static RangeOverflow ofProduct(ApInt a, ApInt b, boolean signed) {
        if (!(signed ? Overflow.smul(a, b) : Overflow.umul(a, b))) return NEVER;
        return signed && a.isNegative() != b.isNegative() ? ALWAYS_LOW : ALWAYS_HIGH;
    }

    private RangeOverflow or(RangeOverflow other) {
        return this == other ? this : MAYBE;
    }
}
