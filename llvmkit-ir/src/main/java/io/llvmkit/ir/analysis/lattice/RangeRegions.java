package io.llvmkit.ir.analysis.lattice;

import static io.llvmkit.ir.analysis.lattice.ConstantRange.closed;
import static io.llvmkit.ir.analysis.lattice.ConstantRange.full;

import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import java.util.Optional;

/** Goes from a condition on {@code x} to the range of {@code x} that meets it, and back. */
public final class RangeRegions {
    /**
     * The condition {@code icmp predicate (x + offset), bound}.
     *
     * @param predicate the comparison
     * @param bound its right operand
     * @param offset what to add first; zero where that is possible
     */
    public record Comparison(IntPredicate predicate, ApInt bound, ApInt offset) {}

    private RangeRegions() {}

    /** Returns the {@code x} for which {@code x predicate y} holds with some {@code y} in {@code other}. */
    public static ConstantRange allowed(IntPredicate predicate, ConstantRange other) {
        if (other.isEmpty()) return other;
        boolean signed = predicate.isSigned();
        ApInt bottom = signed ? ApInt.signedMin(other.width()) : ApInt.zero(other.width());
        return switch (predicate) {
            case EQ -> other;
            case NE -> other.isSingleElement() ? other.inverse() : full(other.width());
            case ULE, SLE -> closed(bottom, other.greatest(signed));
            case UGE, SGE -> closed(other.least(signed), bottom.not());
            case ULT, SLT -> closed(other.greatest(signed), bottom.not()).inverse();
            case UGT, SGT -> closed(bottom, other.least(signed)).inverse();
        };
    }

    /** Returns the {@code x} for which {@code x predicate y} holds with every {@code y} in {@code other}. */
    public static ConstantRange satisfying(IntPredicate predicate, ConstantRange other) {
        return allowed(predicate.inverse(), other).inverse();
    }

    /** Returns just the {@code x} for which {@code x predicate bound} holds. */
    public static ConstantRange exact(IntPredicate predicate, ApInt bound) {
        return allowed(predicate, ConstantRange.of(bound));
    }

    /** Returns a range that holds every {@code x} with {@code (x & mask) != value}. */
    public static ConstantRange maskNotEqual(ApInt mask, ApInt value) {
        if (!value.isSubsetOf(mask)) return full(mask.width());
        return closed(value, value.or(ApInt.lowBitsSet(mask.width(), mask.countTrailingZeros())))
                .inverse();
    }

    /**
     * Returns a range of {@code x} for which {@code x opcode y} does not wrap with any {@code y} in {@code other}. For
     * a single {@code y} it holds all such {@code x}. Shift amounts that are poison anyway do not count.
     *
     * @param opcode {@code add}, {@code sub}, {@code mul} or {@code shl}
     */
    public static ConstantRange noWrap(Opcode opcode, ConstantRange other, boolean signed) {
        int width = other.width();
        ConstantRange operands = opcode == Opcode.SHL ? RangeShifts.valid(other) : other;
        ConstantRange region = noWrap(opcode, operands.least(signed), signed)
                .intersect(
                        noWrap(opcode, operands.greatest(signed), signed),
                        signed ? ConstantRange.Preference.SIGNED : ConstantRange.Preference.UNSIGNED);
        return operands.isEmpty() ? full(width) : region;
    }

    private static ConstantRange noWrap(Opcode opcode, ApInt y, boolean signed) {
        int width = y.width();
        ApInt min = signed ? ApInt.signedMin(width) : ApInt.zero(width);
        ApInt max = min.not();
        boolean negative = signed && y.isNegative();
        return switch (opcode) {
            case ADD -> negative ? closed(min.sub(y), max) : closed(min, max.sub(y));
            case SUB -> negative ? closed(min, max.add(y)) : closed(min.add(y), max);
            case SHL -> closed(min.ashr(y.limitedTo(width)), max.lshr(y.limitedTo(width)));
            case MUL -> {
                if (y.isZero()) yield full(width);
                if (!signed) yield closed(min, max.udiv(y));
                if (y.isAllOnes()) yield ConstantRange.of(min).inverse();
                yield negative ? closed(max.sdiv(y), min.sdiv(y)) : closed(min.sdiv(y), max.sdiv(y));
            }
            default -> throw new IllegalArgumentException("'" + opcode.keyword() + "' has no wrapping flags");
        };
    }

    /** Returns the condition that holds just for the values in a range. */
    public static Comparison comparisonFor(ConstantRange range) {
        ApInt zero = ApInt.zero(range.width());
        ApInt lower = range.lower();
        ApInt upper = range.upper();
        if (lower.equals(upper))
            return new Comparison(range.isFull() ? IntPredicate.UGE : IntPredicate.ULT, zero, zero);
        if (range.isSingleElement()) return new Comparison(IntPredicate.EQ, lower, zero);
        if (range.inverse().isSingleElement()) return new Comparison(IntPredicate.NE, upper, zero);
        if (lower.isSignedMin()) return new Comparison(IntPredicate.SLT, upper, zero);
        if (lower.isZero()) return new Comparison(IntPredicate.ULT, upper, zero);
        if (upper.isSignedMin()) return new Comparison(IntPredicate.SGE, lower, zero);
        if (upper.isZero()) return new Comparison(IntPredicate.UGE, lower, zero);
        return new Comparison(IntPredicate.ULT, upper.sub(lower), lower.negate());
    }

    /** Returns whether all values of both ranges have one sign, so that signed and unsigned order agree. */
    public static boolean haveSameSign(ConstantRange a, ConstantRange b) {
        return a.eitherIsEmpty(b)
                || (a.isAllNonNegative() && b.isAllNonNegative())
                || (a.isAllNegative() && b.isAllNegative());
    }

    /** Returns whether the ranges lie on opposite sides of zero, so that signed order is the reverse of unsigned. */
    public static boolean haveOppositeSigns(ConstantRange a, ConstantRange b) {
        return haveSameSign(a, b.not());
    }

    /** Returns an ordering of the other signedness that gives the same answers on these ranges, if there is one. */
    public static Optional<IntPredicate> withFlippedSignedness(
            IntPredicate predicate, ConstantRange a, ConstantRange b) {
        IntPredicate flipped = switch (predicate) {
            case EQ, NE -> throw new IllegalArgumentException("'" + predicate.keyword() + "' has no signedness");
            case UGT -> IntPredicate.SGT;
            case UGE -> IntPredicate.SGE;
            case ULT -> IntPredicate.SLT;
            case ULE -> IntPredicate.SLE;
            case SGT -> IntPredicate.UGT;
            case SGE -> IntPredicate.UGE;
            case SLT -> IntPredicate.ULT;
            case SLE -> IntPredicate.ULE;
        };
        if (haveSameSign(a, b)) return Optional.of(flipped);
        return haveOppositeSigns(a, b) ? Optional.of(flipped.inverse()) : Optional.empty();
    }

    /** Returns the same test with the other strictness, as {@code x <= 4} for {@code x < 5}, if the new bound exists. */
    public static Optional<Comparison> withFlippedStrictness(IntPredicate predicate, ApInt bound) {
        if (predicate.isEquality()) {
            throw new IllegalArgumentException("'" + predicate.keyword() + "' has no strictness");
        }
        IntPredicate flipped = predicate.inverse().swapped();
        ApInt moved = bound.add(predicate.holdsFor(0) == predicate.holdsFor(-1) ? 1 : -1);
        return exact(flipped, moved).equals(exact(predicate, bound))
                ? Optional.of(new Comparison(flipped, moved, ApInt.zero(bound.width())))
                : Optional.empty();
    }
}
