package io.llvmkit.transforms.simplify;

import static io.llvmkit.ir.spec.IntPredicate.EQ;
import static io.llvmkit.transforms.simplify.Patterns.isAllOnes;
import static io.llvmkit.transforms.simplify.Patterns.isZero;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.UndefConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.type.PointerType;
import org.jspecify.annotations.Nullable;

/** The selects and phis that have no real choice. */
final class ChoiceIdentities {
    private ChoiceIdentities() {}

    static @Nullable Value select(SelectInst select, Simplifier simplifier) {
        Value condition = select.condition();
        Value ifTrue = select.trueValue();
        Value ifFalse = select.falseValue();
        if (condition instanceof Constant constant) {
            if (constant.isAllOnes()) {
                return ifTrue;
            }
            if (constant.isZero() || constant.isUndefOrPoison()) {
                return ifFalse;
            }
            return simplifier.folding().fold(select).orElse(null);
        }
        if (ifTrue.equals(ifFalse) || canBecome(ifFalse, ifTrue, simplifier)) {
            return ifTrue;
        }
        if (canBecome(ifTrue, ifFalse, simplifier)) {
            return ifFalse;
        }
        if (condition.type().equals(select.type())) {
            boolean isTrueIfTrue = isAllOnes(ifTrue) || ifTrue.equals(condition);
            boolean isFalseIfFalse = isZero(ifFalse) || ifFalse.equals(condition);
            if (isTrueIfTrue && isFalseIfFalse) {
                return condition;
            }
        }
        // Equal pointers may still differ in what they can reach, but null reaches nothing.
        if (condition instanceof IntCompareInst compare
                && compare.predicate().isEquality()
                && (widthOf(select) > 0 || isNull(compare.predicate() == EQ ? ifTrue : ifFalse, simplifier))
                && ((compare.left().equals(ifTrue) && compare.right().equals(ifFalse))
                        || (compare.left().equals(ifFalse) && compare.right().equals(ifTrue)))) {
            return compare.predicate() == EQ ? ifFalse : ifTrue;
        }
        return null;
    }

    static @Nullable Value phi(PhiInst phi, Simplifier simplifier) {
        Value common = null;
        Value undefined = null;
        for (int i = 0, count = phi.incomingCount(); i < count; i++) {
            Value value = phi.incomingValue(i);
            if (value instanceof Constant constant && constant.isUndefOrPoison()) {
                undefined = undefined instanceof UndefConstant ? undefined : value;
            } else if (!value.equals(phi)) {
                if (common != null && !common.equals(value)) {
                    return null;
                }
                common = value;
            }
        }
        if (common == null) {
            return undefined != null ? undefined : simplifier.constants.poison(phi.type());
        }
        return undefined == null || (canBecome(undefined, common, simplifier) && simplifier.isAvailableAt(common, phi))
                ? common
                : null;
    }

    private static boolean isNull(Value value, Simplifier simplifier) {
        return isZero(value)
                && value.type() instanceof PointerType type
                && !Pointers.isNullValid(simplifier.function, type.addressSpace());
    }

    /** Poison may become anything, and {@code undef} anything but poison. */
    private static boolean canBecome(Value undefined, Value value, Simplifier simplifier) {
        return undefined instanceof PoisonConstant
                || (undefined instanceof UndefConstant && simplifier.tracking().isNeverPoison(value));
    }
}
