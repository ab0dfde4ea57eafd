package io.llvmkit.ir.analysis.lattice;

import static io.llvmkit.ir.analysis.lattice.ConstantRange.closed;
import static io.llvmkit.ir.analysis.lattice.ConstantRange.empty;

import io.llvmkit.ir.analysis.lattice.ConstantRange.Preference;
import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;

/** Ranges of shifts. An amount of the width or more is poison. */
final class RangeShifts {
    interface Shift {
        ApInt apply(ApInt value, int amount);
    }

    private RangeShifts() {}

    static ConstantRange monotonic(ConstantRange value, ConstantRange amount, boolean signed, Shift shift) {
        int width = value.width();
        return RangeArithmetic.corners(value, valid(amount), signed, (x, n) -> shift.apply(x, n.limitedTo(width)));
    }

    static ConstantRange left(
            ConstantRange value, ConstantRange amount, boolean nuw, boolean nsw, Preference preference) {
        int width = value.width();
        ConstantRange valid = valid(amount);
        if (value.eitherIsEmpty(valid)) return empty(width);
        int least = valid.unsignedMin().limitedTo(width);
        int most = valid.unsignedMax().limitedTo(width);
        if (!nuw && !nsw) return wrapping(value, least, most);
        ConstantRange unsigned = nuw ? upward(value, least, most, 0) : ConstantRange.full(width);
        if (!nsw) return unsigned;
        ConstantRange signed = downward(value.negativePart(), least, most)
                .union(upward(value.nonNegativePart(), least, most, 1), Preference.SIGNED);
        return signed.intersect(unsigned, preference);
    }

    /** Returns the amounts that are not poison, as a range that does not wrap. */
    static ConstantRange valid(ConstantRange amount) {
        int width = amount.width();
        return amount.intersect(closed(ApInt.zero(width), ApInt.of(width, width - 1)), Preference.UNSIGNED);
    }

    private static ConstantRange wrapping(ConstantRange value, int least, int most) {
        if (most == 0) return value;
        ConstantRange multiples =
                closed(ApInt.zero(value.width()), ApInt.allOnes(value.width()).shl(least));
        if (value.isFull()) return multiples;
        BigInteger first = BigInteger.ONE.shiftLeft(least);
        BigInteger last = BigInteger.ONE.shiftLeft(most);
        return RangeArithmetic.wrappedProduct(value, false, first, last)
                .intersect(RangeArithmetic.wrappedProduct(value, true, first, last))
                .intersect(multiples);
    }

    /** Shifts unsigned values so that no set bit is lost or enters the top {@code reserved} bits. */
    private static ConstantRange upward(ConstantRange value, int least, int most, int reserved) {
        if (value.isEmpty()) return value;
        ApInt first = value.unsignedMin();
        ApInt last = value.unsignedMax();
        int farthest = Math.min(most, first.countLeadingZeros() - reserved);
        if (least > farthest) return empty(value.width());
        // The greatest result is the last value shifted as far as it goes, or a run of ones shifted one further.
        int room = Math.min(farthest, last.countLeadingZeros() - reserved);
        ApInt greatest = room >= least ? last.shl(room) : first.shl(least);
        if (room < farthest) {
            int further = Math.max(least, room + 1);
            greatest = greatest.umax(
                    ApInt.allOnes(value.width()).lshr(reserved + further).shl(further));
        }
        return closed(first.shl(least), greatest);
    }

    /** Shifts negative values so that they stay negative and lose only ones. */
    private static ConstantRange downward(ConstantRange value, int least, int most) {
        if (value.isEmpty()) return value;
        int farthest = Math.min(most, value.signedMax().signBits() - 1);
        if (least > farthest) return empty(value.width());
        return closed(value.signedMin().sshlSat(farthest), value.signedMax().shl(least));
    }
}
