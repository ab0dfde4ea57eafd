package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.match.Matchers;
import io.llvmkit.ir.match.ValueMatcher;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApInt;
import java.util.List;
import java.util.function.Predicate;

/** What the value of one condition says of another. */
final class Implications {
    private static final int MAX_DEPTH = 4;
    private static final ValueMatcher<Value> NOT = Matchers.not(Matchers.any());
    private static final ValueMatcher<List<Value>> AND = Matchers.logicalAnd(Matchers.any(), Matchers.any(), List::of);
    private static final ValueMatcher<List<Value>> OR = Matchers.logicalOr(Matchers.any(), Matchers.any(), List::of);

    private Implications() {}

    /** Returns whether {@code goal} has the wanted value whenever {@code premise} has the given one. */
    static boolean implies(Value premise, boolean holds, Value goal, boolean wanted, int depth) {
        if (premise.equals(goal)) {
            return holds == wanted;
        }
        if (depth == MAX_DEPTH || !premise.type().equals(goal.type())) {
            return false;
        }
        Value inverted = NOT.bind(premise);
        if (inverted != null) {
            return implies(inverted, !holds, goal, wanted, depth + 1);
        }
        inverted = NOT.bind(goal);
        if (inverted != null) {
            return implies(premise, holds, inverted, !wanted, depth + 1);
        }
        List<Value> all = (wanted ? AND : OR).bind(goal);
        List<Value> any = (wanted ? OR : AND).bind(goal);
        List<Value> given = (holds ? AND : OR).bind(premise);
        Predicate<Value> follows = part -> implies(premise, holds, part, wanted, depth + 1);
        return (all != null && all.stream().allMatch(follows))
                || (any != null && any.stream().anyMatch(follows))
                || (given != null && given.stream().anyMatch(part -> implies(part, holds, goal, wanted, depth + 1)))
                || comparisonImplies(premise, holds, goal, wanted);
    }

    private static boolean comparisonImplies(Value premise, boolean holds, Value goal, boolean wanted) {
        if (premise instanceof FloatCompareInst a && goal instanceof FloatCompareInst b) {
            FloatPredicate given = holds ? a.predicate() : a.predicate().inverse();
            FloatPredicate sought = wanted ? b.predicate() : b.predicate().inverse();
            return (a.operands().equals(b.operands()) && implies(given, sought))
                    || (a.left().equals(b.right()) && a.right().equals(b.left()) && implies(given, sought.swapped()));
        }
        Comparison given = Comparison.of(premise, holds);
        Comparison sought = Comparison.of(goal, wanted);
        return given != null && sought != null && implies(given, sought);
    }

    private static boolean implies(FloatPredicate given, FloatPredicate sought) {
        for (int order = -1; order <= 1; order++) {
            if (given.holdsFor(order) && !sought.holdsFor(order)) {
                return false;
            }
        }
        return !given.holdsForNaN() || sought.holdsForNaN();
    }

    static boolean implies(Comparison given, Comparison sought) {
        return given.left().type().equals(sought.left().type())
                && (impliesAsWritten(given, sought)
                        || impliesAsWritten(given.swapped(), sought)
                        || impliesAsWritten(given, sought.swapped())
                        || impliesAsWritten(given.swapped(), sought.swapped()));
    }

    private static boolean impliesAsWritten(Comparison given, Comparison sought) {
        IntPredicate a = given.predicate();
        IntPredicate b = sought.predicate();
        ApInt givenBound = Code.integer(given.right());
        ApInt soughtBound = Code.integer(sought.right());
        if (givenBound != null && soughtBound != null) {
            Sum x = Sum.of(given.left(), givenBound.width());
            Sum y = Sum.of(sought.left(), givenBound.width());
            if (x.base.equals(y.base)) {
                return RangeRegions.exact(b, soughtBound)
                        .contains(RangeRegions.exact(a, givenBound).add(ConstantRange.of(y.offset.sub(x.offset))));
            }
        }
        if (given.left().equals(sought.left()) && a == IntPredicate.UGT && Code.isZero(sought.right())) {
            return b == IntPredicate.NE || b == IntPredicate.UGT;
        }
        boolean sameOrder = a.isEquality() || b.isEquality() || a.isSigned() == b.isSigned();
        if (!sameOrder
                || (a.holdsFor(-1) && !b.holdsFor(-1))
                || (a.holdsFor(0) && !b.holdsFor(0))
                || (a.holdsFor(1) && !b.holdsFor(1))) {
            return false;
        }
        if (given.left().equals(sought.left()) && given.right().equals(sought.right())) {
            return true;
        }
        // From l < r follows l' < r', for any l' <= l and r <= r'.
        return !a.isEquality()
                && a.holdsFor(-1)
                && isAtMost(sought.left(), given.left(), a.isSigned())
                && isAtMost(given.right(), sought.right(), a.isSigned());
    }

    /** Returns whether the way that two values are computed shows the first to be no greater. */
    static boolean isAtMost(Value low, Value high, boolean signed) {
        if (low.equals(high)) {
            return true;
        }
        ApInt a = Code.integer(low);
        ApInt b = Code.integer(high);
        if (a != null && b != null) {
            return signed ? a.sle(b) : a.ule(b);
        }
        if (isCallOn(high, signed ? "llvm.smax" : "llvm.umax", low)
                || isCallOn(low, signed ? "llvm.smin" : "llvm.umin", high)) {
            return true;
        }
        if (signed) {
            ApInt added = high instanceof BinaryInst sum
                            && sum.is(Opcode.ADD)
                            && sum.has(InstructionFlag.NSW)
                            && sum.left().equals(low)
                    ? Code.integer(sum.right())
                    : null;
            return added != null && !added.isNegative();
        }
        if (high instanceof BinaryInst larger
                && larger.operands().contains(low)
                && (larger.is(Opcode.OR) || (larger.is(Opcode.ADD) && larger.has(InstructionFlag.NUW)))) {
            return true;
        }
        return low instanceof BinaryInst smaller
                && switch (smaller.opcode()) {
                    case AND, UREM -> smaller.operands().contains(high);
                    case LSHR, UDIV -> smaller.left().equals(high);
                    case SUB ->
                        smaller.has(InstructionFlag.NUW) && smaller.left().equals(high);
                    default -> false;
                };
    }

    private static boolean isCallOn(Value call, String intrinsic, Value argument) {
        return Code.intrinsicOf(call).equals(intrinsic)
                && ((CallInst) call).arguments().contains(argument);
    }

    /** Returns whether the conditions at the place of a search, or the ranges of the sides, prove a comparison. */
    static boolean isProved(Comparison goal, Search search) {
        IntPredicate predicate = goal.predicate();
        if (goal.left().equals(goal.right())) {
            return predicate.holdsFor(0);
        }
        for (Value side : List.of(goal.left(), goal.right())) {
            for (Conditions.Fact fact : search.conditions(side)) {
                Comparison given = Comparison.of(fact.condition(), fact.holds());
                if (given != null && implies(given, goal)) {
                    return true;
                }
            }
        }
        if (predicate == IntPredicate.NE && NonEqual.holds(goal.left(), goal.right(), search)) {
            return true;
        }
        boolean signed = predicate.isSigned();
        Comparison rising = predicate.holdsFor(-1) ? goal : goal.swapped();
        return (!predicate.isEquality() && predicate.holdsFor(0) && isAtMost(rising.left(), rising.right(), signed))
                || (goal.left().type().scalarType() instanceof IntegerType
                        && Ranges.of(goal.left(), signed, search)
                                .alwaysHolds(predicate, Ranges.of(goal.right(), signed, search)));
    }

    /** A value as another plus a constant. */
    private record Sum(Value base, ApInt offset) {
        static Sum of(Value value, int width) {
            ApInt offset = value instanceof BinaryInst sum && sum.is(Opcode.ADD) ? Code.integer(sum.right()) : null;
            return offset == null ? new Sum(value, ApInt.zero(width)) : new Sum(((BinaryInst) value).left(), offset);
        }
    }
}
