package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.AggregateConstant;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;

/** How many of an integer's leading bits equal its sign, even where the sign is unknown. */
final class SignBits {
    private SignBits() {}

    static int of(Value value, Search search) {
        if (value instanceof AggregateConstant lanes) {
            return lanes.members().stream()
                    .mapToInt(lane -> of(lane, search))
                    .min()
                    .orElse(1);
        }
        KnownBits known = search.bits(value);
        if (!(value instanceof LocalValue) || !(value.type().scalarType() instanceof IntegerType)) {
            return known.minSignBits();
        }
        Code code = search.facts.code;
        ConstantRange stated = StatedFacts.range(code, code.refOf(value));
        int count = Math.max(known.minSignBits(), stated.isEmpty() ? 1 : known.width() - stated.significantBits() + 1);
        return value instanceof IrInstruction instruction && count < known.width() && !search.isSpent()
                ? Math.max(count, Math.min(known.width(), computed(instruction, known.width(), search.deeper())))
                : count;
    }

    /** The result may be below 1 or above the width. */
    private static int computed(IrInstruction instruction, int width, Search search) {
        return switch (instruction.opcode()) {
            case SEXT, TRUNC -> of(instruction.operand(0), search) + width - search.width(instruction.operand(0));
            case ASHR ->
                of(instruction.operand(0), search)
                        + search.bits(instruction.operand(1)).unsignedMin().limitedTo(width);
            case SHL ->
                of(instruction.operand(0), search)
                        - search.bits(instruction.operand(1)).unsignedMax().limitedTo(width);
            case AND, OR, XOR -> least(instruction, 0, search);
            case SELECT -> least(instruction, 1, search);
            case ADD, SUB -> sum(instruction, width, search);
            case MUL -> of(instruction.operand(0), search) + of(instruction.operand(1), search) - width - 1;
            case SDIV -> {
                KnownBits divisor = search.bits(instruction.operand(1));
                yield divisor.isPositive()
                        ? of(instruction.operand(0), search)
                                + divisor.unsignedMin().activeBits()
                                - 1
                        : 1;
            }
            case SREM -> Math.max(of(instruction.operand(0), search), remainder(instruction.operand(1), width, search));
            case EXTRACTELEMENT -> of(instruction.operand(0), search);
            case INSERTELEMENT, SHUFFLEVECTOR -> least(instruction, 0, search);
            case PHI -> merged((PhiInst) instruction, width, search);
            case CALL ->
                switch (Code.intrinsicOf(instruction)) {
                    case "llvm.smin", "llvm.smax", "llvm.umin", "llvm.umax" ->
                        Math.max(
                                least(instruction, 1, search),
                                width - Ranges.of(instruction, true, search).significantBits() + 1);
                    case "llvm.abs" -> of(instruction.operand(1), search) - 1;
                    case "llvm.scmp", "llvm.ucmp" -> width - 1;
                    default -> 1;
                };
            default -> 1;
        };
    }

    private static int remainder(Value divisor, int width, Search search) {
        KnownBits known = search.bits(divisor);
        return known.isPositive() ? width - known.unsignedMax().add(-1).activeBits() : of(divisor, search);
    }

    private static int sum(IrInstruction instruction, int width, Search search) {
        // 0 - b and b + -1, for a b that is 0 or 1, give 0 or -1.
        boolean isSum = instruction.is(Opcode.ADD);
        KnownBits fixed = search.bits(instruction.operand(isSum ? 1 : 0));
        if ((isSum ? fixed.isAllOnes() : fixed.isZero())) {
            Value other = instruction.operand(isSum ? 0 : 1);
            KnownBits known = search.bits(other);
            if (known.isNonNegative()) {
                return known.maxActiveBits() <= 1 ? width : of(other, search);
            }
        }
        return least(instruction, 0, search) - 1;
    }

    /** Returns the lesser count of two neighbouring operands. Poison has whatever count suits. */
    private static int least(IrInstruction instruction, int first, Search search) {
        int count = Integer.MAX_VALUE;
        for (int i = first; i < first + 2 && count > 1; i++) {
            count = instruction.operand(i) instanceof PoisonConstant
                    ? count
                    : Math.min(count, of(instruction.operand(i), search));
        }
        return count;
    }

    private static int merged(PhiInst phi, int width, Search search) {
        int count = width;
        for (int i = 0; i < phi.incomingCount() && count > 1; i++) {
            count = search.isSpent() ? 1 : Math.min(count, of(phi.incomingValue(i), search.atEntry(phi, i)));
        }
        return count;
    }
}
