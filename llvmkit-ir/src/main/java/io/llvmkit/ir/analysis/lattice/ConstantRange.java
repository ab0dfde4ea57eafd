package io.llvmkit.ir.analysis.lattice;

import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of integers, from a lower bound up to but not including an upper one. It may wrap around.
 *
 * <p>Equal bounds mean the empty set if they are zero, and the full set if they are all ones. An operation gives a range
 * that holds every result for operands in its ranges, leaving out those that are poison or undefined. Operands of
 * different widths are refused with an {@link IllegalArgumentException}. See also {@link RangeRegions} and
 * {@link RangeOverflow}.
 */
public final class ConstantRange {
    /** Which range to take when a result has two separate parts, and so two ranges that cover it. */
    public enum Preference {
        /** The one with fewer values. */
        SMALLEST,
        /** The one that does not wrap in unsigned order, or else the smaller. */
        UNSIGNED,
        /** The one that does not wrap in signed order, or else the smaller. */
        SIGNED
    }

    private final ApInt lower;
    private final ApInt upper;

    private ConstantRange(ApInt lower, ApInt upper) {
        Widths.common(lower.width(), upper.width());
        this.lower = lower;
        this.upper = upper;
    }

    /** Returns the range of all values. */
    public static ConstantRange full(int width) {
        ApInt bound = ApInt.allOnes(width);
        return new ConstantRange(bound, bound);
    }

    /** Returns the range of no values. */
    public static ConstantRange empty(int width) {
        ApInt bound = ApInt.zero(width);
        return new ConstantRange(bound, bound);
    }

    /** Returns the range of one value. */
    public static ConstantRange of(ApInt value) {
        return new ConstantRange(value, value.add(1));
    }

    /** Returns the range with these bounds, which may be equal only if they are zero or all ones. */
    public static ConstantRange of(ApInt lower, ApInt upper) {
        if (lower.equals(upper) && !lower.isZero() && !lower.isAllOnes()) {
            throw new IllegalArgumentException("a range from " + lower + " to itself could be empty or full");
        }
        return new ConstantRange(lower, upper);
    }

    /** Returns the least range that holds all values with these bits and does not wrap in the given order. */
    public static ConstantRange of(KnownBits bits, boolean signed) {
        return bits.hasConflict() ? empty(bits.width()) : closed(bits.min(signed), bits.max(signed));
    }

    /** Returns the range with these bounds, or the full range if they are equal. */
    public static ConstantRange nonEmpty(ApInt lower, ApInt upper) {
        return lower.equals(upper) ? full(lower.width()) : new ConstantRange(lower, upper);
    }

    /** Returns the range from {@code first} up to and including {@code last}. */
    public static ConstantRange closed(ApInt first, ApInt last) {
        return nonEmpty(first, last.add(1));
    }

    /** Returns the number of bits in a value. */
    public int width() {
        return lower.width();
    }

    /** Returns the lower bound, which is included. */
    public ApInt lower() {
        return lower;
    }

    /** Returns the upper bound, which is not included. */
    public ApInt upper() {
        return upper;
    }

    /** Returns whether every value is included. */
    public boolean isFull() {
        return lower.isAllOnes() && upper.isAllOnes();
    }

    /** Returns whether no value is included. */
    public boolean isEmpty() {
        return lower.isZero() && upper.isZero();
    }

    /** Returns whether the values run past the greatest unsigned one. The full range does not count. */
    public boolean isWrapped() {
        return isUpperWrapped() && !upper.isZero();
    }

    /** Returns whether the values run past the greatest signed one. The full range does not count. */
    public boolean isSignWrapped() {
        return isUpperSignWrapped() && !upper.isSignedMin();
    }

    /** Returns whether the upper bound is below the lower, unsigned. */
    public boolean isUpperWrapped() {
        return lower.ugt(upper);
    }

    /** Returns whether the upper bound is below the lower, signed. */
    public boolean isUpperSignWrapped() {
        return lower.sgt(upper);
    }

    /** Returns whether the value is included. */
    public boolean contains(ApInt value) {
        boolean fromLower = lower.ule(value);
        boolean belowUpper = value.ult(upper);
        return isUpperWrapped() ? fromLower || belowUpper : (fromLower && belowUpper) || isFull();
    }

    /** Returns whether every value of {@code other} is included. */
    public boolean contains(ConstantRange other) {
        return other.equals(overlap(other));
    }

    /** Returns whether there is exactly one value: the {@link #lower} bound. */
    public boolean isSingleElement() {
        return upper.sub(lower).isOne();
    }

    /** Returns the value, if there is exactly one. */
    public Optional<ApInt> singleElement() {
        return isSingleElement() ? Optional.of(lower) : Optional.empty();
    }

    /** Returns the value that is left out, if exactly one is. */
    public Optional<ApInt> singleMissingElement() {
        return inverse().singleElement();
    }

    /** Returns whether there are fewer values than in {@code other}. */
    public boolean isSmallerThan(ConstantRange other) {
        return !other.isEmpty() && (isEmpty() || span().ult(other.span()));
    }

    /** Returns whether there are more than {@code count} values, read as unsigned. */
    public boolean isLargerThan(long count) {
        return !isEmpty() && (span().activeBits() > 64 || Long.compareUnsigned(span().zextLong(), count) >= 0);
    }

    /** Returns whether no value is zero or above. */
    public boolean isAllNegative() {
        return isEmpty() || signedMax().isNegative();
    }

    /** Returns whether no value is below zero. */
    public boolean isAllNonNegative() {
        return isEmpty() || !signedMin().isNegative();
    }

    /** Returns whether no value is zero or below. */
    public boolean isAllPositive() {
        return isEmpty() || signedMin().isPositive();
    }

    /** Returns the least value, unsigned. This and the other extremes mean nothing for the empty range. */
    public ApInt unsignedMin() {
        return isFull() || isWrapped() ? ApInt.zero(width()) : lower;
    }

    /** Returns the greatest value, unsigned. */
    public ApInt unsignedMax() {
        return isFull() || isWrapped() ? ApInt.allOnes(width()) : last();
    }

    /** Returns the least value, signed. */
    public ApInt signedMin() {
        return isFull() || isSignWrapped() ? ApInt.signedMin(width()) : lower;
    }

    /** Returns the greatest value, signed. */
    public ApInt signedMax() {
        return isFull() || isSignWrapped() ? ApInt.signedMax(width()) : last();
    }

    /** Returns how many bits hold every value as unsigned. */
    public int activeBits() {
        return isEmpty() ? 0 : unsignedMax().activeBits();
    }

    /** Returns how many bits hold every value as signed. */
    public int significantBits() {
        return isEmpty()
                ? 0
                : Math.max(signedMin().significantBits(), signedMax().significantBits());
    }

    /** Returns the bits that all values share; none for the empty range. */
    public KnownBits toKnownBits() {
        return isEmpty() ? KnownBits.unknown(width()) : KnownBits.between(unsignedMin(), unsignedMax());
    }

    /** Returns whether the comparison holds for all pairs of values. To learn if it never does, ask its inverse. */
    public boolean alwaysHolds(IntPredicate predicate, ConstantRange other) {
        return RangeRegions.satisfying(predicate, other).contains(this);
    }

    /** Returns the values that are not included. */
    public ConstantRange inverse() {
        if (isFull()) return empty(width());
        return isEmpty() ? full(width()) : new ConstantRange(upper, lower);
    }

    /** Returns the smallest range that holds the values in both. */
    public ConstantRange intersect(ConstantRange other) {
        return intersect(other, Preference.SMALLEST);
    }

    /** Returns a range that holds the values in both. */
    public ConstantRange intersect(ConstantRange other, Preference preference) {
        ConstantRange exact = overlap(other);
        return exact != null ? exact : preferred(this, other, preference);
    }

    /** Returns the values in both, if they form a range. */
    public Optional<ConstantRange> exactIntersect(ConstantRange other) {
        return Optional.ofNullable(overlap(other));
    }

    /** Returns the smallest range that holds the values in either. */
    public ConstantRange union(ConstantRange other) {
        return union(other, Preference.SMALLEST);
    }

    /** Returns a range that holds the values in either. */
    public ConstantRange union(ConstantRange other, Preference preference) {
        ConstantRange gap = inverse().overlap(other.inverse());
        if (gap != null) return gap.inverse();
        return preferred(new ConstantRange(lower, other.upper), new ConstantRange(other.lower, upper), preference);
    }

    /** Returns the values in either, if they form a range. */
    public Optional<ConstantRange> exactUnion(ConstantRange other) {
        return inverse().exactIntersect(other.inverse()).map(ConstantRange::inverse);
    }

    /** Returns the smallest range that holds the values that are not in {@code other}. */
    public ConstantRange difference(ConstantRange other) {
        return intersect(other.inverse());
    }

    /** Returns the smallest range of values above zero, signed, that holds all those that are here. */
    public ConstantRange positivePart() {
        if (width() == 1) return empty(1);
        return intersect(of(ApInt.one(width()), ApInt.signedMin(width())), Preference.SIGNED);
    }

    /** Returns the smallest range of values below zero that holds all those that are here. */
    public ConstantRange negativePart() {
        return intersect(closed(ApInt.signedMin(width()), ApInt.allOnes(width())), Preference.SIGNED);
    }

    /** Returns the range of {@code zext}. */
    public ConstantRange zext(int newWidth) {
        if (Widths.widened(width(), newWidth) == width()) return this;
        return isEmpty()
                ? empty(newWidth)
                : closed(unsignedMin().zext(newWidth), unsignedMax().zext(newWidth));
    }

    /** Returns the range of {@code sext}. */
    public ConstantRange sext(int newWidth) {
        if (Widths.widened(width(), newWidth) == width()) return this;
        return isEmpty()
                ? empty(newWidth)
                : closed(signedMin().sext(newWidth), signedMax().sext(newWidth));
    }

    /** Returns the range of {@code trunc}. */
    public ConstantRange trunc(int newWidth) {
        Widths.narrowed(width(), newWidth);
        if (isEmpty()) return empty(newWidth);
        return span().activeBits() > newWidth ? full(newWidth) : nonEmpty(lower.trunc(newWidth), upper.trunc(newWidth));
    }

    /** Returns the range of {@code trunc} with the given flags. */
    public ConstantRange trunc(int newWidth, boolean nuw, boolean nsw) {
        ConstantRange kept = full(width());
        if (nuw) kept = full(newWidth).zext(width());
        if (nsw) kept = kept.intersect(full(newWidth).sext(width()));
        ConstantRange exact = overlap(kept);
        if (exact != null) return exact.trunc(newWidth);
        // Two parts lie at the two ends of the kept values, and the gap between them survives.
        return new ConstantRange(lower.trunc(newWidth), upper.trunc(newWidth)).intersect(kept.trunc(newWidth));
    }

    /** Widens with zeros, or truncates. */
    public ConstantRange zextOrTrunc(int newWidth) {
        return newWidth < width() ? trunc(newWidth) : zext(newWidth);
    }

    /** Widens with the sign, or truncates. */
    public ConstantRange sextOrTrunc(int newWidth) {
        return newWidth < width() ? trunc(newWidth) : sext(newWidth);
    }

    /** Returns the range of a cast; the full range unless it is from one integer to another. */
    public ConstantRange cast(Opcode opcode, int newWidth) {
        return switch (opcode) {
            case TRUNC -> trunc(newWidth);
            case ZEXT -> zext(newWidth);
            case SEXT -> sext(newWidth);
            case BITCAST -> newWidth == width() ? this : full(newWidth);
            default -> full(newWidth);
        };
    }

    /** Returns the range of an instruction; the full range unless it is an integer binary one. */
    public ConstantRange binary(Opcode opcode, ConstantRange other, boolean nuw, boolean nsw) {
        return switch (opcode) {
            case ADD -> add(other, nuw, nsw, Preference.SMALLEST);
            case SUB -> sub(other, nuw, nsw, Preference.SMALLEST);
            case MUL -> mul(other, nuw, nsw, Preference.SMALLEST);
            case SHL -> shl(other, nuw, nsw, Preference.SMALLEST);
            case UDIV -> udiv(other);
            case SDIV -> sdiv(other);
            case UREM -> urem(other);
            case SREM -> srem(other);
            case LSHR -> lshr(other);
            case ASHR -> ashr(other);
            case AND -> and(other);
            case OR -> or(other);
            case XOR -> xor(other);
            default -> full(width());
        };
    }

    /** Returns the range of the wrapped sum. */
    public ConstantRange add(ConstantRange other) {
        if (eitherIsEmpty(other)) return empty(width());
        ApInt first = lower.add(other.lower);
        return closed(first, first.add(span().uaddSat(other.span())));
    }

    /** Returns the range of {@code add} with the given flags. */
    public ConstantRange add(ConstantRange other, boolean nuw, boolean nsw, Preference preference) {
        return RangeArithmetic.add(this, other, nuw, nsw, preference);
    }

    /** Returns the range of the wrapped difference. */
    public ConstantRange sub(ConstantRange other) {
        return not().add(other).not();
    }

    /** Returns the range of {@code sub} with the given flags. */
    public ConstantRange sub(ConstantRange other, boolean nuw, boolean nsw, Preference preference) {
        // a - b is ~(~a + b), and the one wraps just when the other does.
        return not().add(other, nuw, nsw, preference).not();
    }

    /** Returns the range of the sum, clamped to the signed or unsigned range. */
    public ConstantRange addSat(ConstantRange other, boolean signed) {
        if (eitherIsEmpty(other)) return empty(width());
        if (signed)
            return closed(signedMin().saddSat(other.signedMin()), signedMax().saddSat(other.signedMax()));
        return closed(unsignedMin().uaddSat(other.unsignedMin()), unsignedMax().uaddSat(other.unsignedMax()));
    }

    /** Returns the range of the difference, clamped to the signed or unsigned range. */
    public ConstantRange subSat(ConstantRange other, boolean signed) {
        return not().addSat(other, signed).not();
    }

    /** Returns the range of the wrapped product. */
    public ConstantRange mul(ConstantRange other) {
        return RangeArithmetic.mul(this, other);
    }

    /** Returns the range of {@code mul} with the given flags. */
    public ConstantRange mul(ConstantRange other, boolean nuw, boolean nsw, Preference preference) {
        return RangeArithmetic.mul(this, other, nuw, nsw, preference);
    }

    /** Returns the range of the product, clamped to the signed or unsigned range. */
    public ConstantRange mulSat(ConstantRange other, boolean signed) {
        return RangeArithmetic.corners(this, other, signed, signed ? ApInt::smulSat : ApInt::umulSat);
    }

    /** Returns the range of {@code udiv}. */
    public ConstantRange udiv(ConstantRange divisor) {
        return RangeArithmetic.corners(this, divisor.withoutZero(), false, ApInt::udiv);
    }

    /** Returns the range of {@code sdiv}. */
    public ConstantRange sdiv(ConstantRange divisor) {
        return RangeArithmetic.sdiv(this, divisor);
    }

    /** Returns the range of {@code urem}. */
    public ConstantRange urem(ConstantRange divisor) {
        return RangeArithmetic.urem(this, divisor.withoutZero());
    }

    /** Returns the range of {@code srem}. */
    public ConstantRange srem(ConstantRange divisor) {
        return RangeArithmetic.srem(this, divisor);
    }

    /** Returns the range of the greater value, signed or unsigned. */
    public ConstantRange max(ConstantRange other, boolean signed) {
        ConstantRange bounds = RangeArithmetic.corners(this, other, signed, signed ? ApInt::smax : ApInt::umax);
        Preference preference = signed ? Preference.SIGNED : Preference.UNSIGNED;
        return bounds.intersect(union(other, preference), preference);
    }

    /** Returns the range of the lesser value, signed or unsigned. */
    public ConstantRange min(ConstantRange other, boolean signed) {
        return not().max(other.not(), signed).not();
    }

    /** Returns the range of {@code llvm.abs}. */
    public ConstantRange abs(boolean minIsPoison) {
        ConstantRange negated = negativePart().negate();
        if (minIsPoison) negated = negated.nonNegativePart();
        return nonNegativePart().union(negated, Preference.UNSIGNED);
    }

    /** Returns the range of the wrapped negation. */
    public ConstantRange negate() {
        return of(ApInt.zero(width())).sub(this);
    }

    /** Returns the range with every bit flipped. */
    public ConstantRange not() {
        return lower.equals(upper) ? this : new ConstantRange(upper.negate(), lower.negate());
    }

    /** Returns the range of the bitwise and. */
    public ConstantRange and(ConstantRange other) {
        return not().or(other.not()).not();
    }

    /** Returns the range of the bitwise or. */
    public ConstantRange or(ConstantRange other) {
        return RangeBits.or(this, other);
    }

    /** Returns the range of the bitwise exclusive or. */
    public ConstantRange xor(ConstantRange other) {
        return RangeBits.xor(this, other);
    }

    /** Returns the range of {@code shl}. */
    public ConstantRange shl(ConstantRange amount) {
        return shl(amount, false, false, Preference.SMALLEST);
    }

    /** Returns the range of {@code shl} with the given flags. */
    public ConstantRange shl(ConstantRange amount, boolean nuw, boolean nsw, Preference preference) {
        return RangeShifts.left(this, amount, nuw, nsw, preference);
    }

    /** Returns the range of {@code llvm.sshl.sat} or {@code llvm.ushl.sat}. */
    public ConstantRange shlSat(ConstantRange amount, boolean signed) {
        return RangeShifts.monotonic(this, amount, signed, signed ? ApInt::sshlSat : ApInt::ushlSat);
    }

    /** Returns the range of {@code lshr}. */
    public ConstantRange lshr(ConstantRange amount) {
        return RangeShifts.monotonic(this, amount, false, ApInt::lshr);
    }

    /** Returns the range of {@code ashr}. */
    public ConstantRange ashr(ConstantRange amount) {
        return RangeShifts.monotonic(this, amount, true, ApInt::ashr);
    }

    /** Returns the range of {@code llvm.ctlz}. */
    public ConstantRange ctlz(boolean zeroIsPoison) {
        return RangeBits.overParts(this, zeroIsPoison, RangeBits::leadingZeros);
    }

    /** Returns the range of {@code llvm.cttz}. */
    public ConstantRange cttz(boolean zeroIsPoison) {
        return RangeBits.overParts(this, zeroIsPoison, RangeBits::trailingZeros);
    }

    /** Returns the range of {@code llvm.ctpop}. */
    public ConstantRange ctpop() {
        return RangeBits.overParts(this, false, RangeBits::popCounts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ConstantRange that && lower.equals(that.lower) && upper.equals(that.upper);
    }

    @Override
    public int hashCode() {
        return 31 * lower.hashCode() + upper.hashCode();
    }

    /** Returns {@code full-set}, {@code empty-set}, or the signed bounds as in {@code [-1,5)}. */
    @Override
    public String toString() {
        return isFull() ? "full-set" : isEmpty() ? "empty-set" : "[" + lower + "," + upper + ")";
    }

    ApInt last() {
        return upper.add(-1);
    }

    /** Returns one less than the size of a range that is not empty. */
    ApInt span() {
        return last().sub(lower);
    }

    ApInt least(boolean signed) {
        return signed ? signedMin() : unsignedMin();
    }

    ApInt greatest(boolean signed) {
        return signed ? signedMax() : unsignedMax();
    }

    ConstantRange nonNegativePart() {
        return intersect(closed(ApInt.zero(width()), ApInt.signedMax(width())), Preference.SIGNED);
    }

    /** Leaves out zero, at the price of all other gaps if it lies in the middle. */
    ConstantRange withoutZero() {
        return intersect(of(ApInt.zero(width())).inverse(), Preference.UNSIGNED);
    }

    /** Returns up to two ranges that hold just these values, none empty or wrapped in unsigned order. */
    List<ConstantRange> unsignedParts() {
        if (!isWrapped()) return isEmpty() ? List.of() : List.of(this);
        ApInt zero = ApInt.zero(width());
        return List.of(new ConstantRange(zero, upper), new ConstantRange(lower, zero));
    }

    boolean eitherIsEmpty(ConstantRange other) {
        Widths.common(width(), other.width());
        return isEmpty() || other.isEmpty();
    }

    /** Returns the values in both, or null if they are two separate runs. Each run starts at one of the lower bounds. */
    private @Nullable ConstantRange overlap(ConstantRange other) {
        Widths.common(width(), other.width());
        if (isEmpty() || other.isFull()) return this;
        if (other.isEmpty() || isFull()) return other;
        boolean startsHere = other.contains(lower);
        boolean startsThere = contains(other.lower);
        if (!startsHere && !startsThere) return empty(width());
        if (startsHere && startsThere && !lower.equals(other.lower)) return null;
        ApInt start = startsHere ? lower : other.lower;
        return new ConstantRange(start, upper.sub(start).ult(other.upper.sub(start)) ? upper : other.upper);
    }

    static ConstantRange preferred(ConstantRange first, ConstantRange second, Preference preference) {
        if (preference == Preference.UNSIGNED && first.isWrapped() != second.isWrapped()) {
            return first.isWrapped() ? second : first;
        }
        if (preference == Preference.SIGNED && first.isSignWrapped() != second.isSignWrapped()) {
            return first.isSignWrapped() ? second : first;
        }
        return first.isSmallerThan(second) ? first : second;
    }
}
