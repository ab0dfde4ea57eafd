package io.llvmkit.ir.analysis.lattice;

import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.support.number.ApInt;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which bits of an integer are known to be zero, and which to be one. Immutable.
 *
 * <p>An operation describes every result that it can give for operands that match, leaving out those that are poison or
 * undefined. If there are none, any answer is right; zero is the usual one. A bit known to be both zero and one is a
 * {@linkplain #hasConflict conflict}: no value matches, as in dead code. Arithmetic on it gives meaningless bits.
 * Operands of different widths are refused with an {@link IllegalArgumentException}.
 */
public final class KnownBits {
    private final int width;
    /** The masks up to 64 bits, zero-extended. Most operations on them allocate only their result. */
    final long zero;

    final long one;
    /** The masks, present exactly when the width is over 64. */
    private final @Nullable ApInt wideZero;

    private final @Nullable ApInt wideOne;

    /** Takes a width of at most 64, and ignores the bits above it. */
    KnownBits(int width, long zero, long one) {
        this(width, zero & (-1L >>> -width), one & (-1L >>> -width), null, null);
    }

    private KnownBits(int width, long zero, long one, @Nullable ApInt wideZero, @Nullable ApInt wideOne) {
        this.width = width;
        this.zero = zero;
        this.one = one;
        this.wideZero = wideZero;
        this.wideOne = wideOne;
    }

    /** Returns the knowledge that the bits set in {@code zeros} are zero and those set in {@code ones} are one. */
    public static KnownBits of(ApInt zeros, ApInt ones) {
        int width = Widths.common(zeros.width(), ones.width());
        if (width <= 64) return new KnownBits(width, zeros.sextLong(), ones.sextLong());
        return new KnownBits(width, 0, 0, zeros, ones);
    }

    /** Returns no knowledge. */
    public static KnownBits unknown(int width) {
        return width >= 1 && width <= 64 ? new KnownBits(width, 0, 0) : of(ApInt.zero(width), ApInt.zero(width));
    }

    /** Returns full knowledge of a value. */
    public static KnownBits constant(ApInt value) {
        if (value.width() <= 64) return new KnownBits(value.width(), ~value.sextLong(), value.sextLong());
        return of(value.not(), value);
    }

    /** Returns a conflict in every bit, which {@link #commonWith} leaves no trace of. */
    public static KnownBits conflict(int width) {
        return of(ApInt.allOnes(width), ApInt.allOnes(width));
    }

    /** Returns the leading bits shared by all values between two bounds, inclusive, in signed or unsigned order. */
    public static KnownBits between(ApInt min, ApInt max) {
        ApInt shared = ApInt.highBitsSet(min.width(), min.xor(max).countLeadingZeros());
        return of(min.not().and(shared), min.and(shared));
    }

    /** Returns the number of bits. */
    public int width() {
        return width;
    }

    /** Returns the mask of the bits known to be zero. */
    public ApInt zeros() {
        return wideZero != null ? wideZero : ApInt.of(width, zero);
    }

    /** Returns the mask of the bits known to be one: the value itself, if it {@link #isConstant}. */
    public ApInt ones() {
        return wideOne != null ? wideOne : ApInt.of(width, one);
    }

    /** Returns whether a value matches every known bit. */
    public boolean contains(ApInt value) {
        return !zeros().intersects(value) && ones().isSubsetOf(value);
    }

    /** Returns whether some bit is known to be both zero and one. */
    public boolean hasConflict() {
        return isNarrow() ? (zero & one) != 0 : zeros().intersects(ones());
    }

    /** Returns whether no bit is known. */
    public boolean isUnknown() {
        return isNarrow() ? (zero | one) == 0 : zeros().isZero() && ones().isZero();
    }

    /** Returns whether exactly one value matches. */
    public boolean isConstant() {
        return isNarrow() ? (zero ^ one) == -1L >>> -width : zeros().xor(ones()).isAllOnes();
    }

    /** Returns whether every bit is known to be zero. */
    public boolean isZero() {
        return minTrailingZeros() == width;
    }

    /** Returns whether every bit is known to be one. */
    public boolean isAllOnes() {
        return minTrailingOnes() == width;
    }

    /** Returns whether some bit is known to be one. */
    public boolean isNonZero() {
        return isNarrow() ? one != 0 : !ones().isZero();
    }

    /** Returns whether the sign bit is known to be one. */
    public boolean isNegative() {
        return isNarrow() ? one << -width < 0 : ones().isNegative();
    }

    /** Returns whether the sign bit is known to be zero. */
    public boolean isNonNegative() {
        return isNarrow() ? zero << -width < 0 : zeros().isNegative();
    }

    /** Returns whether the sign bit is unknown. */
    public boolean isSignUnknown() {
        return !isNegative() && !isNonNegative();
    }

    /** Returns whether the signed value is known to be above zero. */
    public boolean isPositive() {
        return isNonNegative() && isNonZero();
    }

    /** Returns whether the signed value is known to be at most zero. */
    public boolean isNonPositive() {
        return !signedMax().isPositive();
    }

    /** Returns the least matching value, unsigned. */
    public ApInt unsignedMin() {
        return ones();
    }

    /** Returns the greatest matching value, unsigned. */
    public ApInt unsignedMax() {
        return zeros().not();
    }

    /** Returns the least matching value, signed. */
    public ApInt signedMin() {
        return unsignedMin().withBit(width - 1, !isNonNegative());
    }

    /** Returns the greatest matching value, signed. */
    public ApInt signedMax() {
        return unsignedMax().withBit(width - 1, isNegative());
    }

    /** Returns the fewest trailing zeros of a matching value. */
    public int minTrailingZeros() {
        return isNarrow() ? Long.numberOfTrailingZeros(~zero) : zeros().countTrailingOnes();
    }

    /** Returns the most trailing zeros of a matching value. */
    public int maxTrailingZeros() {
        return isNarrow() ? Math.min(width, Long.numberOfTrailingZeros(one)) : ones().countTrailingZeros();
    }

    /** Returns the fewest leading zeros of a matching value. */
    public int minLeadingZeros() {
        return isNarrow() ? Long.numberOfLeadingZeros(~(zero << -width)) : zeros().countLeadingOnes();
    }

    /** Returns the most leading zeros of a matching value. */
    public int maxLeadingZeros() {
        return isNarrow() ? Long.numberOfLeadingZeros(one) - (64 - width) : ones().countLeadingZeros();
    }

    /** Returns the fewest trailing ones of a matching value. */
    public int minTrailingOnes() {
        return not().minTrailingZeros();
    }

    /** Returns the most trailing ones of a matching value. */
    public int maxTrailingOnes() {
        return not().maxTrailingZeros();
    }

    /** Returns the fewest leading ones of a matching value. */
    public int minLeadingOnes() {
        return not().minLeadingZeros();
    }

    /** Returns the most leading ones of a matching value. */
    public int maxLeadingOnes() {
        return not().maxLeadingZeros();
    }

    /** Returns the fewest top bits that equal the sign bit, itself included. */
    public int minSignBits() {
        return Math.max(1, isNegative() ? minLeadingOnes() : minLeadingZeros());
    }

    /** Returns how many bits hold any matching value as signed. */
    public int maxSignificantBits() {
        return width - minSignBits() + 1;
    }

    /** Returns how many bits hold any matching value as unsigned. */
    public int maxActiveBits() {
        return width - minLeadingZeros();
    }

    /** Returns the fewest set bits of a matching value. */
    public int minPopCount() {
        return ones().popCount();
    }

    /** Returns the most set bits of a matching value. */
    public int maxPopCount() {
        return width - zeros().popCount();
    }

    /** Returns whether no bit can be set in both values. */
    public boolean isDisjointFrom(KnownBits other) {
        return and(other).isZero();
    }

    /** Returns whether the comparison holds for all matching values. To learn if it never does, ask its inverse. */
    public boolean alwaysHolds(IntPredicate predicate, KnownBits other) {
        return switch (predicate) {
            case EQ -> xor(other).isZero();
            case NE -> xor(other).isNonZero();
            case ULT, ULE -> predicate.holdsFor(unsignedMax().compareUnsigned(other.unsignedMin()));
            case SLT, SLE -> predicate.holdsFor(signedMax().compareSigned(other.signedMin()));
            case UGT, UGE, SGT, SGE -> other.alwaysHolds(predicate.swapped(), this);
        };
    }

    /** Returns what both know: the bits of a value that matches this or {@code other}, as at a phi or select. */
    public KnownBits commonWith(KnownBits other) {
        if (isNarrowLike(other)) return new KnownBits(width, zero & other.zero, one & other.one);
        return of(zeros().and(other.zeros()), ones().and(other.ones()));
    }

    /** Returns what either knows: the bits of a value that matches both. They may conflict. */
    public KnownBits refinedBy(KnownBits other) {
        if (isNarrowLike(other)) return new KnownBits(width, zero | other.zero, one | other.one);
        return of(zeros().or(other.zeros()), ones().or(other.ones()));
    }

    /** Adds the fact that the sign bit is one. */
    public KnownBits assumeNegative() {
        if (isNarrow()) return new KnownBits(width, zero, one | 1L << (width - 1));
        return of(zeros(), ones().withBit(width - 1, true));
    }

    /** Adds the fact that the sign bit is zero. */
    public KnownBits assumeNonNegative() {
        return not().assumeNegative().not();
    }

    /** Adds the fact that the unsigned value is at least {@code bound}. */
    public KnownBits assumeAtLeast(ApInt bound) {
        // Down to the first bit where the value could get ahead of the bound, it must keep up with it.
        ApInt forced = ApInt.highBitsSet(width, zeros().or(bound).countLeadingOnes());
        return of(zeros(), ones().or(bound.and(forced)));
    }

    /** Keeps the low {@code newWidth} bits, which must be at most the width. */
    public KnownBits trunc(int newWidth) {
        return anyextOrTrunc(Widths.narrowed(width, newWidth));
    }

    /** Widens with zeros. */
    public KnownBits zext(int newWidth) {
        return zextOrTrunc(Widths.widened(width, newWidth));
    }

    /** Widens with the sign. */
    public KnownBits sext(int newWidth) {
        return sextOrTrunc(Widths.widened(width, newWidth));
    }

    /** Widens with unknown bits, or truncates. */
    public KnownBits anyextOrTrunc(int newWidth) {
        if (staysNarrow(newWidth)) return new KnownBits(newWidth, zero, one);
        return of(zeros().zextOrTrunc(newWidth), ones().zextOrTrunc(newWidth));
    }

    /** Widens with zeros, or truncates. */
    public KnownBits zextOrTrunc(int newWidth) {
        if (staysNarrow(newWidth)) return new KnownBits(newWidth, zero | ~(-1L >>> -width), one);
        return of(unsignedMax().zextOrTrunc(newWidth).not(), ones().zextOrTrunc(newWidth));
    }

    /** Widens with the sign, or truncates. */
    public KnownBits sextOrTrunc(int newWidth) {
        if (staysNarrow(newWidth)) return new KnownBits(newWidth, signExtended(zero), signExtended(one));
        return of(zeros().sextOrTrunc(newWidth), ones().sextOrTrunc(newWidth));
    }

    /** Extends the sign of the low {@code count} bits over the rest. */
    public KnownBits sextInPlace(int count) {
        return trunc(count).sext(width);
    }

    /** Returns the {@code count} bits from bit {@code position} up. */
    public KnownBits extractBits(int count, int position) {
        return of(zeros().extractBits(count, position), ones().extractBits(count, position));
    }

    /** Replaces the bits from {@code position} up. */
    public KnownBits insertBits(KnownBits bits, int position) {
        return of(zeros().insertBits(bits.zeros(), position), ones().insertBits(bits.ones(), position));
    }

    /** Returns these bits above those of {@code lower}. */
    public KnownBits concat(KnownBits lower) {
        return of(zeros().concat(lower.zeros()), ones().concat(lower.ones()));
    }

    /** Reverses the bytes. */
    public KnownBits byteSwap() {
        return of(zeros().byteSwap(), ones().byteSwap());
    }

    /** Reverses the bits. */
    public KnownBits reverseBits() {
        return of(zeros().reverseBits(), ones().reverseBits());
    }

    /** Flips every bit. */
    public KnownBits not() {
        return new KnownBits(width, /* zero= */ one, /* one= */ zero, /* wideZero= */ wideOne, /* wideOne= */ wideZero);
    }

    /** Returns the bits of the bitwise and. */
    public KnownBits and(KnownBits other) {
        if (isNarrowLike(other)) return new KnownBits(width, zero | other.zero, one & other.one);
        return of(zeros().or(other.zeros()), ones().and(other.ones()));
    }

    /** Returns the bits of the bitwise or. */
    public KnownBits or(KnownBits other) {
        if (isNarrowLike(other)) return new KnownBits(width, zero & other.zero, one | other.one);
        return not().and(other.not()).not();
    }

    /** Returns the bits of the bitwise exclusive or. */
    public KnownBits xor(KnownBits other) {
        if (!isNarrowLike(other)) return and(other.not()).or(not().and(other));
        return new KnownBits(width, (zero & other.zero) | (one & other.one), (zero & other.one) | (one & other.zero));
    }

    /** Shifts left by an amount below the width. */
    public KnownBits shl(int amount) {
        Objects.checkIndex(amount, width);
        if (isNarrow()) return new KnownBits(width, ~(~zero << amount), one << amount);
        return of(unsignedMax().shl(amount).not(), ones().shl(amount));
    }

    /** Shifts right by an amount below the width, filling with zeros. */
    public KnownBits lshr(int amount) {
        Objects.checkIndex(amount, width);
        if (isNarrow()) return new KnownBits(width, ~((zero ^ (-1L >>> -width)) >>> amount), one >>> amount);
        return of(unsignedMax().lshr(amount).not(), ones().lshr(amount));
    }

    /** Shifts right by an amount below the width, filling with the sign. */
    public KnownBits ashr(int amount) {
        Objects.checkIndex(amount, width);
        if (isNarrow()) return new KnownBits(width, signExtended(zero) >> amount, signExtended(one) >> amount);
        return of(zeros().ashr(amount), ones().ashr(amount));
    }

    /** Returns the bits of {@code shl} with the given flags; {@code amountNonZero} adds that fact. */
    public KnownBits shl(KnownBits amount, boolean nuw, boolean nsw, boolean amountNonZero) {
        return BitShifts.left(this, amount, nuw, nsw, amountNonZero);
    }

    /** Returns the bits of {@code lshr}; {@code amountNonZero} adds that fact. */
    public KnownBits lshr(KnownBits amount, boolean exact, boolean amountNonZero) {
        return BitShifts.right(this, amount, false, exact, amountNonZero);
    }

    /** Returns the bits of {@code ashr}; {@code amountNonZero} adds that fact. */
    public KnownBits ashr(KnownBits amount, boolean exact, boolean amountNonZero) {
        return BitShifts.right(this, amount, true, exact, amountNonZero);
    }

    /** Returns the bits of the wrapped sum. */
    public KnownBits add(KnownBits other) {
        return add(other, false, false);
    }

    /** Returns the bits of {@code add} with the given flags. */
    public KnownBits add(KnownBits other, boolean nuw, boolean nsw) {
        return BitSums.sum(this, other, false, nuw, nsw);
    }

    /** Returns the bits of the wrapped difference. */
    public KnownBits sub(KnownBits other) {
        return sub(other, false, false);
    }

    /** Returns the bits of {@code sub} with the given flags. */
    public KnownBits sub(KnownBits other, boolean nuw, boolean nsw) {
        return BitSums.sum(this, other, true, nuw, nsw);
    }

    /** Returns the bits of the sum with a one-bit {@code carry}. */
    public KnownBits addWithCarry(KnownBits other, KnownBits carry) {
        Widths.common(1, carry.width);
        return BitSums.ripple(this, other, carry.isAllOnes() ? 1 : 0, carry.isZero() ? 0 : 1);
    }

    /** Returns the bits of the difference less a one-bit {@code borrow}. */
    public KnownBits subWithBorrow(KnownBits other, KnownBits borrow) {
        return addWithCarry(other.not(), borrow.not());
    }

    /** Returns the bits of the sum, clamped to the signed or unsigned range. */
    public KnownBits addSat(KnownBits other, boolean signed) {
        return BitSums.saturating(this, other, false, signed);
    }

    /** Returns the bits of the difference, clamped to the signed or unsigned range. */
    public KnownBits subSat(KnownBits other, boolean signed) {
        return BitSums.saturating(this, other, true, signed);
    }

    /** Returns the bits of half the exact sum, rounded up or down. */
    public KnownBits average(KnownBits other, boolean signed, boolean roundUp) {
        if (signed) return flipSign().average(other.flipSign(), false, roundUp).flipSign();
        int carry = roundUp ? 1 : 0;
        return BitSums.ripple(zext(width + 1), other.zext(width + 1), carry, carry)
                .extractBits(width, 1);
    }

    /** Returns the bits of the greater value less the lesser. */
    public KnownBits absoluteDifference(KnownBits other, boolean signed) {
        if (signed) return flipSign().absoluteDifference(other.flipSign(), false);
        if (alwaysHolds(IntPredicate.UGE, other)) return sub(other);
        if (alwaysHolds(IntPredicate.ULE, other)) return other.sub(this);
        return sub(other, true, false).commonWith(other.sub(this, true, false));
    }

    /** Returns the bits of {@code llvm.abs}. */
    public KnownBits abs(boolean minIsPoison) {
        return BitSums.abs(this, minIsPoison);
    }

    /** Returns the bits of the sum of {@code count} values, at least one, that each match these bits. */
    public KnownBits sumOf(int count) {
        return BitSums.repeated(this, count);
    }

    /** Returns the bits of the wrapped product. */
    public KnownBits mul(KnownBits other) {
        return mul(other, false, false);
    }

    /** Returns the bits of {@code mul} with the given flags. */
    public KnownBits mul(KnownBits other, boolean nuw, boolean nsw) {
        return BitProducts.product(this, other, nuw, nsw);
    }

    /** Returns the bits of a value times itself. The value must not be undef, which can differ at each use. */
    public KnownBits square(boolean nuw, boolean nsw) {
        return BitProducts.square(this, nuw, nsw);
    }

    /** Returns the bits of the upper half of the exact product. */
    public KnownBits mulHigh(KnownBits other, boolean signed) {
        int doubled = 2 * Widths.common(width, other.width);
        KnownBits product =
                signed ? sext(doubled).mul(other.sext(doubled)) : zext(doubled).mul(other.zext(doubled));
        return product.extractBits(width, width);
    }

    /** Returns the bits of {@code udiv}. */
    public KnownBits udiv(KnownBits divisor, boolean exact) {
        return BitProducts.quotient(this, divisor, false, exact);
    }

    /** Returns the bits of {@code sdiv}. */
    public KnownBits sdiv(KnownBits divisor, boolean exact) {
        return BitProducts.quotient(this, divisor, true, exact);
    }

    /** Returns the bits of {@code urem}. */
    public KnownBits urem(KnownBits divisor) {
        return BitProducts.remainder(this, divisor, false);
    }

    /** Returns the bits of {@code srem}. */
    public KnownBits srem(KnownBits divisor) {
        return BitProducts.remainder(this, divisor, true);
    }

    /** Returns the bits of the greater value, unsigned. */
    public KnownBits umax(KnownBits other) {
        if (alwaysHolds(IntPredicate.UGE, other)) return this;
        if (alwaysHolds(IntPredicate.ULE, other)) return other;
        return assumeAtLeast(other.unsignedMin()).commonWith(other.assumeAtLeast(unsignedMin()));
    }

    /** Returns the bits of the lesser value, unsigned. */
    public KnownBits umin(KnownBits other) {
        return not().umax(other.not()).not();
    }

    /** Returns the bits of the greater value, signed. */
    public KnownBits smax(KnownBits other) {
        return flipSign().umax(other.flipSign()).flipSign();
    }

    /** Returns the bits of the lesser value, signed. */
    public KnownBits smin(KnownBits other) {
        return not().smax(other.not()).not();
    }

    /** Returns the bits of {@code x & -x}: the lowest set bit alone. */
    public KnownBits lowestSetBit() {
        int last = maxTrailingZeros();
        if (last < width && last == minTrailingZeros()) return constant(ApInt.oneBitSet(width, last));
        return of(zeros().or(ApInt.allOnes(width).shl(last + 1)), ApInt.zero(width));
    }

    /** Returns the bits of {@code x ^ (x - 1)}: ones up to and including the lowest set bit. */
    public KnownBits maskToLowestSetBit() {
        ApInt all = ApInt.allOnes(width);
        return of(
                all.shl(maxTrailingZeros() + 1), all.shl(minTrailingZeros() + 1).not());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KnownBits that
                && width == that.width
                && (isNarrow()
                        ? zero == that.zero && one == that.one
                        : zeros().equals(that.zeros()) && ones().equals(that.ones()));
    }

    @Override
    public int hashCode() {
        return 31 * zeros().hashCode() + ones().hashCode();
    }

    /** Returns {@code 0}, {@code 1}, {@code ?} or, for a conflict, {@code !} for each bit, highest first. */
    @Override
    public String toString() {
        ApInt zeros = zeros();
        ApInt ones = ones();
        StringBuilder text = new StringBuilder(width);
        for (int i = width - 1; i >= 0; i--) {
            text.append("?01!".charAt((zeros.testBit(i) ? 1 : 0) + (ones.testBit(i) ? 2 : 0)));
        }
        return text.toString();
    }

    /** A conflict in a result shows that the operation is always poison. LLVM then answers zero. */
    KnownBits orZeroOnConflict() {
        return hasConflict() ? constant(ApInt.zero(width)) : this;
    }

    ApInt min(boolean signed) {
        return signed ? signedMin() : unsignedMin();
    }

    ApInt max(boolean signed) {
        return signed ? signedMax() : unsignedMax();
    }

    /** Checks that the widths agree, and returns whether the {@code long} masks apply. */
    boolean isNarrowLike(KnownBits other) {
        return Widths.common(width, other.width) <= 64;
    }

    /** Turns signed order into unsigned order, and back. */
    private KnownBits flipSign() {
        return xor(constant(ApInt.signedMin(width)));
    }

    private boolean isNarrow() {
        return width <= 64;
    }

    private boolean staysNarrow(int newWidth) {
        return width <= 64 && newWidth >= 1 && newWidth <= 64;
    }

    private long signExtended(long mask) {
        return mask << -width >> -width;
    }
}
