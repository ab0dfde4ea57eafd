package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.EXACT;
import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.IntPredicate.EQ;
import static io.llvmkit.ir.spec.IntPredicate.NE;
import static io.llvmkit.ir.spec.IntPredicate.SGE;
import static io.llvmkit.ir.spec.IntPredicate.SGT;
import static io.llvmkit.ir.spec.IntPredicate.UGE;
import static io.llvmkit.ir.spec.IntPredicate.UGT;
import static io.llvmkit.ir.spec.IntPredicate.ULE;
import static io.llvmkit.ir.spec.IntPredicate.ULT;
import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.ASHR;
import static io.llvmkit.ir.spec.Opcode.LSHR;
import static io.llvmkit.ir.spec.Opcode.SDIV;
import static io.llvmkit.ir.spec.Opcode.SUB;
import static io.llvmkit.ir.spec.Opcode.XOR;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import org.jspecify.annotations.Nullable;

/** Folds of comparisons with an integer constant. Most work out for which values of an operand the comparison holds. */
final class BoundFolds {
    private BoundFolds() {}

    static @Nullable Value fold(IntCompareInst compare, ApInt bound, Combiner combiner) {
        IntPredicate predicate = compare.predicate();
        Value x = compare.left();
        if (bound.width() == 1) {
            // The simplifier has taken the other three functions of one bit.
            return combiner.build().not(x);
        }
        if (!predicate.isEquality()) {
            RangeRegions.Comparison canonical = canonical(RangeRegions.exact(predicate, bound));
            if (canonical.predicate() != predicate) {
                return combiner.compare(canonical.predicate(), x, canonical.bound());
            }
        }
        if (!(x instanceof BinaryInst binary)) {
            return null;
        }
        Term term = termOf(binary);
        return term != null
                ? ofTerm(predicate, term, bound, combiner)
                : ofOperation(predicate, binary, bound, combiner);
    }

    /** Returns the condition that a value lies in a range. */
    static Value inRange(Value x, ConstantRange range, Combiner combiner) {
        if (range.isFull() || range.isEmpty()) {
            return combiner.simplifier.truth(x, range.isFull());
        }
        RangeRegions.Comparison test = canonical(range);
        Value moved = test.offset().isZero() ? x : combiner.binary(ADD, x, test.offset());
        return combiner.compare(test.predicate(), moved, test.bound());
    }

    /** Prefers an equality, then a test of the sign, then a strict ordering. */
    private static RangeRegions.Comparison canonical(ConstantRange range) {
        RangeRegions.Comparison test = RangeRegions.comparisonFor(range);
        ApInt bound = test.bound();
        if (!test.predicate().isEquality()
                && range.lower().isZero()
                && range.upper().isSignedMin()) {
            return new RangeRegions.Comparison(SGT, ApInt.allOnes(bound.width()), test.offset());
        }
        return test.predicate() == UGE || test.predicate() == SGE
                ? new RangeRegions.Comparison(test.predicate() == UGE ? UGT : SGT, bound.add(-1), test.offset())
                : test;
    }

    private static @Nullable Value ofOperation(
            IntPredicate predicate, BinaryInst binary, ApInt bound, Combiner combiner) {
        Value left = binary.left();
        Value right = binary.right();
        ApInt minuend = binary.is(SUB) ? intOf(left) : null;
        if (minuend != null && predicate.isEquality()) {
            return combiner.compare(predicate, right, minuend.sub(bound));
        }
        boolean isDifference = predicate.isEquality()
                ? binary.is(SUB) || binary.is(XOR)
                : binary.is(SUB) && predicate.isSigned() && binary.has(NSW);
        if (isDifference && bound.isZero()) {
            return combiner.compare(predicate, left, right);
        }
        return isDifference && predicate == SGT && bound.isAllOnes() ? combiner.compare(SGE, left, right) : null;
    }

    private static @Nullable Value ofTerm(IntPredicate predicate, Term term, ApInt bound, Combiner combiner) {
        return switch (term.whole().opcode()) {
            case ADD -> ofSum(predicate, term, bound, combiner);
            case XOR -> {
                if (!predicate.isEquality() && !term.c().isAllOnes()) {
                    yield null;
                }
                yield combiner.compare(predicate.swapped(), term.x(), bound.xor(term.c()));
            }
            case AND -> predicate.isEquality() ? ofMask(predicate, term, bound, combiner) : null;
            case MUL, SHL -> ofProduct(predicate, term.whole(), bound, combiner);
            case LSHR, ASHR, UDIV, SDIV -> ofQuotient(predicate, term, bound, combiner);
            default -> null;
        };
    }

    private static @Nullable Value ofSum(IntPredicate predicate, Term sum, ApInt bound, Combiner combiner) {
        ApInt moved = bound.sub(sum.c());
        if (predicate.isEquality()) {
            return sum.whole().hasOneUse() ? combiner.compare(predicate, sum.x(), moved) : null;
        }
        if (CompareFolds.keepsOrder(sum.whole(), predicate)
                && moved.equals(predicate.isSigned() ? bound.ssubSat(sum.c()) : bound.usubSat(sum.c()))) {
            return combiner.compare(predicate, sum.x(), moved);
        }
        ConstantRange range = RangeRegions.exact(predicate, bound).sub(ConstantRange.of(sum.c()));
        return canonical(range).offset().isZero() ? inRange(sum.x(), range, combiner) : null;
    }

    private static @Nullable Value ofMask(IntPredicate predicate, Term masked, ApInt bound, Combiner combiner) {
        ApInt mask = masked.c();
        ApInt zero = ApInt.zero(mask.width());
        if (mask.isPowerOfTwo() && bound.equals(mask)) {
            return combiner.compare(predicate.inverse(), masked.whole(), zero);
        }
        if (!bound.isZero() || !masked.whole().hasOneUse()) {
            return null;
        }
        if (mask.isNegatedPowerOfTwo()) {
            return combiner.compare(predicate == EQ ? ULT : UGE, masked.x(), mask.negate());
        }
        Term shift = termOf(masked.x(), LSHR);
        if (shift != null && shift.whole().hasOneUse()) {
            return combiner.compare(predicate, combiner.binary(AND, shift.x(), mask.shl(shift.amount())), zero);
        }
        return mask.isOne() && predicate == NE
                ? combiner.build()
                        .trunc(
                                masked.x(),
                                combiner.simplifier.truth(masked.x(), true).type())
                : null;
    }

    /** Folds a comparison of a product that does not wrap with a multiple of its positive factor. */
    private static @Nullable Value ofProduct(IntPredicate predicate, BinaryInst whole, ApInt bound, Combiner combiner) {
        Term product = ProductFolds.productOf(whole);
        boolean isSigned = predicate.isEquality() ? whole.has(NSW) : predicate.isSigned();
        if (product == null || !whole.has(isSigned ? NSW : NUW) || !product.c().isPositive()) {
            return null;
        }
        ApInt quotient = isSigned ? bound.sdiv(product.c()) : bound.udiv(product.c());
        return quotient.mul(product.c()).equals(bound) ? combiner.compare(predicate, product.x(), quotient) : null;
    }

    private static @Nullable Value ofQuotient(IntPredicate predicate, Term term, ApInt bound, Combiner combiner) {
        Opcode opcode = term.whole().opcode();
        boolean isSigned = opcode == ASHR || opcode == SDIV;
        ApInt divisor = opcode.isShift() ? ApInt.oneBitSet(bound.width(), term.amount()) : term.c();
        if (!divisor.isPositive()) {
            return null;
        }
        ApInt least = bound.mul(divisor);
        if (!bound.equals(isSigned ? least.sdiv(divisor) : least.udiv(divisor))) {
            return null;
        }
        if (term.has(EXACT)) {
            return isSigned || !predicate.isSigned() ? combiner.compare(predicate, term.x(), least) : null;
        }
        // A signed division rounds towards zero, and all others down.
        if (opcode == SDIV) {
            return null;
        }
        ApInt greatest = isSigned ? least.saddSat(divisor.add(-1)) : least.uaddSat(divisor.add(-1));
        if (predicate.isEquality()) {
            return bound.isZero() ? combiner.compare(predicate == EQ ? ULE : UGT, term.x(), greatest) : null;
        }
        return predicate.isSigned() == isSigned
                ? combiner.compare(predicate, term.x(), predicate.holdsFor(-1) ? least : greatest)
                : null;
    }
}
