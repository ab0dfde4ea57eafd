package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** A comparison of integers or pointers, which need not be an instruction. */
record Comparison(IntPredicate predicate, Value left, Value right) {
    /** Returns what it means that a condition has a value, if it is an {@code icmp}. */
    static @Nullable Comparison of(Value condition, boolean holds) {
        return condition instanceof IntCompareInst compare
                ? new Comparison(
                        holds ? compare.predicate() : compare.predicate().inverse(), compare.left(), compare.right())
                : null;
    }

    /** As {@link #of}, if one side is a given value, which is put on the left. */
    static @Nullable Comparison about(Value value, Value condition, boolean holds) {
        Comparison comparison = of(condition, holds);
        if (comparison == null || comparison.left.equals(value)) {
            return comparison;
        }
        return comparison.right.equals(value) ? comparison.swapped() : null;
    }

    Comparison swapped() {
        return new Comparison(predicate.swapped(), right, left);
    }

    Comparison inverse() {
        return new Comparison(predicate.inverse(), left, right);
    }

    /** Returns whether the left side cannot be zero. */
    boolean excludesZero() {
        ApInt bound = Code.integer(right);
        if (bound != null) {
            return !RangeRegions.exact(predicate, bound).contains(ApInt.zero(bound.width()));
        }
        return predicate == IntPredicate.UGT || (predicate == IntPredicate.NE && Code.isZero(right));
    }
}
