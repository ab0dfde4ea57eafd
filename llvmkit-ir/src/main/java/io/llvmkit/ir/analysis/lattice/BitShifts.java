package io.llvmkit.ir.analysis.lattice;

import io.llvmkit.support.number.ApInt;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Known bits of shifts: what the shifts by every possible amount have in common. */
final class BitShifts {
    /** Trying each amount is quadratic in the width. Past this many, only the bits shifted in are kept. */
    private static final int MAX_AMOUNTS = 1024;

    private BitShifts() {}

    static KnownBits left(KnownBits value, KnownBits amount, boolean nuw, boolean nsw, boolean nonZero) {
        int least = least(value, amount, nonZero);
        int most = most(amount);
        if (nuw) most = Math.min(most, value.maxLeadingZeros());
        if (least > most) return poison(value);
        if (least == most) {
            KnownBits only = leftBy(value, least, nuw, nsw);
            return only == null ? poison(value) : only;
        }
        if (most - least > MAX_AMOUNTS || (value.isUnknown() && !(nuw && nsw))) {
            return KnownBits.unknown(value.width()).shl(Math.min(least + value.minTrailingZeros(), value.width() - 1));
        }
        return overAmounts(amount, least, most, n -> leftBy(value, n, nuw, nsw));
    }

    static KnownBits right(KnownBits value, KnownBits amount, boolean arithmetic, boolean exact, boolean nonZero) {
        int least = least(value, amount, nonZero);
        int most = most(amount);
        if (exact) most = Math.min(most, value.maxTrailingZeros());
        if (least > most) return poison(value);
        if (least == most) return rightBy(value, least, arithmetic);
        if (most - least > MAX_AMOUNTS || value.isUnknown()) {
            KnownBits sign = value.extractBits(1, value.width() - 1);
            boolean keepsSign = arithmetic || sign.isZero();
            KnownBits rest = KnownBits.unknown(value.width());
            return rightBy(keepsSign ? rest.insertBits(sign, value.width() - 1) : rest, least, arithmetic);
        }
        return overAmounts(amount, least, most, n -> rightBy(value, n, arithmetic));
    }

    /** Returns null if the flags rule this amount out. */
    private static @Nullable KnownBits leftBy(KnownBits value, int amount, boolean nuw, boolean nsw) {
        KnownBits shifted = value.shl(amount);
        if (!nsw) return shifted;
        // The bits shifted out all equal the new sign bit.
        boolean mayBeNonNegative = value.maxLeadingZeros() > amount;
        boolean mayBeNegative = value.maxLeadingOnes() > amount && !(nuw && amount > 0);
        if (mayBeNegative) return mayBeNonNegative ? shifted : shifted.assumeNegative();
        return mayBeNonNegative ? shifted.assumeNonNegative() : null;
    }

    private static KnownBits rightBy(KnownBits value, int amount, boolean arithmetic) {
        return arithmetic ? value.ashr(amount) : value.lshr(amount);
    }

    private static KnownBits overAmounts(
            KnownBits amount, int least, int most, IntFunction<@Nullable KnownBits> shift) {
        long zeros = amount.zeros().zextLong();
        long ones = amount.ones().zextLong();
        KnownBits common = null;
        for (int n = least; n <= most && (common == null || !common.isUnknown()); n++) {
            KnownBits shifted = (n & zeros) == 0 && (n & ones) == ones ? shift.apply(n) : null;
            if (shifted != null) common = common == null ? shifted : common.commonWith(shifted);
        }
        return common == null ? poison(amount) : common;
    }

    private static int least(KnownBits value, KnownBits amount, boolean nonZero) {
        int width = Widths.common(value.width(), amount.width());
        int least = amount.unsignedMin().limitedTo(width);
        if (least > 0 || !nonZero) return least;
        return amount.minTrailingZeros() > 30 || amount.isZero() ? width : 1 << amount.minTrailingZeros();
    }

    /** An amount of the width or more is poison, so its high bits count as zero. */
    private static int most(KnownBits amount) {
        int limit = amount.width() - 1;
        int usable = (int) ~amount.zeros().sextLong() & (Math.max(1, 2 * Integer.highestOneBit(limit)) - 1);
        return Math.min(usable, limit);
    }

    private static KnownBits poison(KnownBits like) {
        return KnownBits.constant(ApInt.zero(like.width()));
    }
}
