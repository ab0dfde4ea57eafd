package io.llvmkit.support.number;

import java.math.BigInteger;

/** A finite number, {@code ±magnitude × 2^exponent}, with as many bits as it needs. Zero has a sign. */
record Exact(boolean negative, BigInteger magnitude, int exponent) {
    static Exact of(BigInteger integer) {
        return new Exact(integer.signum() < 0, integer.abs(), 0);
    }

    boolean isZero() {
        return magnitude.signum() == 0;
    }

    /** Returns the exponent of the highest set bit. */
    int topExponent() {
        return exponent + magnitude.bitLength() - 1;
    }

    Exact negate() {
        return new Exact(!negative, magnitude, exponent);
    }

    Exact scale(int power) {
        return new Exact(negative, magnitude, exponent + power);
    }

    /** Returns the sum. The mode only picks the sign of a zero that comes from cancellation. */
    Exact add(Exact other, Rounding mode) {
        int unit = Math.min(exponent, other.exponent);
        BigInteger sum = inUnits(unit).add(other.inUnits(unit));
        boolean sign = sum.signum() < 0;
        if (sum.signum() == 0) sign = negative == other.negative ? negative : mode == Rounding.TOWARD_NEGATIVE;
        return new Exact(sign, sum.abs(), unit);
    }

    Exact multiply(Exact other) {
        return new Exact(negative != other.negative, magnitude.multiply(other.magnitude), exponent + other.exponent);
    }

    /** Returns a number that rounds to {@code precision} bits or fewer as the true quotient does. */
    Exact divide(Exact other, int precision) {
        int shift = precision + 2 + other.magnitude.bitLength();
        BigInteger[] parts = magnitude.shiftLeft(shift).divideAndRemainder(other.magnitude);
        return sticky(negative != other.negative, parts, exponent - other.exponent - shift);
    }

    /** Returns a number that rounds to {@code precision} bits or fewer as the true square root does. */
    Exact sqrt(int precision) {
        int shift = 2 * (precision + 2) + (exponent & 1);
        return sticky(negative, magnitude.shiftLeft(shift).sqrtAndRemainder(), (exponent - shift) / 2);
    }

    /** Returns what is left after taking out the truncated quotient, or else the nearest one. */
    Exact remainder(Exact other, boolean nearest) {
        int unit = Math.min(exponent, other.exponent);
        BigInteger divisor = other.inUnits(unit).abs();
        BigInteger[] parts = inUnits(unit).abs().divideAndRemainder(divisor);
        int toHalf = parts[1].shiftLeft(1).compareTo(divisor);
        if (nearest && (toHalf > 0 || (toHalf == 0 && parts[0].testBit(0)))) {
            return new Exact(!negative, divisor.subtract(parts[1]), unit);
        }
        return new Exact(negative, parts[1], unit);
    }

    /** Rounds to a multiple of {@code 2^unit}, which becomes the exponent. */
    Exact roundToUnit(int unit, Rounding mode) {
        int drop = unit - exponent;
        return new Exact(
                negative, drop <= 0 ? magnitude.shiftLeft(-drop) : mode.dropBits(negative, magnitude, drop), unit);
    }

    /** Rounds to the precision of a format, subnormals included, with no upper limit. */
    Exact roundToPrecision(FloatFormat format, Rounding mode) {
        int top = isZero() ? format.minExponent() : Math.max(topExponent(), format.minExponent());
        Exact rounded = roundToUnit(top - format.precision() + 1, mode);
        boolean carried = rounded.magnitude.bitLength() > format.precision();
        return carried ? rounded.roundToUnit(rounded.exponent + 1, mode) : rounded;
    }

    /** Returns the signed number of {@code 2^unit}s, for a unit that is at most the exponent. */
    BigInteger inUnits(int unit) {
        BigInteger count = magnitude.shiftLeft(exponent - unit);
        return negative ? count.negate() : count;
    }

    int compareTo(Exact other) {
        int unit = Math.min(exponent, other.exponent);
        return inUnits(unit).compareTo(other.inUnits(unit));
    }

    /** Sets the lowest bit of a truncated result that left a remainder, so that it never looks exact or halfway. */
    private static Exact sticky(boolean negative, BigInteger[] resultAndRemainder, int exponent) {
        BigInteger result = resultAndRemainder[0];
        return new Exact(negative, resultAndRemainder[1].signum() == 0 ? result : result.setBit(0), exponent);
    }
}
