package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApInt;
import java.util.List;
import java.util.Locale;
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
        FMAX;

        /** Returns the operation that chooses its left operand when this holds. An equality has none. */
        public static Optional<Kind> of(IntPredicate predicate) {
            return Optional.ofNullable(
                    switch (predicate) {
                        case SLT, SLE -> SMIN;
                        case SGT, SGE -> SMAX;
                        case ULT, ULE -> UMIN;
                        case UGT, UGE -> UMAX;
                        case EQ, NE -> null;
                    });
        }

        /** Returns the operation that an intrinsic performs, if it is one of these. */
        public static Optional<Kind> of(Intrinsic intrinsic) {
            return Stream.of(values())
                    .filter(kind -> kind.intrinsic().filter(intrinsic::equals).isPresent())
                    .findFirst();
        }

        /** Returns the operation that chooses the other operand. */
        public Kind inverse() {
            return switch (this) {
                case SMIN -> SMAX;
                case SMAX -> SMIN;
                case UMIN -> UMAX;
                case UMAX -> UMIN;
                case ABS -> NEGATED_ABS;
                case NEGATED_ABS -> ABS;
                case FMIN -> FMAX;
                case FMAX -> FMIN;
            };
        }

        /** Returns the intrinsic that does the same. {@link #NEGATED_ABS} has none. */
        public Optional<Intrinsic> intrinsic() {
            return switch (this) {
                case SMIN, SMAX, UMIN, UMAX, ABS -> Intrinsic.lookup("llvm." + name().toLowerCase(Locale.ROOT));
                case FMIN -> Intrinsic.lookup("llvm.minnum");
                case FMAX -> Intrinsic.lookup("llvm.maxnum");
                case NEGATED_ABS -> Optional.empty();
            };
        }

        /** Returns the strict comparison under which a minimum or maximum of integers chooses its left operand. */
        public Optional<IntPredicate> predicate() {
            return Stream.of(IntPredicate.SLT, IntPredicate.SGT, IntPredicate.ULT, IntPredicate.UGT)
                    .filter(predicate -> of(predicate).orElseThrow() == this)
                    .findFirst();
        }

        /** Returns the number that a minimum or maximum of integers chooses over every other. */
        public Optional<ApInt> limit(int width) {
            return predicate().map(predicate -> {
                ApInt least = predicate.isSigned() ? ApInt.signedMin(width) : ApInt.zero(width);
                return predicate.holdsFor(-1) ? least : least.not();
            });
        }
    }

    /** Returns the pattern of a value, if it is such a select. */
    public static Optional<SelectPattern> of(Value value) {
        if (!(value instanceof SelectInst select)) {
            return Optional.empty();
        }
        if (select.condition() instanceof FloatCompareInst compare) {
            return Optional.ofNullable(ofFloats(select, compare));
        }
        return of(select.condition(), select.trueValue(), select.falseValue());
    }

    /** Returns the pattern that a select of integers would have. It need not exist, so this also reads a branch and a phi. */
    public static Optional<SelectPattern> of(Value condition, Value ifTrue, Value ifFalse) {
        Comparison comparison = Comparison.of(condition, true);
        if (comparison == null
                || !(Questions.like(ifTrue, ifFalse).type().scalarType() instanceof IntegerType)
                || !comparison.left().type().equals(ifTrue.type())) {
            return Optional.empty();
        }
        return Stream.of(comparison, comparison.swapped())
                .flatMap(form ->
                        Stream.of(ofIntegers(form, ifTrue, ifFalse), ofIntegers(form.inverse(), ifFalse, ifTrue)))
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
            return Kind.of(predicate).map(kind -> new SelectPattern(kind, kept, other));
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
