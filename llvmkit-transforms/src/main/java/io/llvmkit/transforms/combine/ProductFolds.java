package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.EXACT;
import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.ASHR;
import static io.llvmkit.ir.spec.Opcode.LSHR;
import static io.llvmkit.ir.spec.Opcode.MUL;
import static io.llvmkit.ir.spec.Opcode.SDIV;
import static io.llvmkit.ir.spec.Opcode.SHL;
import static io.llvmkit.ir.spec.Opcode.UDIV;
import static io.llvmkit.ir.spec.Opcode.UREM;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.binaryOf;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.isBool;
import static io.llvmkit.transforms.simplify.Patterns.negOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.value.ValueTracking;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import org.jspecify.annotations.Nullable;

/** Folds of multiplications, divisions and remainders. */
final class ProductFolds {
    private ProductFolds() {}

    /** Returns a value as {@code x * c}, which a shift to the left is too. */
    static @Nullable Term productOf(Value value) {
        Term shift = termOf(value, SHL);
        return shift != null
                ? new Term(shift.whole(), shift.x(), ApInt.oneBitSet(shift.c().width(), shift.amount()))
                : termOf(value, MUL);
    }

    static @Nullable Value mul(BinaryInst mul, Combiner combiner) {
        Value x = mul.left();
        if (isBool(mul)) {
            return combiner.binary(AND, x, mul.right());
        }
        ApInt c = intOf(mul.right());
        if (c == null) {
            return null;
        }
        if (c.isAllOnes()) {
            return combiner.flagged(combiner.build().neg(x), mul.flagMask() & NSW.mask());
        }
        if (c.isPowerOfTwo()) {
            int flags = mul.flagMask() & (c.isSignedMin() ? NUW.mask() : Combiner.NO_WRAP);
            return combiner.flagged(combiner.shift(SHL, x, c.countTrailingZeros()), flags);
        }
        Term inner = productOf(x);
        if (inner != null) {
            int flags = mul.flagMask() & inner.whole().flagMask() & NUW.mask();
            return combiner.flagged(combiner.binary(MUL, inner.x(), inner.c().mul(c)), flags);
        }
        Value negated = negOf(x);
        return negated == null ? null : combiner.binary(MUL, negated, c.negate());
    }

    static @Nullable Value unsignedDivision(BinaryInst division, Combiner combiner) {
        Value x = division.left();
        boolean isQuotient = division.is(UDIV);
        ApInt c = intOf(division.right());
        if (c != null && c.isPowerOfTwo()) {
            return isQuotient
                    ? combiner.flagged(combiner.shift(LSHR, x, c.countTrailingZeros()), division.flagMask())
                    : combiner.binary(AND, x, c.add(-1));
        }
        if (c != null && isQuotient) {
            Term inner = termOf(x, UDIV);
            if (inner != null && !inner.c().isZero() && !inner.c().umulSat(c).isAllOnes()) {
                return combiner.binary(UDIV, inner.x(), inner.c().mul(c));
            }
            inner = productOf(x);
            if (inner != null && inner.has(NUW) && inner.c().urem(c).isZero()) {
                return combiner.flagged(
                        combiner.binary(MUL, inner.x(), inner.c().udiv(c)), NUW.mask());
            }
        }
        BinaryInst power = binaryOf(division.right(), SHL);
        if (isQuotient && power != null && power.left() instanceof Constant base && base.isOne()) {
            return combiner.flagged(combiner.binary(LSHR, x, power.right()), division.flagMask());
        }
        return Narrowing.ofExtendedOperands(division, ZEXT, combiner);
    }

    static @Nullable Value signedDivision(BinaryInst division, Combiner combiner) {
        Value x = division.left();
        Value divisor = division.right();
        ApInt c = intOf(divisor);
        if (c != null && division.is(SDIV)) {
            if (c.isAllOnes()) {
                return combiner.build().neg(x, NSW);
            }
            if (division.has(EXACT) && c.isPowerOfTwo() && !c.isNegative()) {
                return combiner.flagged(combiner.shift(ASHR, x, c.countTrailingZeros()), EXACT.mask());
            }
        }
        ValueTracking tracking = combiner.tracking().at(division);
        if (tracking.isNonNegative(divisor) && tracking.isNonNegative(x)) {
            return combiner.flagged(combiner.binary(division.is(SDIV) ? UDIV : UREM, x, divisor), division.flagMask());
        }
        return null;
    }
}
