package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.AggregateConstant;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.support.number.ApInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Proves that an integer has exactly one bit set, or at most one. */
final class PowerOfTwo {
    private PowerOfTwo() {}

    static boolean holds(Value value, boolean orZero, Search search) {
        if (value instanceof AggregateConstant lanes) {
            return lanes.members().stream()
                    .allMatch(lane -> lane instanceof PoisonConstant || holds(lane, orZero, search));
        }
        KnownBits known = search.bits(value);
        if (known.maxPopCount() <= 1 && (orZero || known.isNonZero())) {
            return true;
        }
        for (Conditions.Fact fact : search.conditions(value)) {
            if (isCounted(value, Comparison.of(fact.condition(), fact.holds()), orZero)) {
                return true;
            }
        }
        if (!(value instanceof IrInstruction instruction) || search.isSpent()) {
            return false;
        }
        return computed(instruction, orZero, search.deeper())
                || (!orZero && computed(instruction, true, search.deeper()) && NonZero.holds(value, search));
    }

    /** Returns whether a comparison bounds the {@code llvm.ctpop} of a value. */
    private static boolean isCounted(Value value, @Nullable Comparison comparison, boolean orZero) {
        if (comparison == null
                || !Code.intrinsicOf(comparison.left()).equals("llvm.ctpop")
                || !((CallInst) comparison.left()).argument(0).equals(value)) {
            return false;
        }
        ApInt bound = Code.integer(comparison.right());
        if (bound == null) {
            return false;
        }
        ConstantRange counts = RangeRegions.exact(comparison.predicate(), bound);
        return counts.activeBits() <= 1 && (orZero || !counts.contains(ApInt.zero(bound.width())));
    }

    private static boolean computed(IrInstruction instruction, boolean orZero, Search search) {
        boolean keepsBit = orZero
                || instruction.has(InstructionFlag.NUW)
                || instruction.has(InstructionFlag.NSW)
                || instruction.has(InstructionFlag.EXACT);
        Predicate<Integer> operand = index -> holds(instruction.operand(index), orZero, search);
        return switch (instruction.opcode()) {
            case ZEXT -> operand.test(0);
            case TRUNC -> keepsBit && operand.test(0);
            // A shift that would move the lowest or the highest bit out altogether is poison.
            case SHL -> (keepsBit || search.bits(instruction.operand(0)).minTrailingOnes() > 0) && operand.test(0);
            case LSHR -> (keepsBit || search.bits(instruction.operand(0)).isNegative()) && operand.test(0);
            case UDIV -> instruction.has(InstructionFlag.EXACT) && operand.test(0);
            case MUL -> keepsBit && operand.test(0) && operand.test(1);
            case AND ->
                orZero
                        ? operand.test(0) || operand.test(1) || isLowestBit(instruction)
                        : isLowestBit(instruction) && NonZero.holds(instruction.operand(0), search);
            case SELECT -> operand.test(1) && operand.test(2);
            case PHI -> merged((PhiInst) instruction, orZero, search);
            case CALL ->
                switch (Code.intrinsicOf(instruction)) {
                    case "llvm.umax", "llvm.umin", "llvm.smax", "llvm.smin" -> operand.test(1) && operand.test(2);
                    case "llvm.bswap", "llvm.bitreverse" -> operand.test(1);
                    case "llvm.fshl", "llvm.fshr" ->
                        instruction.operand(1).equals(instruction.operand(2)) && operand.test(1);
                    case "llvm.vscale" -> instruction.function().hasAttribute(AttributeKind.VSCALE_RANGE);
                    default -> false;
                };
            default -> false;
        };
    }

    private static boolean isLowestBit(IrInstruction and) {
        return Idioms.areNegations(and.operand(0), and.operand(1), false);
    }

    private static boolean merged(PhiInst phi, boolean orZero, Search search) {
        Recurrence recurrence = Recurrence.of(phi).orElse(null);
        if (recurrence != null && keepsOneBit(recurrence, orZero, search.elsewhere())) {
            return true;
        }
        for (int i = 0; i < phi.incomingCount(); i++) {
            if (search.isSpent()
                    || !(phi.incomingValue(i).equals(phi)
                            || holds(phi.incomingValue(i), orZero, search.atEntry(phi, i)))) {
                return false;
            }
        }
        return true;
    }

    private static boolean keepsOneBit(Recurrence recurrence, boolean orZero, Search search) {
        IrInstruction next = recurrence.next();
        boolean keepsBit = orZero
                || next.has(InstructionFlag.NUW)
                || next.has(InstructionFlag.NSW)
                || next.has(InstructionFlag.EXACT);
        return keepsBit
                && holds(recurrence.start(), orZero, search)
                && switch (next.opcode()) {
                    case SHL, LSHR -> true;
                    case MUL, UDIV -> holds(recurrence.step(), orZero, search);
                    default -> false;
                };
    }
}
