package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.EXACT;
import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.ASHR;
import static io.llvmkit.ir.spec.Opcode.LSHR;
import static io.llvmkit.ir.spec.Opcode.MUL;
import static io.llvmkit.ir.spec.Opcode.SHL;
import static io.llvmkit.ir.spec.Opcode.SUB;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.binaryOf;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.negOf;
import static io.llvmkit.transforms.simplify.Patterns.sourceOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns;
import io.llvmkit.transforms.simplify.Patterns.Term;
import org.jspecify.annotations.Nullable;

/** Folds of shifts. */
final class ShiftFolds {
    private ShiftFolds() {}

    static @Nullable Value fold(BinaryInst shift, Combiner combiner) {
        Term outer = termOf(shift);
        Value result = outer == null ? null : byConstant(outer, combiner);
        if (result == null
                && shift.is(ASHR)
                && !Patterns.isOpaque(shift.left())
                && combiner.tracking().isNonNegative(shift.left())) {
            return combiner.flagged(combiner.binary(LSHR, shift.left(), shift.right()), shift.flagMask());
        }
        return result;
    }

    /** Folds {@code (high << n) | (low >> (width - n))}. */
    static @Nullable Value funnel(Value left, Value right, Combiner combiner) {
        BinaryInst high = binaryOf(left, SHL);
        BinaryInst low = binaryOf(right, LSHR);
        if (high == null || low == null || !high.hasOneUse() || !low.hasOneUse()) {
            return null;
        }
        boolean isRotation = high.left().equals(low.left());
        for (boolean toLeft : new boolean[] {true, false}) {
            Value amount = (toLeft ? high : low).right();
            if (isComplement(amount, (toLeft ? low : high).right(), isRotation)) {
                return combiner.intrinsic(toLeft ? "llvm.fshl" : "llvm.fshr", high.left(), low.left(), amount);
            }
        }
        return null;
    }

    /** Returns whether two amounts add up to the width. Those of a rotation may also both be zero. */
    private static boolean isComplement(Value amount, Value other, boolean isRotation) {
        int width = widthOf(amount);
        ApInt c = intOf(amount);
        ApInt d = intOf(other);
        if (c != null && d != null) {
            return c.limitedTo(width) + d.limitedTo(width) == width;
        }
        Term masked = termOf(other, AND);
        if (masked != null) {
            Term first = termOf(amount, AND);
            Value negated = negOf(masked.x());
            return isRotation
                    && Integer.bitCount(width) == 1
                    && masked.amount() == width - 1
                    && (amount.equals(negated)
                            || (first != null
                                    && first.c().equals(masked.c())
                                    && first.x().equals(negated)));
        }
        BinaryInst difference = binaryOf(other, SUB);
        return difference != null
                && difference.right().equals(amount)
                && ApInt.ofUnsigned(width, width).equals(intOf(difference.left()));
    }

    private static @Nullable Value byConstant(Term outer, Combiner combiner) {
        Opcode opcode = outer.whole().opcode();
        Term inner = termOf(outer.x());
        Value result = null;
        if (inner != null && inner.whole().is(opcode)) {
            result = sameWay(outer, inner, combiner);
        } else if (inner != null
                && inner.whole().opcode().isShift()
                && (opcode == SHL || inner.whole().is(SHL))) {
            result = oppositeWays(outer, inner, combiner);
        } else if (inner != null && opcode == SHL && inner.whole().is(MUL)) {
            result = combiner.binary(MUL, inner.x(), inner.c().shl(outer.amount()));
        }
        if (result != null) {
            return result;
        }
        ApInt all = ApInt.allOnes(outer.c().width());
        Value bare = UnusedBits.strip(
                outer.x(), opcode == SHL ? all.lshr(outer.amount()) : all.shl(outer.amount()), combiner);
        return bare == null ? null : combiner.binary(opcode, bare, outer.c());
    }

    private static Value sameWay(Term outer, Term inner, Combiner combiner) {
        Opcode opcode = outer.whole().opcode();
        int width = outer.c().width();
        int amount = outer.amount() + inner.amount();
        if (amount >= width) {
            return opcode == ASHR
                    ? combiner.shift(ASHR, inner.x(), width - 1)
                    : combiner.constants.zero(inner.x().type());
        }
        return combiner.flagged(
                combiner.shift(opcode, inner.x(), amount),
                outer.whole().flagMask() & inner.whole().flagMask());
    }

    private static @Nullable Value oppositeWays(Term outer, Term inner, Combiner combiner) {
        Opcode opcode = outer.whole().opcode();
        int excess = outer.amount() - inner.amount();
        InstructionFlag losesNothing = opcode == SHL ? EXACT : opcode == LSHR ? NUW : NSW;
        if (inner.has(losesNothing)) {
            return excess > 0
                    ? combiner.shift(opcode, inner.x(), excess)
                    : combiner.flagged(combiner.shift(inner.whole().opcode(), inner.x(), -excess), losesNothing.mask());
        }
        if (excess != 0) {
            return null;
        }
        ApInt all = ApInt.allOnes(outer.c().width());
        if (opcode != ASHR) {
            return combiner.binary(AND, inner.x(), opcode == SHL ? all.shl(outer.amount()) : all.lshr(outer.amount()));
        }
        Value narrow = sourceOf(inner.x(), ZEXT);
        return narrow != null && widthOf(narrow) + outer.amount() == all.width()
                ? combiner.build().sext(narrow, inner.x().type())
                : null;
    }
}
