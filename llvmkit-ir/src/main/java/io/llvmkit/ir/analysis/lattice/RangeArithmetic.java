package io.llvmkit.ir.analysis.lattice;

import static io.llvmkit.ir.analysis.lattice.ConstantRange.closed;
import static io.llvmkit.ir.analysis.lattice.ConstantRange.empty;

import io.llvmkit.ir.analysis.lattice.ConstantRange.Preference;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.Overflow;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;

/** Ranges of sums, products, quotients and remainders. */
final class RangeArithmetic {
    private RangeArithmetic() {}

    /** Returns the range of an operation that is monotonic in each operand, so that its extremes lie at the corners. */
    static ConstantRange corners(ConstantRange a, ConstantRange b, boolean signed, BinaryOperator<ApInt> operation) {
        if (a.eitherIsEmpty(b)) return empty(a.width());
        ApInt p = operation.apply(a.least(signed), b.least(signed));
        ApInt q = operation.apply(a.least(signed), b.greatest(signed));
        ApInt r = operation.apply(a.greatest(signed), b.least(signed));
        ApInt s = operation.apply(a.greatest(signed), b.greatest(signed));
        if (signed) return closed(p.smin(q).smin(r).smin(s), p.smax(q).smax(r).smax(s));
        return closed(p.umin(q).umin(r).umin(s), p.umax(q).umax(r).umax(s));
    }

    static ConstantRange add(ConstantRange a, ConstantRange b, boolean nuw, boolean nsw, Preference preference) {
        ConstantRange sum = a.add(b);
        if (!nuw) return nsw ? sum.intersect(a.addSat(b, true), preference) : sum;
        if (RangeOverflow.ofAdd(a, b, false) == RangeOverflow.ALWAYS_HIGH) return empty(a.width());
        ConstantRange unsigned = a.addSat(b, false);
        return nsw ? intersect(sum, unsigned, a.addSat(b, true), preference) : sum.intersect(unsigned, preference);
    }

    /** Intersects three ranges at once. Two at a time, the first cover could give up a gap that the third widens. */
    private static ConstantRange intersect(ConstantRange a, ConstantRange b, ConstantRange c, Preference preference) {
        List<ConstantRange> runs = overlaps(overlaps(a.unsignedParts(), b), c);
        if (runs.isEmpty()) return empty(a.width());
        ConstantRange best =
                closed(runs.get(0).unsignedMin(), runs.get(runs.size() - 1).unsignedMax());
        for (int i = 1; i < runs.size(); i++) {
            best = ConstantRange.preferred(
                    ConstantRange.nonEmpty(runs.get(i).lower(), runs.get(i - 1).upper()), best, preference);
        }
        return best;
    }

    /** Takes and returns separate runs in rising unsigned order. */
    private static List<ConstantRange> overlaps(List<ConstantRange> runs, ConstantRange range) {
        List<ConstantRange> overlaps = new ArrayList<>();
        for (ConstantRange run : runs) {
            for (ConstantRange part : range.unsignedParts())
                overlaps.addAll(run.intersect(part).unsignedParts());
        }
        return overlaps;
    }

    static ConstantRange mul(ConstantRange a, ConstantRange b) {
        if (a.eitherIsEmpty(b)) return empty(a.width());
        if (isUnit(b)) return b.lower().isOne() ? a : a.negate();
        if (isUnit(a)) return mul(b, a);
        if (!Overflow.umul(a.unsignedMax(), b.unsignedMax())) {
            ConstantRange exact =
                    closed(a.unsignedMin().mul(b.unsignedMin()), a.unsignedMax().mul(b.unsignedMax()));
            if (exact.isAllNonNegative()) return exact;
        }
        if (a.isFull() || b.isFull()) return ConstantRange.full(a.width());
        ConstantRange unsigned = wrappedProduct(
                a,
                false,
                b.unsignedMin().toUnsignedBigInteger(),
                b.unsignedMax().toUnsignedBigInteger());
        return unsigned.intersect(wrappedProduct(
                a, true, b.signedMin().toSignedBigInteger(), b.signedMax().toSignedBigInteger()));
    }

    static ConstantRange mul(ConstantRange a, ConstantRange b, boolean nuw, boolean nsw, Preference preference) {
        ConstantRange product = mul(a, b);
        if (nsw) product = product.intersect(a.mulSat(b, true), preference);
        if (nuw) product = product.intersect(a.mulSat(b, false), preference);
        // With both flags, a negative factor allows the other only 0 or 1.
        return nuw && nsw && (exceedsOne(a) || exceedsOne(b)) ? product.nonNegativePart() : product;
    }

    /** Multiplies without limit by the factors from {@code least} to {@code greatest}, then wraps. */
    static ConstantRange wrappedProduct(ConstantRange a, boolean signed, BigInteger least, BigInteger greatest) {
        BigInteger first = a.least(signed).toBigInteger(signed);
        BigInteger last = a.greatest(signed).toBigInteger(signed);
        BigInteger p = first.multiply(least);
        BigInteger q = first.multiply(greatest);
        BigInteger r = last.multiply(least);
        BigInteger s = last.multiply(greatest);
        BigInteger min = p.min(q).min(r).min(s);
        BigInteger max = p.max(q).max(r).max(s);
        if (max.subtract(min).bitLength() > a.width()) return ConstantRange.full(a.width());
        return closed(ApInt.of(a.width(), min), ApInt.of(a.width(), max));
    }

    /** Division is monotonic while neither operand changes sign. */
    static ConstantRange sdiv(ConstantRange a, ConstantRange b) {
        ConstantRange negativeA = a.negativePart();
        ConstantRange negativeB = b.negativePart();
        ConstantRange positiveA = a.positivePart();
        ConstantRange positiveB = b.positivePart();
        // The least value divided by -1 is undefined: leave out the one, then the other.
        ConstantRange bothNegative = quotients(negativesBut(a, ApInt.signedMin(a.width())), negativeB)
                .union(quotients(negativeA, negativesBut(b, ApInt.allOnes(a.width()))), Preference.SIGNED);
        ConstantRange up = quotients(positiveA, positiveB).union(bothNegative, Preference.SIGNED);
        ConstantRange down = quotients(positiveA, negativeB).union(quotients(negativeA, positiveB), Preference.SIGNED);
        ConstantRange result = down.union(up, Preference.SIGNED);
        ApInt zero = ApInt.zero(a.width());
        return a.contains(zero) && !b.withoutZero().isEmpty() ? result.union(ConstantRange.of(zero)) : result;
    }

    private static ConstantRange negativesBut(ConstantRange range, ApInt end) {
        ConstantRange wanted = ConstantRange.full(range.width()).negativePart().difference(ConstantRange.of(end));
        return range.intersect(wanted, Preference.SIGNED);
    }

    private static ConstantRange quotients(ConstantRange a, ConstantRange b) {
        return corners(a, b, true, ApInt::sdiv);
    }

    /** Takes divisors without zero. */
    static ConstantRange urem(ConstantRange a, ConstantRange b) {
        if (a.eitherIsEmpty(b)) return empty(a.width());
        ApInt first = a.unsignedMin();
        ApInt last = a.unsignedMax();
        if (last.ult(b.unsignedMin())) return a;
        if (b.isSingleElement() && first.udiv(b.lower()).equals(last.udiv(b.lower()))) {
            return closed(first.urem(b.lower()), last.urem(b.lower()));
        }
        return closed(ApInt.zero(a.width()), last.umin(b.unsignedMax().add(-1)));
    }

    /** The remainder of the magnitudes, with the sign of the dividend. */
    static ConstantRange srem(ConstantRange a, ConstantRange b) {
        ConstantRange divisors = b.abs(false).withoutZero();
        ConstantRange negative = urem(a.negativePart().negate(), divisors).negate();
        return negative.union(urem(a.nonNegativePart(), divisors), Preference.SIGNED);
    }

    private static boolean isUnit(ConstantRange range) {
        return range.isSingleElement() && range.lower().abs().isOne();
    }

    private static boolean exceedsOne(ConstantRange range) {
        return range.signedMin().isPositive() && !range.signedMin().isOne();
    }
}
