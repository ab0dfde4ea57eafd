package io.llvmkit.ir.analysis.lattice;

import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.Overflow;

/** Known bits of sums and differences: the carries give the low bits, and bounds that cannot wrap the high ones. */
final class BitSums {
    private BitSums() {}

    static KnownBits sum(KnownBits a, KnownBits b, boolean subtract, boolean nuw, boolean nsw) {
        boolean narrow = a.isNarrowLike(b);
        if (a.isUnknown() && b.isUnknown()) return a;
        // a - b is ~(~a + b), and the one wraps just when the other does.
        KnownBits left = subtract ? a.not() : a;
        KnownBits sum = ripple(left, b, 0, 0);
        if (nuw || nsw) sum = narrow ? narrowWithoutWrap(sum, left, b, nuw, nsw) : withoutWrap(sum, left, b, nuw, nsw);
        return (subtract ? sum.not() : sum).orZeroOnConflict();
    }

    /** Carries only grow with the operands, so a bit is known if its inputs are and the two extreme sums agree on it. */
    static KnownBits ripple(KnownBits a, KnownBits b, int minCarry, int maxCarry) {
        if (a.isNarrowLike(b)) {
            long least = a.one + b.one + minCarry;
            long greatest = ~a.zero + ~b.zero + maxCarry;
            long known = (a.zero | a.one) & (b.zero | b.one) & ~(least ^ greatest);
            return new KnownBits(a.width(), ~least & known, least & known);
        }
        ApInt least = a.unsignedMin().add(b.unsignedMin()).add(minCarry);
        ApInt greatest = a.unsignedMax().add(b.unsignedMax()).add(maxCarry);
        ApInt known = a.zeros()
                .or(a.ones())
                .and(b.zeros().or(b.ones()))
                .and(least.xor(greatest).not());
        return KnownBits.of(least.not().and(known), least.and(known));
    }

    private static KnownBits withoutWrap(KnownBits sum, KnownBits a, KnownBits b, boolean nuw, boolean nsw) {
        KnownBits result = sum;
        if (nuw) result = result.refinedBy(clampedBounds(a, b, false));
        if (nsw) result = result.refinedBy(clampedBounds(a, b, true));
        if (!nuw || !nsw) return result;
        // With both flags nothing carries into the sign bit, so the bits below it do not wrap either.
        KnownBits below = clampedBounds(a.shl(1), b.shl(1), false).extractBits(a.width() - 1, 1);
        return result.refinedBy(below.anyextOrTrunc(a.width()));
    }

    private static KnownBits clampedBounds(KnownBits a, KnownBits b, boolean signed) {
        return signed
                ? KnownBits.between(
                        a.signedMin().saddSat(b.signedMin()), a.signedMax().saddSat(b.signedMax()))
                : KnownBits.between(
                        a.unsignedMin().uaddSat(b.unsignedMin()),
                        a.unsignedMax().uaddSat(b.unsignedMax()));
    }

    /** {@link #withoutWrap} on longs. The bounds are moved to the top of the word, where they overflow with it. */
    private static KnownBits narrowWithoutWrap(KnownBits sum, KnownBits a, KnownBits b, boolean nuw, boolean nsw) {
        int pad = 64 - sum.width();
        long minA = a.one << pad;
        long minB = b.one << pad;
        long maxA = ~a.zero << pad;
        long maxB = ~b.zero << pad;
        long zero = sum.zero;
        long one = sum.one;
        if (nsw) {
            long signA = (minA ^ maxA) & Long.MIN_VALUE;
            long signB = (minB ^ maxB) & Long.MIN_VALUE;
            long least = addSigned(minA ^ signA, minB ^ signB);
            long shared = sharedPrefix(least, addSigned(maxA ^ signA, maxB ^ signB));
            zero |= (~least & shared) >>> pad;
            one |= (least & shared) >>> pad;
        }
        // The second round leaves out the sign bit.
        for (int skip = 0; skip < (!nuw ? 0 : nsw ? 2 : 1); skip++) {
            long least = addUnsigned(minA << skip, minB << skip);
            long shared = sharedPrefix(least, addUnsigned(maxA << skip, maxB << skip));
            zero |= (~least & shared) >>> skip >>> pad;
            one |= (least & shared) >>> skip >>> pad;
        }
        return new KnownBits(sum.width(), zero, one);
    }

    /** Returns the mask of the leading bits in which two words agree. */
    static long sharedPrefix(long first, long second) {
        return first == second ? -1 : ~(-1L >>> Long.numberOfLeadingZeros(first ^ second));
    }

    private static long addSigned(long a, long b) {
        long sum = a + b;
        return ((a ^ sum) & (b ^ sum)) < 0 ? (a >> 63) ^ Long.MAX_VALUE : sum;
    }

    private static long addUnsigned(long a, long b) {
        return Long.compareUnsigned(a + b, a) < 0 ? -1 : a + b;
    }

    static KnownBits saturating(KnownBits a, KnownBits b, boolean subtract, boolean signed) {
        if (subtract) return saturating(a.not(), b, false, signed).not();
        KnownBits bounds = clampedBounds(a, b, signed);
        if (bounds.isConstant()) return bounds;
        KnownBits result = a.add(b, !signed, signed);
        result = withClamp(result, a.min(signed), b.min(signed), signed);
        result = withClamp(result, a.max(signed), b.max(signed), signed);
        return result.refinedBy(bounds);
    }

    private static KnownBits withClamp(KnownBits result, ApInt a, ApInt b, boolean signed) {
        if (!(signed ? Overflow.sadd(a, b) : Overflow.uadd(a, b))) return result;
        return result.commonWith(KnownBits.constant(signed ? a.saddSat(b) : a.uaddSat(b)));
    }

    static KnownBits abs(KnownBits value, boolean minIsPoison) {
        if (value.isNonNegative()) return value;
        KnownBits negative = value.assumeNegative();
        KnownBits negated = KnownBits.constant(ApInt.zero(value.width())).sub(negative);
        if (minIsPoison && negative.signedMin().isSignedMin()) {
            if (negative.isConstant()) return value.assumeNonNegative().orZeroOnConflict();
            ApInt next = negative.signedMin().withBit(negative.minTrailingZeros(), true);
            negated = negated.refinedBy(KnownBits.between(negative.signedMax().negate(), next.negate()));
        }
        return value.isNegative() ? negated : negated.commonWith(value.assumeNonNegative());
    }

    static KnownBits repeated(KnownBits term, int count) {
        if (count < 1) throw new IllegalArgumentException("a sum needs at least one term, not " + count);
        KnownBits sum = term;
        for (int bit = Integer.highestOneBit(count) >> 1; bit > 0; bit >>= 1) {
            sum = sum.add(sum);
            if ((count & bit) != 0) sum = sum.add(term);
        }
        ApInt times = ApInt.of(term.width(), count);
        boolean wraps = times.sextLong() != count
                || Overflow.smul(term.signedMin(), times)
                || Overflow.smul(term.signedMax(), times);
        return wraps
                ? sum
                : sum.refinedBy(KnownBits.between(
                        term.signedMin().mul(times), term.signedMax().mul(times)));
    }
}
