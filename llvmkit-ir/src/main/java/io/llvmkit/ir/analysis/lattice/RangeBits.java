package io.llvmkit.ir.analysis.lattice;

import static io.llvmkit.ir.analysis.lattice.ConstantRange.closed;

import io.llvmkit.ir.analysis.lattice.ConstantRange.Preference;
import io.llvmkit.support.number.ApInt;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/**
 * Ranges of bitwise operations and bit counts, worked out on parts that do not wrap.
 *
 * <p>The bounds of the logical operations are exact. They follow Warren, "Hacker's Delight", section 4-3.
 */
final class RangeBits {
    private RangeBits() {}

    static ConstantRange or(ConstantRange a, ConstantRange b) {
        return overPairs(a, b, (x, y) -> closed(leastOr(x, y), greatestOr(x, y)));
    }

    static ConstantRange xor(ConstantRange a, ConstantRange b) {
        return overPairs(
                a, b, (x, y) -> closed(leastXor(x, y), leastXor(x, y.not()).not()));
    }

    /** Where one lower bound has a one, the other operand may rise to it for free, which clears its bits below. */
    private static ApInt leastOr(ConstantRange a, ConstantRange b) {
        ApInt x = a.unsignedMin();
        ApInt y = b.unsignedMin();
        int raiseX = x.not().and(y).and(varying(a)).activeBits();
        int raiseY = y.not().and(x).and(varying(b)).activeBits();
        return raiseX > raiseY
                ? x.lshr(raiseX).shl(raiseX).or(y)
                : y.lshr(raiseY).shl(raiseY).or(x);
    }

    /** Where both upper bounds have a one, either operand may give it up for all the bits below. */
    private static ApInt greatestOr(ConstantRange a, ConstantRange b) {
        ApInt x = a.unsignedMax();
        ApInt y = b.unsignedMax();
        int filled = x.and(y).and(varying(a).or(varying(b))).activeBits();
        return x.or(y).or(ApInt.lowBitsSet(a.width(), filled));
    }

    /** {@code x ^ y} is {@code (x & ~y) | (~x & y)}, and the two sides reach their least values together. */
    private static ApInt leastXor(ConstantRange a, ConstantRange b) {
        return greatestOr(a.not(), b).and(greatestOr(a, b.not())).not();
    }

    /** Returns the mask of the bits below those that all values share. */
    private static ApInt varying(ConstantRange part) {
        return ApInt.lowBitsSet(part.width(), varyingCount(part));
    }

    private static int varyingCount(ConstantRange part) {
        return part.unsignedMin().xor(part.unsignedMax()).activeBits();
    }

    private static ConstantRange overPairs(ConstantRange a, ConstantRange b, BinaryOperator<ConstantRange> bounds) {
        ConstantRange result = ConstantRange.empty(Widths.common(a.width(), b.width()));
        for (ConstantRange x : a.unsignedParts()) {
            for (ConstantRange y : b.unsignedParts()) result = result.union(bounds.apply(x, y), Preference.UNSIGNED);
        }
        return result;
    }

    static ConstantRange overParts(ConstantRange range, boolean skipZero, UnaryOperator<ConstantRange> counts) {
        ConstantRange result = ConstantRange.empty(range.width());
        for (ConstantRange whole : range.unsignedParts()) {
            ConstantRange part = skipZero ? whole.withoutZero() : whole;
            if (!part.isEmpty()) result = result.union(counts.apply(part), Preference.UNSIGNED);
        }
        return result;
    }

    static ConstantRange leadingZeros(ConstantRange part) {
        return counts(
                part, part.unsignedMax().countLeadingZeros(), part.unsignedMin().countLeadingZeros());
    }

    static ConstantRange trailingZeros(ConstantRange part) {
        int first = part.unsignedMin().countTrailingZeros();
        return part.isSingleElement()
                ? counts(part, first, first)
                : counts(part, 0, Math.max(first, varyingCount(part) - 1));
    }

    /** The varying bits take the values 10...0 and 01...1, and all zeros or all ones only at the bounds. */
    static ConstantRange popCounts(ConstantRange part) {
        int varying = varyingCount(part);
        int shared = part.unsignedMin().lshr(varying).popCount();
        int fewest = part.unsignedMin().countTrailingZeros() >= varying ? 0 : 1;
        int most = part.unsignedMax().countTrailingOnes() >= varying ? varying : varying - 1;
        return counts(part, shared + fewest, shared + most);
    }

    private static ConstantRange counts(ConstantRange like, int fewest, int most) {
        return closed(ApInt.of(like.width(), fewest), ApInt.of(like.width(), most));
    }
}
