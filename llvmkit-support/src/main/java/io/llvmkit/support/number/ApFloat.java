package io.llvmkit.support.number;

import static io.llvmkit.support.number.FloatCodec.decode;
import static io.llvmkit.support.number.FloatCodec.encode;
import static io.llvmkit.support.number.FloatFormat.DOUBLE;
import static io.llvmkit.support.number.FloatFormat.FLOAT;
import static io.llvmkit.support.number.FloatFormat.FP128;
import static io.llvmkit.support.number.FloatFormat.PPC_FP128;
import static io.llvmkit.support.number.FloatFormat.X86_FP80;
import static io.llvmkit.support.number.Rounding.NEAREST_EVEN;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable floating-point value in one of LLVM's formats, with IEEE 754 arithmetic.
 *
 * <p>Results do not depend on the host, NaN payloads included. Operations without a {@link Rounding} round to nearest,
 * ties to even. Operands of different formats are refused with an {@link IllegalArgumentException}. {@link #equals}
 * compares bits; {@link #compare} compares numbers.
 */
public final class ApFloat {
    /** How two floats compare. */
    public enum Order {
        LESS,
        EQUAL,
        GREATER,
        /** At least one is a NaN. */
        UNORDERED
    }

    /**
     * The result of a change of format.
     *
     * @param value the converted value
     * @param losesInfo whether it was rounded, or lost part of a NaN's payload
     */
    public record Conversion(ApFloat value, boolean losesInfo) {}

    /** Any larger scale takes every finite value to zero or infinity. */
    private static final int SCALE_LIMIT = 1 << 16;

    private final FloatFormat format;
    private final long low;
    private final long high;

    ApFloat(FloatFormat format, long low, long high) {
        this.format = format;
        this.low = low;
        this.high = high;
    }

    /**
     * Returns the float with the given bits, which must have the format's width.
     *
     * <p>As in LLVM, an {@code x86_fp80} whose integer bit contradicts its exponent gets another exponent: an unnormal
     * becomes a NaN, and a pseudo-denormal the equal normal number.
     */
    public static ApFloat ofBits(FloatFormat format, ApInt bits) {
        if (bits.width() != format.width()) {
            throw new IllegalArgumentException(
                    format.keyword() + " has " + format.width() + " bits, not " + bits.width());
        }
        return ofWords(format, bits.word(0), bits.width() > 64 ? bits.word(1) : 0);
    }

    /** Like {@link #ofBits}, from the low and the high 64 bits. Bits past the format's width are ignored. */
    public static ApFloat ofWords(FloatFormat format, long low, long high) {
        if (format.width() <= 64) return new ApFloat(format, low & (-1L >>> -format.width()), 0);
        if (format != X86_FP80) return new ApFloat(format, low, high);
        long field = high & 0x7FFF;
        if (field == 0 && low < 0) field = 1;
        else if (field != 0 && low >= 0) field = 0x7FFF;
        return new ApFloat(format, low, (high & 0x8000) | field);
    }

    /** Returns the {@code float} with the same bits. */
    public static ApFloat of(float value) {
        return new ApFloat(FLOAT, Integer.toUnsignedLong(Float.floatToRawIntBits(value)), 0);
    }

    /** Returns the {@code double} with the same bits. */
    public static ApFloat of(double value) {
        return new ApFloat(DOUBLE, Double.doubleToRawLongBits(value), 0);
    }

    /** Returns the value of the format that is nearest to {@code value}. */
    public static ApFloat of(FloatFormat format, double value) {
        return of(value).convert(format).value();
    }

    /** Returns the float that an integer, read as signed or unsigned, rounds to. */
    public static ApFloat ofInteger(FloatFormat format, ApInt value, boolean signed, Rounding mode) {
        if (mode == NEAREST_EVEN && (signed ? value.significantBits() <= 64 : value.activeBits() < 64)) {
            long number = signed ? value.sextLong() : value.zextLong();
            if (format == DOUBLE) return of((double) number);
            if (format == FLOAT) return of((float) number);
        }
        ApFloat result = nearest(format, Exact.of(value.toBigInteger(signed)), mode);
        // LLVM converts the magnitude and negates both doubles, so an empty tail takes the sign too.
        boolean signsTail = format == PPC_FP128 && result.isNegative() && result.high == 0;
        return signsTail ? new ApFloat(format, result.low, Long.MIN_VALUE) : result;
    }

    /** Returns a zero. */
    public static ApFloat zero(FloatFormat format, boolean negative) {
        return FloatCodec.pack(format, negative, 0, BigInteger.ZERO);
    }

    /** Returns an infinity. */
    public static ApFloat infinity(FloatFormat format, boolean negative) {
        return FloatCodec.infinity(format, negative);
    }

    /** Returns the positive quiet NaN with no payload. */
    public static ApFloat nan(FloatFormat format) {
        return infinity(format, false).withQuietBit();
    }

    /** Returns the finite value of greatest magnitude. */
    public static ApFloat largest(FloatFormat format, boolean negative) {
        return FloatCodec.largest(format, negative);
    }

    /** Returns the non-zero value of least magnitude. */
    public static ApFloat smallest(FloatFormat format, boolean negative) {
        return FloatCodec.pack(format, negative, 0, BigInteger.ONE);
    }

    /** Returns the normal value of least magnitude. */
    public static ApFloat smallestNormal(FloatFormat format, boolean negative) {
        return encode(format, new Exact(negative, BigInteger.ONE, format.minExponent()), NEAREST_EVEN);
    }

    /** Returns the format. */
    public FloatFormat format() {
        return format;
    }

    /** Returns the bits, as a {@code bitcast} to an integer gives them. */
    public ApInt bits() {
        return format.width() <= 64
                ? ApInt.of(format.width(), low)
                : ApInt.ofWords(format.width(), new long[] {low, high});
    }

    /** Returns the low 64 of the {@link #bits}, zero-extended. */
    public long lowBits() {
        return low;
    }

    /** Returns the {@link #bits} above the low 64, zero-extended. */
    public long highBits() {
        return high;
    }

    /** Returns the nearest {@code double}. */
    public double toDouble() {
        return Double.longBitsToDouble(convert(DOUBLE).value().low);
    }

    /** Returns the nearest {@code float}. */
    public float toFloat() {
        return Float.intBitsToFloat((int) convert(FLOAT).value().low);
    }

    /** Returns whether the sign bit is set, as it may be on a zero or a NaN. */
    public boolean isNegative() {
        if (format == PPC_FP128) return low < 0;
        return ((format.width() <= 64 ? low : high) >>> (format.width() - 1) & 1) != 0;
    }

    /** Returns whether this is a zero of either sign. */
    public boolean isZero() {
        return exponentField() == 0 && hasEmptyFraction();
    }

    /** Returns whether this is neither an infinity nor a NaN. */
    public boolean isFinite() {
        return exponentField() != format.specialExponentField();
    }

    /** Returns whether this is an infinity of either sign. */
    public boolean isInfinite() {
        return !isFinite() && hasEmptyFraction();
    }

    /** Returns whether this is a NaN. */
    public boolean isNaN() {
        return !isFinite() && !hasEmptyFraction();
    }

    /** Returns whether this is a signalling NaN. */
    public boolean isSignaling() {
        return isNaN() && !equals(withQuietBit());
    }

    /** Returns whether this is non-zero and too small to have the full precision. */
    public boolean isSubnormal() {
        if (isZero() || !isFinite()) return false;
        if (format != PPC_FP128) return exponentField() == 0;
        return leading().isSubnormal()
                || trailing().isSubnormal()
                || !leading().add(trailing()).equals(leading());
    }

    /** Returns whether this is finite, and neither zero nor subnormal. */
    public boolean isNormal() {
        return isFinite() && !isZero() && !isSubnormal();
    }

    /** Returns whether this is a whole number. */
    public boolean isInteger() {
        return isFinite() && compare(roundToIntegral(Rounding.TOWARD_ZERO)) == Order.EQUAL;
    }

    /** Returns the one bit of an {@code llvm.is.fpclass} mask that matches this value. */
    public int classMask() {
        if (isNaN()) return isSignaling() ? 1 : 2;
        int rank = isZero() ? 0 : isSubnormal() ? 1 : isFinite() ? 2 : 3;
        return 1 << (isNegative() ? 5 - rank : 6 + rank);
    }

    /** Compares the numbers: the two zeros are equal, and a NaN is unordered. */
    public Order compare(ApFloat other) {
        checkFormat(other);
        if (isNaN() || other.isNaN()) return Order.UNORDERED;
        if (format == PPC_FP128) {
            Order heads = leading().compare(other.leading());
            return heads == Order.EQUAL ? trailing().compare(other.trailing()) : heads;
        }
        if (isZero() && other.isZero()) return Order.EQUAL;
        if (isNegative() != other.isNegative()) return isNegative() ? Order.LESS : Order.GREATER;
        int byBits = high != other.high ? Long.compareUnsigned(high, other.high) : Long.compareUnsigned(low, other.low);
        return byBits == 0 ? Order.EQUAL : (byBits < 0) != isNegative() ? Order.LESS : Order.GREATER;
    }

    /** Returns the value with its sign flipped. */
    public ApFloat negate() {
        long sign = 1L << (format.width() - 1);
        if (format == PPC_FP128) return new ApFloat(format, low ^ sign, high ^ sign);
        return format.width() <= 64 ? new ApFloat(format, low ^ sign, 0) : new ApFloat(format, low, high ^ sign);
    }

    /** Returns the value with its sign cleared. */
    public ApFloat abs() {
        return withSign(false);
    }

    /** Returns the value with the given sign. */
    public ApFloat withSign(boolean negative) {
        return isNegative() == negative ? this : negate();
    }

    /** Returns a NaN made quiet, and any other value as it is. */
    public ApFloat quiet() {
        return isNaN() ? withQuietBit() : this;
    }

    /** Returns the sum. */
    public ApFloat add(ApFloat other) {
        return add(other, NEAREST_EVEN);
    }

    /** Returns the sum, rounded by {@code mode}. */
    public ApFloat add(ApFloat other, Rounding mode) {
        if (suitsHardware(other, mode)) return fromHardware(hardware() + other.hardware());
        return format == PPC_FP128 ? DoubleDouble.add(this, other, mode) : SoftFloat.add(this, other, mode);
    }

    /** Returns the difference. */
    public ApFloat sub(ApFloat other) {
        return sub(other, NEAREST_EVEN);
    }

    /** Returns the difference, rounded by {@code mode}. */
    public ApFloat sub(ApFloat other, Rounding mode) {
        if (format == PPC_FP128) return negate().add(other, mode).negate();
        return add(other.isNaN() ? other : other.negate(), mode);
    }

    /** Returns the product. */
    public ApFloat mul(ApFloat other) {
        return mul(other, NEAREST_EVEN);
    }

    /** Returns the product, rounded by {@code mode}. */
    public ApFloat mul(ApFloat other, Rounding mode) {
        if (suitsHardware(other, mode)) return fromHardware(hardware() * other.hardware());
        return format == PPC_FP128 ? DoubleDouble.multiply(this, other, mode) : SoftFloat.multiply(this, other, mode);
    }

    /** Returns the quotient. */
    public ApFloat div(ApFloat other) {
        return div(other, NEAREST_EVEN);
    }

    /** Returns the quotient, rounded by {@code mode}. */
    public ApFloat div(ApFloat other, Rounding mode) {
        if (suitsHardware(other, mode)) return fromHardware(hardware() / other.hardware());
        return SoftFloat.divide(this, other, mode);
    }

    /** Returns the remainder of the truncated quotient, as {@code frem} and C's {@code fmod} do. */
    public ApFloat rem(ApFloat other) {
        if (suitsHardware(other, NEAREST_EVEN)) return fromHardware(hardware() % other.hardware());
        return SoftFloat.remainder(this, other, false);
    }

    /** Returns the remainder of the nearest quotient, as C's {@code remainder} does. */
    public ApFloat ieeeRemainder(ApFloat other) {
        checkFormat(other);
        return SoftFloat.remainder(this, other, true);
    }

    /** Returns {@code this * factor + addend}, rounded once. */
    public ApFloat fma(ApFloat factor, ApFloat addend, Rounding mode) {
        checkFormat(addend);
        if (suitsHardware(factor, mode) && addend.isFinite()) {
            return format == DOUBLE
                    ? of(Math.fma(hardware(), factor.hardware(), addend.hardware()))
                    : of(Math.fma((float) hardware(), (float) factor.hardware(), (float) addend.hardware()));
        }
        return SoftFloat.fma(this, factor, addend, mode);
    }

    /** Returns the square root. */
    public ApFloat sqrt(Rounding mode) {
        if (suitsHardware(this, mode) && !isNegative()) return fromHardware(Math.sqrt(hardware()));
        return SoftFloat.sqrt(this, mode);
    }

    /** Rounds to a whole number. By mode, this is {@code rint}, {@code round}, {@code trunc}, ceiling or floor. */
    public ApFloat roundToIntegral(Rounding mode) {
        return isFinite() ? nearest(format, decode(this).roundToUnit(0, mode), mode) : quiet();
    }

    /** Returns this value times {@code 2^power}, as {@code ldexp} does. */
    public ApFloat scale(int power, Rounding mode) {
        if (!isFinite()) return quiet();
        return nearest(format, decode(this).scale(Math.max(-SCALE_LIMIT, Math.min(power, SCALE_LIMIT))), mode);
    }

    /** Returns the floor of the magnitude's base-2 logarithm. The value must be finite and not zero. */
    public int exponent() {
        if (!isFinite() || isZero()) throw new ArithmeticException(this + " has no exponent");
        return decode(this).topExponent();
    }

    /** Returns the reciprocal if it is exact and both are normal, so that a division can become a product. */
    public Optional<ApFloat> exactInverse() {
        if (!isNormal() || decode(this).magnitude().bitCount() != 1) return Optional.empty();
        return Optional.of(of(format, 1).div(this)).filter(ApFloat::isNormal);
    }

    /** Returns the lesser value as {@code llvm.minimum} does: any NaN wins, and -0 is below +0. */
    public ApFloat minimum(ApFloat other) {
        return pick(other, Order.LESS, isNaN() || other.isNaN());
    }

    /** Returns the greater value as {@code llvm.maximum} does: any NaN wins, and -0 is below +0. */
    public ApFloat maximum(ApFloat other) {
        return pick(other, Order.GREATER, isNaN() || other.isNaN());
    }

    /** Returns the lesser value as {@code llvm.minnum} does: a quiet NaN loses, and a signalling one wins. */
    public ApFloat minNum(ApFloat other) {
        return pickUnlessSignaling(other, Order.LESS);
    }

    /** Returns the greater value as {@code llvm.maxnum} does: a quiet NaN loses, and a signalling one wins. */
    public ApFloat maxNum(ApFloat other) {
        return pickUnlessSignaling(other, Order.GREATER);
    }

    /** Returns the lesser value as {@code llvm.minimumnum} does: any NaN loses. */
    public ApFloat minimumNum(ApFloat other) {
        return pick(other, Order.LESS, false);
    }

    /** Returns the greater value as {@code llvm.maximumnum} does: any NaN loses. */
    public ApFloat maximumNum(ApFloat other) {
        return pick(other, Order.GREATER, false);
    }

    /** Converts to the nearest value of another format. */
    public Conversion convert(FloatFormat target) {
        return convert(target, NEAREST_EVEN);
    }

    /**
     * Converts to another format. A NaN keeps its sign and the top of its payload, and becomes quiet. As in LLVM, only
     * the larger double of a {@code ppc_fp128} is converted.
     */
    public Conversion convert(FloatFormat target, Rounding mode) {
        if (target == format) return new Conversion(this, false);
        if (format == PPC_FP128) {
            Conversion head = leading().isNaN() && target == DOUBLE
                    ? new Conversion(leading().quiet(), false)
                    : leading().convert(target, mode);
            return new Conversion(head.value(), head.losesInfo() || !trailing().isZero());
        }
        if (isNaN()) {
            ApFloat moved = FloatCodec.moveNaN(this, target);
            return new Conversion(
                    moved.withQuietBit(), !FloatCodec.moveNaN(moved, format).equals(this));
        }
        if (isInfinite()) return new Conversion(infinity(target, isNegative()), false);
        if (isHardware(format) && isHardware(target) && mode == NEAREST_EVEN) {
            ApFloat result = target == DOUBLE ? of(hardware()) : of((float) hardware());
            return new Conversion(result, result.hardware() != hardware());
        }
        Exact number = decode(this);
        ApFloat result = encode(target, number, mode);
        return new Conversion(result, !result.isFinite() || decode(result).compareTo(number) != 0);
    }

    /** Rounds to an integer of the given width; empty for a NaN, an infinity or a result that does not fit. */
    public Optional<ApInt> toInteger(int width, boolean signed, Rounding mode) {
        if (!isFinite()) return Optional.empty();
        BigInteger whole = mode == Rounding.TOWARD_ZERO && isHardware(format) && Math.abs(hardware()) < 0x1p63
                ? BigInteger.valueOf((long) hardware())
                : decode(this).roundToUnit(0, mode).inUnits(0);
        boolean fits = signed ? whole.bitLength() < width : whole.signum() >= 0 && whole.bitLength() <= width;
        return fits ? Optional.of(ApInt.of(width, whole)) : Optional.empty();
    }

    /** Truncates to an integer as {@code llvm.fptosi.sat} and {@code llvm.fptoui.sat} do: clamped, and 0 for a NaN. */
    public ApInt toIntegerSaturating(int width, boolean signed) {
        Optional<ApInt> fitting = toInteger(width, signed, Rounding.TOWARD_ZERO);
        if (fitting.isPresent()) return fitting.get();
        if (isNaN()) return ApInt.zero(width);
        ApInt least = signed ? ApInt.signedMin(width) : ApInt.zero(width);
        return isNegative() ? least : least.not();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ApFloat that && format == that.format && low == that.low && high == that.high;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * Long.hashCode(low) + Long.hashCode(high)) + format.precision();
    }

    /** Returns the literal that LLVM prints for this value. */
    @Override
    public String toString() {
        return FloatText.print(this);
    }

    /** Returns the larger double of a {@code ppc_fp128}, and any other value as it is. */
    ApFloat leading() {
        return format == PPC_FP128 ? new ApFloat(DOUBLE, low, 0) : this;
    }

    /** Returns the smaller double of a {@code ppc_fp128}. */
    ApFloat trailing() {
        return new ApFloat(DOUBLE, high, 0);
    }

    int exponentField() {
        if (format == PPC_FP128) return leading().exponentField();
        long shifted = (format.width() <= 64 ? low : high) >>> format.storedSignificandBits();
        return (int) shifted & format.specialExponentField();
    }

    private boolean hasEmptyFraction() {
        if (format == PPC_FP128) return leading().hasEmptyFraction();
        // Without its integer bit, what looks like an x87 infinity is a NaN.
        if (format == X86_FP80) return low == (isFinite() ? 0 : Long.MIN_VALUE);
        if (format == FP128) return (low | high << 16) == 0;
        return low << -format.storedSignificandBits() == 0;
    }

    private ApFloat withQuietBit() {
        int position = FloatCodec.quietBit(format);
        long bit = 1L << position;
        return position < 64 ? new ApFloat(format, low | bit, high) : new ApFloat(format, low, high | bit);
    }

    private ApFloat pickUnlessSignaling(ApFloat other, Order wanted) {
        checkFormat(other);
        if (isSignaling()) return quiet();
        return other.isSignaling() ? other.quiet() : pick(other, wanted, false);
    }

    private ApFloat pick(ApFloat other, Order wanted, boolean nanWins) {
        Order order = other.compare(this);
        if (nanWins) return SoftFloat.firstNaN(this, other);
        if (order == Order.UNORDERED) return isNaN() ? other.quiet() : this;
        if (order == Order.EQUAL && isNegative() != other.isNegative())
            order = isNegative() ? Order.GREATER : Order.LESS;
        return order == wanted ? other : this;
    }

    /** Rounds a number, letting a pair of doubles hold more than 106 bits where it can. */
    private static ApFloat nearest(FloatFormat format, Exact number, Rounding mode) {
        return format == PPC_FP128 ? DoubleDouble.split(number, mode) : encode(format, number, mode);
    }

    /** Checks the formats. The operands that pass cannot give a NaN, whose bits would depend on the processor. */
    private boolean suitsHardware(ApFloat other, Rounding mode) {
        checkFormat(other);
        return isHardware(format) && mode == NEAREST_EVEN && isFinite() && other.isFinite() && !other.isZero();
    }

    private static boolean isHardware(FloatFormat format) {
        return format == DOUBLE || format == FLOAT;
    }

    private double hardware() {
        return format == DOUBLE ? Double.longBitsToDouble(low) : Float.intBitsToFloat((int) low);
    }

    /** A double has over twice a float's precision, so rounding a basic operation twice is harmless. */
    private ApFloat fromHardware(double result) {
        return format == DOUBLE ? of(result) : of((float) result);
    }

    private void checkFormat(ApFloat other) {
        if (format != other.format) {
            throw new IllegalArgumentException(
                    "the operands differ in format: " + format.keyword() + " and " + other.format.keyword());
        }
    }
}
