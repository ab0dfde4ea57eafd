package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.FloatClass;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.FloatFormat;
import java.util.Optional;

/**
 * What a condition says of the class of a floating-point value.
 *
 * @param ifTrue the classes that the value can be in where the condition is true
 * @param ifFalse those where it is false
 */
public record ClassTest(Value value, FloatClass ifTrue, FloatClass ifFalse) {
    /**
     * Reads {@code llvm.is.fpclass}, or an {@code fcmp} by its left side, or by its right one if the left is constant. An
     * {@code llvm.fabs} of the value is looked through.
     */
    public static Optional<ClassTest> of(Value condition) {
        if (Code.intrinsicOf(condition).equals("llvm.is.fpclass")
                && ((CallInst) condition).argument(1) instanceof IntConstant classes) {
            int set = (int) classes.unsignedValue() & ClassSets.ALL;
            return Optional.of(through(((CallInst) condition).argument(0), set, ClassSets.ALL & ~set));
        }
        if (!(condition instanceof FloatCompareInst compare)
                || compare.left().type().scalarType() == FloatType.PPC_FP128) {
            return Optional.empty();
        }
        boolean isSwapped = compare.left() instanceof Constant;
        FloatPredicate predicate = isSwapped ? compare.predicate().swapped() : compare.predicate();
        return Optional.of(through(
                compare.operand(isSwapped ? 1 : 0),
                allowed(compare, predicate, isSwapped),
                allowed(compare, predicate.inverse(), isSwapped)));
    }

    /** Returns whether the class alone decides the condition, so that {@code llvm.is.fpclass} could replace it. */
    public boolean isExact() {
        return (ifTrue.mask() & ifFalse.mask()) == 0;
    }

    private static ClassTest through(Value tested, int ifTrue, int ifFalse) {
        return Code.intrinsicOf(tested).equals("llvm.fabs")
                ? new ClassTest(
                        ((CallInst) tested).argument(0),
                        new FloatClass(ClassSets.eitherSign(ifTrue & ~ClassSets.NEGATIVE)),
                        new FloatClass(ClassSets.eitherSign(ifFalse & ~ClassSets.NEGATIVE)))
                : new ClassTest(tested, new FloatClass(ifTrue), new FloatClass(ifFalse));
    }

    private static int allowed(FloatCompareInst compare, FloatPredicate predicate, boolean isSwapped) {
        int nans = ClassSets.when(predicate.holdsForNaN(), ClassSets.NAN);
        if (compare.left().equals(compare.right())) {
            return nans | ClassSets.when(predicate.holdsFor(0), ClassSets.NUMBER);
        }
        ApFloat bound = compare.operand(isSwapped ? 0 : 1) instanceof Constant constant
                ? constant.floatOrSplat().orElse(null)
                : null;
        boolean mayFlush = FloatClasses.mayFlush(compare.function());
        if (bound == null || (mayFlush && bound.isSubnormal())) {
            return nans | ClassSets.NUMBER;
        }
        if (bound.isNaN()) {
            return ClassSets.when(predicate.holdsForNaN(), ClassSets.ALL);
        }
        int set = nans
                | ClassSets.negate(positivesThat(predicate.swapped(), bound.negate()))
                | positivesThat(predicate, bound);
        return set | ClassSets.when(mayFlush && ClassSets.any(set, ClassSets.ZERO), ClassSets.SUBNORMAL);
    }

    /** Returns the positive classes that have a member in a relation to a bound. Each class is an interval. */
    private static int positivesThat(FloatPredicate predicate, ApFloat bound) {
        FloatFormat format = bound.format();
        ApFloat zero = ApFloat.zero(format, false);
        ApFloat infinity = ApFloat.infinity(format, false);
        ApFloat normal = ApFloat.smallestNormal(format, false);
        ApFloat tiny = ApFloat.smallest(format, false);
        return ClassSets.POSITIVE
                & (ClassSets.when(reaches(zero, zero, predicate, bound), ClassSets.ZERO)
                        | ClassSets.when(reaches(tiny, normal.sub(tiny), predicate, bound), ClassSets.SUBNORMAL)
                        | ClassSets.when(
                                reaches(normal, ApFloat.largest(format, false), predicate, bound), ClassSets.NORMAL)
                        | ClassSets.when(reaches(infinity, infinity, predicate, bound), ClassSets.INFINITY));
    }

    private static boolean reaches(ApFloat low, ApFloat high, FloatPredicate predicate, ApFloat bound) {
        return (predicate.holdsFor(-1) && low.compare(bound) == ApFloat.Order.LESS)
                || (predicate.holdsFor(1) && high.compare(bound) == ApFloat.Order.GREATER)
                || (predicate.holdsFor(0)
                        && low.compare(bound) != ApFloat.Order.GREATER
                        && high.compare(bound) != ApFloat.Order.LESS);
    }
}
