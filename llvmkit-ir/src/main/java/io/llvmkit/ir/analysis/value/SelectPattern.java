package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApInt;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code select} of the two sides of its own comparison, read as the operation that it performs.
 *
 * @param left for an absolute value, the operand
 * @param right for an absolute value, the negation of the operand
 */
public record SelectPattern(Kind kind, Value left, Value right) {
    /** The operation. */
    public enum Kind {
        /** The signed minimum. */
        SMIN,
        /** The signed maximum. */
        SMAX,
        /** The unsigned minimum. */
        UMIN,
        /** The unsigned maximum. */
        UMAX,
        /** The absolute value. */
        ABS,
        /** Minus the absolute value. */
        NEGATED_ABS,
        /** The minimum of floats, where flags rule out NaNs and let either zero stand for the other. */
        FMIN,
        /** The maximum of floats, with the same flags. */
        FMAX
    }

    /** Returns the pattern of a value, if it is such a select. */
    public static Optional<SelectPattern> of(Value value) {
        if (!(value instanceof SelectInst select)) {
            return Optional.empty();
        }
        if (select.condition() instanceof FloatCompareInst compare) {
            return Optional.ofNullable(ofFloats(select, compare));
        }
        Comparison comparison = Comparison.of(select.condition(), true);
        if (comparison == null
                || !(select.type().scalarType() instanceof IntegerType)
                || !comparison.left().type().equals(select.type())) {
            return Optional.empty();
        }
        return Stream.of(comparison, comparison.swapped())
                .flatMap(form -> Stream.of(
                        ofIntegers(form, select.trueValue(), select.falseValue()),
                        ofIntegers(form.inverse(), select.falseValue(), select.trueValue())))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Reads {@code comparison ? kept : other}, where the value that is kept is the one compared. */
    private static Optional<SelectPattern> ofIntegers(Comparison comparison, Value kept, Value other) {
        IntPredicate predicate = comparison.predicate();
        if (!comparison.left().equals(kept) || predicate.isEquality()) {
            return Optional.empty();
        }
        boolean isMin = predicate.holdsFor(-1);
        if (comparison.right().equals(other) || turnsAt(comparison, Code.integer(other))) {
            Kind signed = isMin ? Kind.SMIN : Kind.SMAX;
            Kind unsigned = isMin ? Kind.UMIN : Kind.UMAX;
            return Optional.of(new SelectPattern(predicate.isSigned() ? signed : unsigned, kept, other));
        }
        ApInt zero = ApInt.zero(((IntegerType) kept.type().scalarType()).width());
        return predicate.isSigned() && Idioms.areNegations(kept, other, false) && turnsAt(comparison, zero)
                ? Optional.of(new SelectPattern(isMin ? Kind.NEGATED_ABS : Kind.ABS, kept, other))
                : Optional.empty();
    }

    /** Returns whether a comparison is the same as one with a given constant, but for what it says of that very value. */
    private static boolean turnsAt(Comparison comparison, @Nullable ApInt point) {
        ApInt bound = Code.integer(comparison.right());
        if (bound == null || point == null) {
            return false;
        }
        ConstantRange region = RangeRegions.exact(comparison.predicate(), bound);
        return region.equals(RangeRegions.exact(comparison.predicate(), point))
                || region.equals(RangeRegions.exact(withOtherStrictness(comparison.predicate()), point));
    }

    private static IntPredicate withOtherStrictness(IntPredicate predicate) {
        return predicate.inverse().swapped();
    }

    private static @Nullable SelectPattern ofFloats(SelectInst select, FloatCompareInst compare) {
        FloatPredicate predicate = compare.left().equals(select.trueValue())
                ? compare.predicate()
                : compare.predicate().swapped();
        boolean choosesSide = compare.operands().equals(List.of(select.trueValue(), select.falseValue()))
                || compare.operands().equals(List.of(select.falseValue(), select.trueValue()));
        return choosesSide
                        && predicate.holdsFor(-1) != predicate.holdsFor(1)
                        && compare.has(InstructionFlag.NNAN)
                        && select.has(InstructionFlag.NSZ)
                ? new SelectPattern(
                        predicate.holdsFor(-1) ? Kind.FMIN : Kind.FMAX, select.trueValue(), select.falseValue())
                : null;
    }
}
