package io.llvmkit.transforms.simplify;

import static io.llvmkit.ir.spec.IntPredicate.ULT;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.UREM;
import static io.llvmkit.transforms.simplify.Patterns.hasOneUse;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.isAllOnes;
import static io.llvmkit.transforms.simplify.Patterns.isBool;
import static io.llvmkit.transforms.simplify.Patterns.isZero;

import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.support.number.ApInt;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The simplifications that need value tracking, which costs more than a look at the operands. */
final class KnownValues {
    private KnownValues() {}

    static @Nullable Value simplify(IrInstruction instruction, Simplifier simplifier) {
        return switch (instruction.opcode()) {
            case ICMP -> compare((IntCompareInst) instruction, simplifier);
            case AND, OR -> isBool(instruction) ? logic(instruction, simplifier) : mask(instruction, simplifier);
            case LSHR, TRUNC -> constant(instruction, simplifier);
            case UDIV, UREM -> division(instruction, simplifier);
            case SELECT -> select((SelectInst) instruction, simplifier);
            default -> null;
        };
    }

    private static @Nullable Value compare(IntCompareInst compare, Simplifier simplifier) {
        Optional<Boolean> result = KnownComparisons.decide(compare, simplifier);
        return result.isPresent() ? simplifier.truth(compare, result.get()) : null;
    }

    private static @Nullable Value constant(IrInstruction instruction, Simplifier simplifier) {
        if (Patterns.isOpaque(instruction.operand(0))) {
            return null;
        }
        KnownBits known = simplifier.tracking().knownBits(instruction);
        return known.isConstant() ? simplifier.constants.intOrSplat(instruction.type(), known.ones()) : null;
    }

    /** Drops an operand of {@code and} or {@code or} that changes no bit of the other. */
    private static @Nullable Value mask(IrInstruction instruction, Simplifier simplifier) {
        Value x = instruction.operand(0);
        ApInt c = intOf(instruction.operand(1));
        if (c == null || Patterns.isOpaque(x)) {
            return null;
        }
        KnownBits known = simplifier.tracking().knownBits(x);
        boolean isAnd = instruction.is(AND);
        if (isAnd ? c.or(known.zeros()).isAllOnes() : c.isSubsetOf(known.ones())) {
            return x;
        }
        KnownBits result = isAnd ? known.and(KnownBits.constant(c)) : known.or(KnownBits.constant(c));
        return result.isConstant() ? simplifier.constants.intOrSplat(x.type(), result.ones()) : null;
    }

    private static @Nullable Value logic(IrInstruction instruction, Simplifier simplifier) {
        Value left = instruction.operand(0);
        Value right = instruction.operand(1);
        Value result = implied(left, right, instruction.is(AND), simplifier);
        return result != null ? result : implied(right, left, instruction.is(AND), simplifier);
    }

    /** Simplifies {@code first && second} or {@code first || second}, if the second is known wherever it is reached. */
    private static @Nullable Value implied(Value first, Value second, boolean isAnd, Simplifier simplifier) {
        Optional<Boolean> known = simplifier.tracking().implied(first, isAnd, second);
        if (known.isEmpty()) {
            return null;
        }
        return known.get() == isAnd ? first : simplifier.truth(first, !isAnd);
    }

    private static @Nullable Value division(IrInstruction division, Simplifier simplifier) {
        Value dividend = division.operand(0);
        if (!simplifier.tracking().compare(ULT, dividend, division.operand(1)).orElse(false)) {
            return null;
        }
        return division.is(UREM) ? dividend : simplifier.constants.zero(division.type());
    }

    private static @Nullable Value select(SelectInst select, Simplifier simplifier) {
        Value condition = select.condition();
        if (condition.type().equals(select.type())) {
            if (isZero(select.falseValue())) {
                return implied(condition, select.trueValue(), true, simplifier);
            }
            if (isAllOnes(select.trueValue())) {
                return implied(condition, select.falseValue(), false, simplifier);
            }
        }
        if (hasOneUse(condition)) {
            return null;
        }
        Optional<Boolean> known = KnownComparisons.byBranches(condition, select, simplifier);
        return known.isEmpty() ? null : known.get() ? select.trueValue() : select.falseValue();
    }
}
