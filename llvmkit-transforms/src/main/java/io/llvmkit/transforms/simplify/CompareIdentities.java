package io.llvmkit.transforms.simplify;

import static io.llvmkit.ir.spec.IntPredicate.NE;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.isBool;
import static io.llvmkit.transforms.simplify.Patterns.notOf;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.UndefConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** The comparisons of integers and pointers whose shape decides them. Any constant is on the right. */
final class CompareIdentities {
    private CompareIdentities() {}

    static @Nullable Value simplify(IntPredicate predicate, Value left, Value right, Simplifier simplifier) {
        if (right instanceof PoisonConstant) {
            return simplifier.constants.poison(simplifier.truth(left, true).type());
        }
        if (left.equals(right) || right instanceof UndefConstant) {
            return simplifier.truth(left, predicate.holdsFor(0));
        }
        ApInt bound = intOf(right);
        if (bound != null) {
            return withBound(predicate, left, bound, simplifier);
        }
        return left.type() instanceof PointerType ? pointers(predicate, left, right, simplifier) : null;
    }

    private static @Nullable Value withBound(IntPredicate predicate, Value x, ApInt bound, Simplifier simplifier) {
        int width = bound.width();
        if (x instanceof CastInst cast && (cast.is(ZEXT) || cast.is(SEXT)) && isBool(cast.value())) {
            return ofBoolean(
                    predicate,
                    cast.value(),
                    cast.is(ZEXT) ? ApInt.one(width) : ApInt.allOnes(width),
                    bound,
                    simplifier);
        }
        if (width == 1) {
            return ofBoolean(predicate, x, ApInt.one(1), bound, simplifier);
        }
        if (predicate.isEquality()) {
            return null;
        }
        ConstantRange region = RangeRegions.exact(predicate, bound);
        return region.isFull() || region.isEmpty() ? simplifier.truth(x, region.isFull()) : null;
    }

    /** Simplifies a comparison of a number that is {@code ifTrue} where a boolean holds, and zero elsewhere. */
    private static @Nullable Value ofBoolean(
            IntPredicate predicate, Value bool, ApInt ifTrue, ApInt bound, Simplifier simplifier) {
        ConstantRange region = RangeRegions.exact(predicate, bound);
        boolean holdsIfTrue = region.contains(ifTrue);
        if (holdsIfTrue == region.contains(ApInt.zero(bound.width()))) {
            return simplifier.truth(bool, holdsIfTrue);
        }
        return holdsIfTrue ? bool : notOf(bool);
    }

    private static @Nullable Value pointers(IntPredicate predicate, Value left, Value right, Simplifier simplifier) {
        if (predicate.isSigned()) {
            return null;
        }
        Pointers.BaseOffset first = Pointers.baseAndOffset(left);
        Pointers.BaseOffset second = Pointers.baseAndOffset(right);
        if (first.base().equals(second.base())) {
            return predicate.isEquality() || (first.inBounds() && second.inBounds())
                    ? simplifier.truth(left, predicate.holdsFor(Long.compare(first.offset(), second.offset())))
                    : null;
        }
        boolean areApart = predicate.isEquality()
                && (first.base() instanceof AllocaInst || second.base() instanceof AllocaInst)
                && isInsideObject(first)
                && isInsideObject(second);
        return areApart ? simplifier.truth(left, predicate == NE) : null;
    }

    /** A pointer just past one object may equal a pointer to the next, and a dynamic alloca may reuse freed stack. */
    private static boolean isInsideObject(Pointers.BaseOffset pointer) {
        Value base = pointer.base();
        return (base instanceof GlobalVariable || (base instanceof AllocaInst alloca && alloca.isStatic()))
                && pointer.offset() >= 0
                && pointer.offset() < Pointers.objectSize(base).orElse(0);
    }
}
