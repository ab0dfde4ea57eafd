package io.llvmkit.ir.analysis.lattice;

import io.llvmkit.ir.analysis.lattice.ConstantRange.Preference;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.Overflow;

/** Known bits of products, quotients and remainders: powers of two give the low bits, and ranges the high ones. */
final class BitProducts {
    private BitProducts() {}

    static KnownBits product(KnownBits a, KnownBits b, boolean nuw, boolean nsw) {
        KnownBits result = a.isNarrowLike(b) ? narrowProduct(a, b, nuw) : wideProduct(a, b, nuw);
        if (isPowerOfTwo(b)) result = result.refinedBy(a.shl(b.minTrailingZeros()));
        else if (isPowerOfTwo(a)) result = result.refinedBy(b.shl(a.minTrailingZeros()));
        if (result.isSignUnknown() && nsw) result = withSign(result, a, b, nuw);
        if ((a.isNegative() || b.isNegative()) && !a.isSignUnknown() && !b.isSignUnknown()) {
            result = result.refinedBy(range(a, true)
                    .mul(range(b, true), false, nsw, Preference.SIGNED)
                    .toKnownBits());
        }
        return result.orZeroOnConflict();
    }

    /** The low bits of the product depend only on low bits of the factors, and trailing zeros add to their number. */
    private static KnownBits wideProduct(KnownBits a, KnownBits b, boolean nuw) {
        int exact = Math.min(
                a.zeros().or(a.ones()).countTrailingOnes() + b.minTrailingZeros(),
                b.zeros().or(b.ones()).countTrailingOnes() + a.minTrailingZeros());
        KnownBits low = lowBits(KnownBits.constant(a.ones().mul(b.ones())), exact);
        if (!nuw && Overflow.umul(a.unsignedMax(), b.unsignedMax())) return low;
        return low.refinedBy(
                KnownBits.between(a.ones().umulSat(b.ones()), a.unsignedMax().umulSat(b.unsignedMax())));
    }

    /** {@link #wideProduct} on longs. */
    private static KnownBits narrowProduct(KnownBits a, KnownBits b, boolean nuw) {
        int exact = Math.min(
                Long.numberOfTrailingZeros(~(a.zero | a.one)) + b.minTrailingZeros(),
                Long.numberOfTrailingZeros(~(b.zero | b.one)) + a.minTrailingZeros());
        long known = exact >= 64 ? -1 : ~(-1L << exact);
        long limit = -1L >>> -a.width();
        long least = a.one * b.one;
        long maxA = a.zero ^ limit;
        long maxB = b.zero ^ limit;
        if (fits(maxA, maxB, limit)) known |= BitSums.sharedPrefix(least, maxA * maxB);
        else if (nuw && fits(a.one, b.one, limit)) known |= BitSums.sharedPrefix(least, limit);
        return new KnownBits(a.width(), ~least & known, least & known);
    }

    private static boolean fits(long a, long b, long limit) {
        long high = Math.multiplyHigh(a, b) + ((a >> 63) & b) + ((b >> 63) & a);
        return high == 0 && ((a * b) & ~limit) == 0;
    }

    /** Adds what {@code nsw} says of the sign. With {@code nuw} too, a negative factor allows the other only 0 or 1. */
    private static KnownBits withSign(KnownBits product, KnownBits a, KnownBits b, boolean nuw) {
        boolean nonNegative = (a.isNonNegative() && b.isNonNegative()) || (nuw && (exceedsOne(a) || exceedsOne(b)));
        return nonNegative ? product.assumeNonNegative() : product;
    }

    private static boolean exceedsOne(KnownBits value) {
        return value.isNonNegative() && value.maxLeadingZeros() < value.width() - 1;
    }

    /** For {@code x = y * 2^t}, the square is {@code y^2 * 4^t}, and {@code y^2} is 0 modulo 4 or 1 modulo 8. */
    static KnownBits square(KnownBits value, boolean nuw, boolean nsw) {
        int twos = value.minTrailingZeros();
        ApInt zeros = ApInt.of(value.width(), twos == value.maxTrailingZeros() ? 0b110 : 0b010)
                .shl(2 * twos);
        KnownBits result = product(value, value, nuw, nsw).refinedBy(KnownBits.of(zeros, ApInt.zero(value.width())));
        return (nsw ? result.assumeNonNegative() : result).orZeroOnConflict();
    }

    static KnownBits quotient(KnownBits a, KnownBits b, boolean signed, boolean exact) {
        if (signed && a.isNonNegative() && b.isNonNegative()) return quotient(a, b, false, exact);
        int width = Widths.common(a.width(), b.width());
        if (a.isZero() || b.isZero()) return KnownBits.constant(ApInt.zero(width));
        if (isPowerOfTwo(b) && !(signed && b.isNegative()) && (!signed || exact)) {
            int shift = b.minTrailingZeros();
            KnownBits shifted = signed ? a.ashr(shift) : a.lshr(shift);
            return exact && shift > a.maxTrailingZeros() ? KnownBits.constant(ApInt.zero(width)) : shifted;
        }
        KnownBits result = KnownBits.unknown(width);
        if (!signed || !a.isSignUnknown()) {
            ConstantRange range = signed
                    ? range(a, true).sdiv(range(b, true))
                    : range(a, false).udiv(range(b, false));
            result = bits(exact && a.isNonZero() ? range.withoutZero() : range);
        }
        return (exact ? result.refinedBy(exactLowBits(a, b)) : result).orZeroOnConflict();
    }

    /** In an exact division the trailing zeros subtract. */
    private static KnownBits exactLowBits(KnownBits a, KnownBits b) {
        int width = a.width();
        int most = a.maxTrailingZeros() - b.minTrailingZeros();
        if (most < 0) return KnownBits.conflict(width);
        int fewest = Math.max(0, a.minTrailingZeros() - b.maxTrailingZeros());
        boolean pinned = fewest == most && a.isNonZero();
        return lowBits(KnownBits.constant(ApInt.one(width).shl(fewest)), pinned ? fewest + 1 : fewest);
    }

    /** Taking away multiples of the divisor leaves alone as many low bits as it has trailing zeros. */
    static KnownBits remainder(KnownBits a, KnownBits b, boolean signed) {
        if (signed && a.isNonNegative() && b.isNonNegative()) return remainder(a, b, false);
        int width = Widths.common(a.width(), b.width());
        if (b.isZero()) return KnownBits.unknown(width);
        KnownBits low = lowBits(a, b.minTrailingZeros());
        if (isPowerOfTwo(b) && a.minTrailingZeros() >= b.minTrailingZeros())
            return KnownBits.constant(ApInt.zero(width));
        if (signed && a.isSignUnknown()) return low;
        ConstantRange range =
                signed ? range(a, true).srem(range(b, true)) : range(a, false).urem(range(b, false));
        return low.refinedBy(bits(low.isNonZero() ? range.withoutZero() : range))
                .orZeroOnConflict();
    }

    private static KnownBits lowBits(KnownBits value, int count) {
        if (count >= value.width()) return value;
        return count == 0
                ? KnownBits.unknown(value.width())
                : value.trunc(count).anyextOrTrunc(value.width());
    }

    private static KnownBits bits(ConstantRange range) {
        return range.isEmpty() ? KnownBits.constant(ApInt.zero(range.width())) : range.toKnownBits();
    }

    private static ConstantRange range(KnownBits value, boolean signed) {
        return ConstantRange.of(value, signed);
    }

    private static boolean isPowerOfTwo(KnownBits value) {
        return value.isConstant() && value.minTrailingZeros() + value.minLeadingZeros() == value.width() - 1;
    }
}
