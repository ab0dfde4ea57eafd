package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.IntPredicate.EQ;
import static io.llvmkit.ir.spec.IntPredicate.NE;
import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;

import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Joins two comparisons that are linked by "and" or "or" into one. */
final class ConditionFolds {
    /** A comparison with a constant, read as {@code x} lying in a range. */
    private record Membership(Value x, ConstantRange range) {
        static Membership of(IntCompareInst compare, ApInt bound, Value other) {
            ConstantRange range = RangeRegions.exact(compare.predicate(), bound);
            Term sum = compare.left().equals(other) ? null : termOf(compare.left(), ADD);
            return sum == null
                    ? new Membership(compare.left(), range)
                    : new Membership(sum.x(), range.sub(ConstantRange.of(sum.c())));
        }
    }

    private ConditionFolds() {}

    /**
     * Returns one condition for the two, or null.
     *
     * @param isStrict whether poison in the second spoils the result even where the first decides it
     */
    static @Nullable Value join(
            IntCompareInst first, IntCompareInst second, boolean isAnd, boolean isStrict, Combiner combiner) {
        if (!first.left().type().equals(second.left().type())) {
            return null;
        }
        ApInt c = intOf(first.right());
        ApInt d = intOf(second.right());
        if (c == null || d == null) {
            return ofSameOperands(first, second, isAnd, combiner);
        }
        if (!first.hasOneUse() && !second.hasOneUse()) {
            return null;
        }
        Membership a = Membership.of(first, c, second.left());
        Membership b = Membership.of(second, d, first.left());
        if (a.x.equals(b.x)) {
            Optional<ConstantRange> both = isAnd ? a.range.exactIntersect(b.range) : a.range.exactUnion(b.range);
            return both.isPresent() ? BoundFolds.inRange(a.x, both.get(), combiner) : null;
        }
        IntPredicate allZero = isAnd ? EQ : NE;
        if (first.predicate() != allZero || second.predicate() != allZero || !c.isZero() || !d.isZero()) {
            return null;
        }
        Term mask = termOf(first.left(), AND);
        Term otherMask = termOf(second.left(), AND);
        if (mask != null && otherMask != null && mask.x().equals(otherMask.x())) {
            return combiner.compare(
                    allZero, combiner.binary(AND, mask.x(), mask.c().or(otherMask.c())), c);
        }
        return isStrict && first.hasOneUse() && second.hasOneUse()
                ? combiner.compare(allZero, combiner.binary(OR, first.left(), second.left()), c)
                : null;
    }

    private static @Nullable Value ofSameOperands(
            IntCompareInst first, IntCompareInst second, boolean isAnd, Combiner combiner) {
        boolean isSwapped = !first.left().equals(second.left());
        if (!first.left().equals(second.operand(isSwapped ? 1 : 0))
                || !first.right().equals(second.operand(isSwapped ? 0 : 1))) {
            return null;
        }
        IntPredicate a = first.predicate();
        IntPredicate b = isSwapped ? second.predicate().swapped() : second.predicate();
        if (!a.isEquality() && !b.isEquality() && a.isSigned() != b.isSigned()) {
            return null;
        }
        int orders = isAnd ? orders(a) & orders(b) : orders(a) | orders(b);
        for (IntPredicate joined : IntPredicate.values()) {
            if (orders(joined) == orders
                    && (joined.isEquality() || joined.isSigned() == (a.isSigned() || b.isSigned()))) {
                return combiner.compare(joined, first.left(), first.right());
            }
        }
        return combiner.simplifier.truth(first, orders != 0);
    }

    /** Returns a bit for each of less, equal and greater that satisfies a predicate. */
    private static int orders(IntPredicate predicate) {
        return (predicate.holdsFor(-1) ? 4 : 0) | (predicate.holdsFor(0) ? 2 : 0) | (predicate.holdsFor(1) ? 1 : 0);
    }
}
