package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.IntPredicate.SGE;
import static io.llvmkit.ir.spec.IntPredicate.SGT;
import static io.llvmkit.ir.spec.IntPredicate.SLE;
import static io.llvmkit.ir.spec.IntPredicate.SLT;
import static io.llvmkit.ir.spec.IntPredicate.UGE;
import static io.llvmkit.ir.spec.IntPredicate.UGT;
import static io.llvmkit.ir.spec.IntPredicate.ULE;
import static io.llvmkit.ir.spec.IntPredicate.ULT;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.isAllOnes;
import static io.llvmkit.transforms.simplify.Patterns.isBool;
import static io.llvmkit.transforms.simplify.Patterns.isZero;
import static io.llvmkit.transforms.simplify.Patterns.negOf;
import static io.llvmkit.transforms.simplify.Patterns.notOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** Folds of {@code select}, and the minima, maxima and absolute values that it spells. */
final class SelectFolds {
    private SelectFolds() {}

    static @Nullable Value fold(SelectInst select, Combiner combiner) {
        Value condition = select.condition();
        Value inverse = notOf(condition);
        if (inverse != null) {
            return swapped(select, inverse, combiner);
        }
        for (int arm = 1; arm <= 2; arm++) {
            if (select.operand(arm) instanceof SelectInst inner
                    && inner.condition().equals(condition)) {
                combiner.worklist.setOperand(select, arm, inner.operand(arm));
                return select;
            }
        }
        Value result = null;
        if (widthOf(select) > 0 && condition.type() instanceof VectorType == select.type() instanceof VectorType) {
            result = isBool(select) ? ofBooleans(select, combiner) : ofIntegers(select, combiner);
        }
        return result != null ? result : ofLikeOperations(select, combiner);
    }

    /** Returns the select with its arms swapped, for the inverse of its condition. */
    private static Value swapped(SelectInst select, Value inverse, Combiner combiner) {
        Value made = combiner.build().select(inverse, select.falseValue(), select.trueValue());
        return combiner.flagged(made, select.flagMask());
    }

    private static @Nullable Value ofBooleans(SelectInst select, Combiner combiner) {
        Value condition = select.condition();
        Value ifTrue = select.trueValue();
        Value ifFalse = select.falseValue();
        if (isZero(ifTrue) && isAllOnes(ifFalse)) {
            return combiner.build().not(condition);
        }
        boolean isAnd = isZero(ifFalse);
        if (!isAnd && !isAllOnes(ifTrue)) {
            return (isZero(ifTrue) || isAllOnes(ifFalse)) && Inversion.isFree(condition)
                    ? swapped(select, Inversion.invert(condition, combiner), combiner)
                    : null;
        }
        Value second = isAnd ? ifTrue : ifFalse;
        if (condition instanceof IntCompareInst a && second instanceof IntCompareInst b) {
            Value joined = ConditionFolds.join(a, b, isAnd, false, combiner);
            if (joined != null) {
                return joined;
            }
        }
        return combiner.tracking().isNeverPoison(second) ? combiner.binary(isAnd ? AND : OR, condition, second) : null;
    }

    private static @Nullable Value ofIntegers(SelectInst select, Combiner combiner) {
        Value condition = select.condition();
        ApInt ifTrue = intOf(select.trueValue());
        ApInt ifFalse = intOf(select.falseValue());
        if (ifTrue != null && ifFalse != null) {
            boolean isInverted = ifTrue.isZero();
            ApInt set = isInverted ? ifFalse : ifTrue;
            if (!(set.isOne() || set.isAllOnes()) || !(isInverted ? Inversion.isFree(condition) : ifFalse.isZero())) {
                return null;
            }
            Value bit = isInverted ? Inversion.invert(condition, combiner) : condition;
            return combiner.build().cast(set.isOne() ? ZEXT : SEXT, bit, select.type());
        }
        if (!(condition instanceof IntCompareInst compare)
                || compare.predicate().isEquality()) {
            return null;
        }
        IntPredicate predicate = compare.predicate();
        for (int side = 0; side < 2; side++) {
            Value x = compare.operand(side);
            IntPredicate seen = side == 0 ? predicate : predicate.swapped();
            if (x.equals(select.trueValue())) {
                return idiom(x, seen, compare.operand(1 - side), select.falseValue(), combiner);
            }
            if (x.equals(select.falseValue())) {
                return idiom(x, seen.inverse(), compare.operand(1 - side), select.trueValue(), combiner);
            }
        }
        return null;
    }

    /** Folds {@code x predicate bound ? x : otherwise}. */
    private static @Nullable Value idiom(
            Value x, IntPredicate predicate, Value bound, Value otherwise, Combiner combiner) {
        boolean isMinimum = predicate.holdsFor(-1);
        ApInt c = intOf(bound);
        if (otherwise.equals(bound) || (c != null && isEdge(intOf(otherwise), predicate, c))) {
            String name = predicate.isSigned()
                    ? isMinimum ? "llvm.smin" : "llvm.smax"
                    : isMinimum ? "llvm.umin" : "llvm.umax";
            return combiner.intrinsic(name, x, otherwise);
        }
        if (c != null
                && predicate.isSigned()
                && !isMinimum
                && x.equals(negOf(otherwise))
                && isEdge(ApInt.zero(c.width()), predicate, c)) {
            return combiner.intrinsic("llvm.abs", x, combiner.constants.bool(((BinaryInst) otherwise).has(NSW)));
        }
        return null;
    }

    /** Returns whether a number is the last that passes a comparison or the first that fails it. */
    private static boolean isEdge(@Nullable ApInt number, IntPredicate predicate, ApInt bound) {
        if (number == null) {
            return false;
        }
        IntPredicate other = switch (predicate) {
            case ULT -> ULE;
            case ULE -> ULT;
            case UGT -> UGE;
            case UGE -> UGT;
            case SLT -> SLE;
            case SLE -> SLT;
            case SGT -> SGE;
            default -> SGT;
        };
        return number.equals(bound) || RangeRegions.exact(other, number).equals(RangeRegions.exact(predicate, bound));
    }

    /** Selects between the operands of two like operations, and does the operation once. */
    private static @Nullable Value ofLikeOperations(SelectInst select, Combiner combiner) {
        // A poison condition must not reach a divisor.
        if (!(select.trueValue() instanceof BinaryInst first && first.hasOneUse())
                || !(select.falseValue() instanceof BinaryInst second && second.hasOneUse())
                || first.opcode() != second.opcode()
                || first.opcode().isIntegerDivision()) {
            return null;
        }
        int differing = first.left().equals(second.left()) ? 1 : 0;
        Value common = first.operand(1 - differing);
        if (!common.equals(second.operand(1 - differing))) {
            return null;
        }
        Value chosen = combiner.build().select(select.condition(), first.operand(differing), second.operand(differing));
        Value made =
                combiner.binary(first.opcode(), differing == 0 ? chosen : common, differing == 0 ? common : chosen);
        return combiner.flagged(made, first.flagMask() & second.flagMask());
    }
}
