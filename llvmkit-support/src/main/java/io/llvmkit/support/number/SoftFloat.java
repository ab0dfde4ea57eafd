package io.llvmkit.support.number;

import static io.llvmkit.support.number.FloatCodec.decode;
import static io.llvmkit.support.number.FloatCodec.encode;

/**
 * IEEE 754 arithmetic for any format: settle NaNs and infinities, compute exactly, round once.
 *
 * <p>As in LLVM, the first NaN operand is the result, made quiet, and an invalid operation gives the positive NaN.
 */
final class SoftFloat {
    private SoftFloat() {}

    static ApFloat add(ApFloat a, ApFloat b, Rounding mode) {
        if (a.isNaN() || b.isNaN()) return firstNaN(a, b);
        if (a.isInfinite()) return b.isInfinite() && a.isNegative() != b.isNegative() ? invalid(a) : a;
        if (b.isInfinite()) return b;
        return encode(a.format(), decode(a).add(decode(b), mode), mode);
    }

    static ApFloat multiply(ApFloat a, ApFloat b, Rounding mode) {
        if (a.isNaN() || b.isNaN()) return firstNaN(a, b);
        if (a.isInfinite() || b.isInfinite()) {
            return a.isZero() || b.isZero() ? invalid(a) : ApFloat.infinity(a.format(), signsDiffer(a, b));
        }
        return encode(a.format(), decode(a).multiply(decode(b)), mode);
    }

    static ApFloat divide(ApFloat a, ApFloat b, Rounding mode) {
        FloatFormat format = a.format();
        if (a.isNaN() || b.isNaN()) return firstNaN(a, b);
        if ((a.isInfinite() && b.isInfinite()) || (a.isZero() && b.isZero())) return invalid(a);
        if (a.isInfinite() || b.isZero()) return ApFloat.infinity(format, signsDiffer(a, b));
        if (b.isInfinite()) return ApFloat.zero(format, signsDiffer(a, b));
        return encode(format, operand(a).divide(operand(b), format.precision()), mode);
    }

    static ApFloat remainder(ApFloat a, ApFloat b, boolean nearest) {
        if (a.isNaN() || b.isNaN()) return firstNaN(a, b);
        if (a.isInfinite() || b.isZero()) return invalid(a);
        Exact left = b.isInfinite() ? operand(a) : operand(a).remainder(operand(b), nearest);
        return encode(a.format(), left, Rounding.NEAREST_EVEN);
    }

    static ApFloat fma(ApFloat a, ApFloat b, ApFloat addend, Rounding mode) {
        if (!a.isFinite() || !b.isFinite()) return add(multiply(a, b, mode), addend, mode);
        if (!addend.isFinite()) return addend.quiet();
        return encode(a.format(), operand(a).multiply(operand(b)).add(operand(addend), mode), mode);
    }

    static ApFloat sqrt(ApFloat a, Rounding mode) {
        if (a.isNaN() || a.isZero()) return a.quiet();
        if (a.isNegative()) return invalid(a);
        return a.isInfinite()
                ? a
                : encode(a.format(), operand(a).sqrt(a.format().precision()), mode);
    }

    static ApFloat firstNaN(ApFloat a, ApFloat b) {
        return (a.isNaN() ? a : b).quiet();
    }

    /** LLVM reads a pair of doubles as one 106-bit number here, however far apart the two are. */
    private static Exact operand(ApFloat value) {
        return decode(value).roundToPrecision(value.format(), Rounding.NEAREST_EVEN);
    }

    private static boolean signsDiffer(ApFloat a, ApFloat b) {
        return a.isNegative() != b.isNegative();
    }

    private static ApFloat invalid(ApFloat operand) {
        return ApFloat.nan(operand.format());
    }
}
