package io.llvmkit.transforms.simplify;

import static io.llvmkit.ir.spec.IntPredicate.NE;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.transforms.simplify.Patterns.hasOneUse;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.isZero;
import static io.llvmkit.transforms.simplify.Patterns.sourceOf;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.analysis.value.ValueTracking;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.number.ApInt;
import java.util.Optional;

/**
 * Decides comparisons by the branches just above them and by value tracking. Most comparisons cannot be decided, so it asks
 * only about operands whose shape gives hope.
 */
final class KnownComparisons {
    /** How many dominators are searched for a branch. */
    private static final int MAX_DOMINATORS = 8;

    private KnownComparisons() {}

    static Optional<Boolean> decide(IntCompareInst compare, Simplifier simplifier) {
        Optional<Boolean> result = byOperands(compare.predicate(), compare.left(), compare.right(), simplifier);
        return result.isPresent() || hasOneUse(compare.left()) ? result : byBranches(compare, compare, simplifier);
    }

    /** Returns the value of a condition at an instruction, if a branch above tests it or compares its left operand. */
    static Optional<Boolean> byBranches(Value condition, IrInstruction place, Simplifier simplifier) {
        BasicBlock block = place.block();
        for (int i = 0; i < MAX_DOMINATORS && block != null && !block.isEntry(); i++) {
            BasicBlock above = block.singlePredecessor().orElse(null);
            if (above == null) {
                above = DominatorTree.ANALYSIS
                        .get(simplifier.function)
                        .immediateDominator(block)
                        .orElse(null);
            } else if (above.terminator() instanceof BranchInst branch
                    && branch.isConditional()
                    && isRelated(branch.condition(), condition)) {
                Optional<Boolean> result = simplifier
                        .tracking()
                        .implied(branch.condition(), branch.trueTarget().equals(block), condition);
                if (result.isPresent()) {
                    return result;
                }
            }
            block = above;
        }
        return Optional.empty();
    }

    private static boolean isRelated(Value premise, Value goal) {
        if (premise instanceof IntCompareInst given && goal instanceof IntCompareInst wanted) {
            Value x = wanted.left();
            return (given.left().equals(x) || given.right().equals(x)) && !(x.type() instanceof VectorType);
        }
        return premise.equals(goal);
    }

    private static Optional<Boolean> byOperands(
            IntPredicate predicate, Value left, Value right, Simplifier simplifier) {
        ApInt bound = intOf(right);
        if (bound == null && !isZero(right)) {
            return isBuiltFrom(left, right) || isBuiltFrom(right, left)
                    ? simplifier.tracking().compare(predicate, left, right)
                    : Optional.empty();
        }
        if (Patterns.isOpaque(left)) {
            return Optional.empty();
        }
        ValueTracking tracking = simplifier.tracking();
        if (predicate.isEquality()) {
            boolean differs = (bound == null || bound.isZero())
                    ? tracking.isNonZero(left)
                    : !tracking.knownBits(left).contains(bound)
                            || (sourceOf(left, SEXT) != null
                                    && !tracking.signedRange(left).contains(bound));
            return differs ? Optional.of(predicate == NE) : Optional.empty();
        }
        if (bound == null) {
            return Optional.empty();
        }
        ConstantRange range = predicate.isSigned() ? tracking.signedRange(left) : tracking.unsignedRange(left);
        ConstantRange region = RangeRegions.exact(predicate, bound);
        return region.contains(range)
                ? Optional.of(true)
                : region.inverse().contains(range) ? Optional.of(false) : Optional.empty();
    }

    private static boolean isBuiltFrom(Value whole, Value part) {
        return (whole instanceof BinaryInst || whole instanceof CallInst)
                && ((IrInstruction) whole).operands().contains(part);
    }
}
