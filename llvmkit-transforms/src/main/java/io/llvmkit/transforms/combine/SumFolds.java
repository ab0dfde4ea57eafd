package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.DISJOINT;
import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.MUL;
import static io.llvmkit.ir.spec.Opcode.SHL;
import static io.llvmkit.ir.spec.Opcode.SUB;
import static io.llvmkit.ir.spec.Opcode.XOR;
import static io.llvmkit.transforms.simplify.Patterns.binaryOf;
import static io.llvmkit.transforms.simplify.Patterns.hasOneUse;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.isBool;
import static io.llvmkit.transforms.simplify.Patterns.negOf;
import static io.llvmkit.transforms.simplify.Patterns.notOf;
import static io.llvmkit.transforms.simplify.Patterns.otherOperand;
import static io.llvmkit.transforms.simplify.Patterns.termOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.Value;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import org.jspecify.annotations.Nullable;

/** Folds of {@code add} and {@code sub}. */
final class SumFolds {
    private SumFolds() {}

    static @Nullable Value add(BinaryInst add, Combiner combiner) {
        Value left = add.left();
        Value right = add.right();
        if (isBool(add)) {
            return combiner.binary(XOR, left, right);
        }
        ApInt c = intOf(right);
        if (c != null) {
            return addConstant(add, c, combiner);
        }
        if (left.equals(right)) {
            return combiner.flagged(combiner.shift(SHL, left, 1), add.flagMask());
        }
        Value result = addInOrder(left, right, combiner);
        result = result != null ? result : addInOrder(right, left, combiner);
        return result != null ? result : factor(add, combiner);
    }

    static @Nullable Value sub(BinaryInst sub, Combiner combiner) {
        Value left = sub.left();
        Value right = sub.right();
        if (isBool(sub)) {
            return combiner.binary(XOR, left, right);
        }
        ApInt c = intOf(right);
        if (c != null) {
            int flags = c.isSignedMin() ? 0 : sub.flagMask() & NSW.mask();
            return combiner.flagged(combiner.binary(ADD, left, c.negate()), flags);
        }
        Value negated = negOf(right);
        if (negated != null) {
            return combiner.binary(ADD, left, negated);
        }
        c = intOf(left);
        if (c != null) {
            return subFromConstant(c, right, combiner);
        }
        Value result = cancel(left, right, combiner);
        result = result != null ? result : AddressFolds.difference(sub, combiner);
        return result != null ? result : factor(sub, combiner);
    }

    /** Returns a value as {@code x + c}, which a disjoint {@code or} is too. */
    static @Nullable Term sumOf(Value value) {
        return value instanceof BinaryInst binary && (binary.is(ADD) || binary.has(DISJOINT)) ? termOf(binary) : null;
    }

    private static @Nullable Value addConstant(BinaryInst add, ApInt c, Combiner combiner) {
        Value left = add.left();
        Term inner = sumOf(left);
        if (inner != null) {
            ApInt sum = inner.c().add(c);
            int flags = add.flagMask()
                    & (inner.has(DISJOINT) ? Combiner.NO_WRAP : inner.whole().flagMask());
            return combiner.flagged(
                    combiner.binary(ADD, inner.x(), sum),
                    sum.equals(inner.c().saddSat(c)) ? flags : flags & NUW.mask());
        }
        BinaryInst difference = binaryOf(left, SUB);
        ApInt minuend = difference == null ? null : intOf(difference.left());
        if (difference != null && minuend != null) {
            return combiner.binary(SUB, combiner.constant(add, minuend.add(c)), difference.right());
        }
        Value inverted = notOf(left);
        if (inverted != null) {
            return combiner.binary(SUB, combiner.constant(add, c.add(-1)), inverted);
        }
        return null;
    }

    private static @Nullable Value addInOrder(Value left, Value right, Combiner combiner) {
        Value negated = negOf(right);
        if (negated != null) {
            return combiner.binary(SUB, left, negated);
        }
        // (a - b) + (b - c)
        BinaryInst first = binaryOf(left, SUB);
        BinaryInst second = binaryOf(right, SUB);
        return first != null && second != null && first.right().equals(second.left())
                ? combiner.binary(SUB, first.left(), second.right())
                : null;
    }

    private static @Nullable Value subFromConstant(ApInt c, Value right, Combiner combiner) {
        if (c.isAllOnes()) {
            return combiner.build().not(right);
        }
        Term sum = sumOf(right);
        if (sum != null) {
            return combiner.binary(SUB, combiner.constant(right, c.sub(sum.c())), sum.x());
        }
        Value inverted = notOf(right);
        if (inverted != null) {
            return combiner.binary(ADD, inverted, c.add(1));
        }
        BinaryInst difference = binaryOf(right, SUB);
        if (difference == null) {
            return null;
        }
        ApInt minuend = intOf(difference.left());
        if (minuend != null) {
            return combiner.binary(ADD, difference.right(), c.sub(minuend));
        }
        return c.isZero() && difference.hasOneUse()
                ? combiner.binary(SUB, difference.operand(1), difference.operand(0))
                : null;
    }

    /** Folds a difference whose two sides share a term. */
    private static @Nullable Value cancel(Value left, Value right, Combiner combiner) {
        Value rest = otherOperand(right, ADD, left);
        if (rest != null) {
            return combiner.build().neg(rest);
        }
        BinaryInst difference = binaryOf(left, SUB);
        if (difference != null && difference.left().equals(right)) {
            return combiner.build().neg(difference.right());
        }
        BinaryInst other = binaryOf(right, SUB);
        if (difference != null && other != null && difference.right().equals(other.right())) {
            return combiner.binary(SUB, difference.left(), other.left());
        }
        Shared shared = Shared.of(left, right, ADD);
        if (shared != null) {
            return combiner.binary(SUB, shared.first(), shared.second());
        }
        Term masked = termOf(right, AND);
        return masked != null && masked.x().equals(left)
                ? combiner.binary(AND, left, masked.c().not())
                : null;
    }

    /** Folds {@code x * C + x * D}, where either factor may be a shift or 1. */
    private static @Nullable Value factor(BinaryInst sum, Combiner combiner) {
        Term first = hasOneUse(sum.left()) ? ProductFolds.productOf(sum.left()) : null;
        Term second = hasOneUse(sum.right()) ? ProductFolds.productOf(sum.right()) : null;
        Value x = first != null ? first.x() : sum.left();
        if ((first == null && second == null) || !x.equals(second != null ? second.x() : sum.right())) {
            return null;
        }
        ApInt one = ApInt.one(widthOf(sum));
        ApInt c = first != null ? first.c() : one;
        ApInt d = second != null ? second.c() : one;
        return combiner.binary(MUL, x, sum.is(ADD) ? c.add(d) : c.sub(d));
    }
}
