package io.llvmkit.ir.semantics;

import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.FloatFormat;
import io.llvmkit.support.number.Rounding;

/** Computes the {@link PureIntrinsic}s on floats. */
final class FloatIntrinsics {
    private static final Rounding NEAREST = Rounding.NEAREST_EVEN;

    private FloatIntrinsics() {}

    static Result exact(PureIntrinsic intrinsic, FloatFormat format, IrType result, int field, ApInt[] arguments) {
        ApFloat a = ApFloat.ofBits(format, arguments[0]);
        return switch (intrinsic) {
            case LROUND, LLROUND -> toInteger(a, result, Rounding.NEAREST_AWAY);
            case LRINT, LLRINT -> toInteger(a, result, NEAREST);
            case FPTOSI_SAT -> Result.of(a.toIntegerSaturating(Casts.widthOf(result), true));
            case FPTOUI_SAT -> Result.of(a.toIntegerSaturating(Casts.widthOf(result), false));
            case IS_FPCLASS -> Result.of((a.classMask() & arguments[1].zextLong()) != 0);
            case FREXP -> {
                int exponent = a.isFinite() && !a.isZero() ? a.exponent() + 1 : 0;
                yield field == 0
                        ? Result.of(a.scale(-exponent, NEAREST))
                        : Result.of(ApInt.of(Casts.widthOf(result), exponent));
            }
            case MODF -> {
                ApFloat whole = a.roundToIntegral(Rounding.TOWARD_ZERO);
                ApFloat fraction = a.isInfinite() ? ApFloat.zero(format, false) : a.sub(whole);
                yield Result.of(field == 0 ? fraction.withSign(a.isNegative()) : whole);
            }
            default -> Result.of(toFloat(intrinsic, a, arguments));
        };
    }

    static Result approximate(PureIntrinsic intrinsic, FloatFormat format, int field, ApInt[] arguments) {
        double x = ApFloat.ofBits(format, arguments[0]).toDouble();
        double value = switch (intrinsic) {
            case SIN -> StrictMath.sin(x);
            case COS -> StrictMath.cos(x);
            case SINCOS -> field == 0 ? StrictMath.sin(x) : StrictMath.cos(x);
            case TAN -> StrictMath.tan(x);
            case ASIN -> StrictMath.asin(x);
            case ACOS -> StrictMath.acos(x);
            case ATAN -> StrictMath.atan(x);
            case ATAN2 ->
                StrictMath.atan2(x, ApFloat.ofBits(format, arguments[1]).toDouble());
            case SINH -> StrictMath.sinh(x);
            case COSH -> StrictMath.cosh(x);
            case TANH -> StrictMath.tanh(x);
            case EXP -> StrictMath.exp(x);
            case EXP2 -> StrictMath.pow(2, x);
            case EXP10 -> StrictMath.pow(10, x);
            case LOG -> StrictMath.log(x);
            case LOG2 -> log2(x);
            case LOG10 -> StrictMath.log10(x);
            case POW -> pow(x, ApFloat.ofBits(format, arguments[1]).toDouble());
            case POWI -> pow(x, (double) arguments[1].sextLong());
            default -> throw new AssertionError(intrinsic);
        };
        return Result.of(Double.isNaN(value) ? ApFloat.nan(format) : ApFloat.of(format, value));
    }

    private static ApFloat toFloat(PureIntrinsic intrinsic, ApFloat a, ApInt[] arguments) {
        FloatFormat format = a.format();
        return switch (intrinsic) {
            case FABS -> a.abs();
            case SQRT -> a.sqrt(NEAREST);
            case FLOOR -> a.roundToIntegral(Rounding.TOWARD_NEGATIVE);
            case CEIL -> a.roundToIntegral(Rounding.TOWARD_POSITIVE);
            case TRUNC -> a.roundToIntegral(Rounding.TOWARD_ZERO);
            case RINT, NEARBYINT, ROUNDEVEN -> a.roundToIntegral(NEAREST);
            case ROUND -> a.roundToIntegral(Rounding.NEAREST_AWAY);
            case CANONICALIZE -> a.quiet();
            case LDEXP -> {
                int magnitude = arguments[1].abs().limitedTo(Integer.MAX_VALUE);
                yield a.scale(arguments[1].isNegative() ? -magnitude : magnitude, NEAREST);
            }
            case FMA, FMULADD ->
                a.fma(ApFloat.ofBits(format, arguments[1]), ApFloat.ofBits(format, arguments[2]), NEAREST);
            default -> ofTwo(intrinsic, a, ApFloat.ofBits(format, arguments[1]));
        };
    }

    private static ApFloat ofTwo(PureIntrinsic intrinsic, ApFloat a, ApFloat b) {
        return switch (intrinsic) {
            case COPYSIGN -> a.withSign(b.isNegative());
            case MINNUM -> a.minNum(b);
            case MAXNUM -> a.maxNum(b);
            case MINIMUM -> a.minimum(b);
            case MAXIMUM -> a.maximum(b);
            case MINIMUMNUM -> a.minimumNum(b);
            case MAXIMUMNUM -> a.maximumNum(b);
            default -> throw new AssertionError(intrinsic);
        };
    }

    /** A result that does not fit is an unspecified number, not poison. We take the one that x86 gives. */
    private static Result toInteger(ApFloat value, IrType result, Rounding mode) {
        int width = Casts.widthOf(result);
        return Result.of(value.toInteger(width, true, mode).orElse(ApInt.signedMin(width)));
    }

    /** Takes the whole part out first, so that a power of two comes out exact. */
    private static double log2(double x) {
        int whole = x > 0 && Double.isFinite(x) ? Math.getExponent(x * Math.sqrt(0.5)) + 1 : 0;
        return whole + StrictMath.log(Math.scalb(x, -whole)) / StrictMath.log(2);
    }

    /** C, unlike Java, gives 1 for any power of 1 and for an infinite power of -1. */
    private static double pow(double x, double y) {
        return x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : StrictMath.pow(x, y);
    }
}
