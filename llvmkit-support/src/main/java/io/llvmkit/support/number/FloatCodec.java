package io.llvmkit.support.number;

import static io.llvmkit.support.number.FloatFormat.DOUBLE;
import static io.llvmkit.support.number.FloatFormat.PPC_FP128;
import static io.llvmkit.support.number.FloatFormat.X86_FP80;

import java.math.BigInteger;

/** Converts between a float's bit fields and the number that they stand for. */
final class FloatCodec {
    private FloatCodec() {}

    /** Returns the value of a finite float. */
    static Exact decode(ApFloat value) {
        FloatFormat format = value.format();
        if (format == PPC_FP128) return DoubleDouble.decode(value);
        int field = value.exponentField();
        BigInteger significand = field == 0 ? fraction(value) : fraction(value).setBit(format.precision() - 1);
        int exponent = Math.max(field, 1) - format.maxExponent() - (format.precision() - 1);
        return new Exact(value.isNegative(), significand, exponent);
    }

    /** Returns the float that a number rounds to. */
    static ApFloat encode(FloatFormat format, Exact number, Rounding mode) {
        Exact rounded = number.roundToPrecision(format, mode);
        boolean negative = number.negative();
        if (rounded.topExponent() > format.maxExponent()) {
            return mode.truncates(negative) ? largest(format, negative) : infinity(format, negative);
        }
        if (format == PPC_FP128) return DoubleDouble.split(rounded);
        boolean normal = rounded.magnitude().bitLength() == format.precision();
        int field = normal ? rounded.topExponent() + format.maxExponent() : 0;
        return pack(format, negative, field, rounded.magnitude().clearBit(format.precision() - 1));
    }

    static ApFloat infinity(FloatFormat format, boolean negative) {
        return pack(format, negative, format.specialExponentField(), BigInteger.ZERO);
    }

    static ApFloat largest(FloatFormat format, boolean negative) {
        if (format == PPC_FP128) return DoubleDouble.LARGEST.withSign(negative);
        BigInteger ones = BigInteger.ONE.shiftLeft(format.precision() - 1).subtract(BigInteger.ONE);
        return pack(format, negative, format.specialExponentField() - 1, ones);
    }

    /** Returns a NaN in another format, with the top of its payload, and as signalling or quiet as it was. */
    static ApFloat moveNaN(ApFloat nan, FloatFormat target) {
        ApFloat source = nan.leading();
        int shift = leadingFormat(target).precision() - source.format().precision();
        return pack(
                target,
                nan.isNegative(),
                target.specialExponentField(),
                fraction(source).shiftLeft(shift));
    }

    /** Returns the position of the bit that marks a NaN as quiet. */
    static int quietBit(FloatFormat format) {
        return leadingFormat(format).precision() - 2;
    }

    /** Returns the bits below the integer bit. */
    static BigInteger fraction(ApFloat value) {
        return value.bits().trunc(value.format().precision() - 1).toUnsignedBigInteger();
    }

    /** Assembles a float. For {@code ppc_fp128} the fields are those of the leading double. */
    static ApFloat pack(FloatFormat format, boolean negative, int exponentField, BigInteger fraction) {
        FloatFormat layout = leadingFormat(format);
        BigInteger bits = BigInteger.valueOf(exponentField)
                .shiftLeft(layout.storedSignificandBits())
                .or(fraction);
        if (format == X86_FP80 && exponentField != 0) bits = bits.setBit(63);
        if (negative) bits = bits.setBit(layout.width() - 1);
        return new ApFloat(format, bits.longValue(), bits.shiftRight(64).longValue());
    }

    private static FloatFormat leadingFormat(FloatFormat format) {
        return format == PPC_FP128 ? DOUBLE : format;
    }
}
