package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.support.number.ApInt;

/** Proves that two integers or pointers differ, in every lane. */
final class NonEqual {
    private NonEqual() {}

    static boolean holds(Value first, Value second, Search search) {
        if (first.equals(second) || !first.type().equals(second.type())) {
            return false;
        }
        if (Code.isZero(first) || Code.isZero(second)) {
            return NonZero.holds(Code.isZero(first) ? second : first, search);
        }
        if (search.bits(first).alwaysHolds(IntPredicate.NE, search.bits(second))
                || Pointers.distance(first, second).orElse(0) != 0) {
            return true;
        }
        for (Comparison known : search.comparisons(first)) {
            if (known.right().equals(second) && !known.predicate().holdsFor(0)) {
                return true;
            }
        }
        if (search.isSpent()) {
            return false;
        }
        Search inner = search.deeper();
        return isChangedFrom(first, second, inner)
                || isChangedFrom(second, first, inner)
                || (first instanceof IrInstruction a
                        && second instanceof IrInstruction b
                        && a.is(b.opcode())
                        && differInOperands(a, b, inner));
    }

    /** Returns whether a value is made from another in a way that must change it, or selects between values that differ from it. */
    private static boolean isChangedFrom(Value value, Value source, Search search) {
        if (value instanceof SelectInst select) {
            return holds(select.trueValue(), source, search) && holds(select.falseValue(), source, search);
        }
        if (!(value instanceof BinaryInst binary)) {
            return false;
        }
        boolean isLeft = binary.left().equals(source);
        if (!isLeft && !(binary.right().equals(source) && binary.opcode().isCommutative())) {
            return false;
        }
        Value other = isLeft ? binary.right() : binary.left();
        boolean noWrap = binary.has(InstructionFlag.NUW) || binary.has(InstructionFlag.NSW);
        return switch (binary.opcode()) {
            case ADD, SUB, XOR -> NonZero.holds(other, search);
            case OR -> binary.has(InstructionFlag.DISJOINT) && NonZero.holds(other, search);
            case SHL -> noWrap && NonZero.holds(other, search) && NonZero.holds(source, search);
            case MUL ->
                noWrap && !search.bits(other).contains(ApInt.one(search.width(other))) && NonZero.holds(source, search);
            default -> false;
        };
    }

    /** Returns whether two instructions apply the same one-to-one function to values that differ. */
    private static boolean differInOperands(IrInstruction a, IrInstruction b, Search search) {
        boolean noWrap = shareFlag(a, b, InstructionFlag.NUW) || shareFlag(a, b, InstructionFlag.NSW);
        return switch (a.opcode()) {
            case ZEXT, SEXT -> holds(a.operand(0), b.operand(0), search);
            case ADD, XOR ->
                differBeside(a, 0, b, 0, search)
                        || differBeside(a, 1, b, 1, search)
                        || differBeside(a, 0, b, 1, search)
                        || differBeside(a, 1, b, 0, search);
            case SUB -> differBeside(a, 0, b, 0, search) || differBeside(a, 1, b, 1, search);
            case MUL ->
                (search.bits(a.operand(1)).minTrailingOnes() > 0 || (noWrap && NonZero.holds(a.operand(1), search)))
                        && differBeside(a, 1, b, 1, search);
            case SHL -> noWrap && differBeside(a, 1, b, 1, search);
            case LSHR, ASHR -> shareFlag(a, b, InstructionFlag.EXACT) && differBeside(a, 1, b, 1, search);
            case PHI -> differOnEveryEdge((PhiInst) a, (PhiInst) b, search);
            default -> false;
        };
    }

    /** Returns whether the operands at two positions are the same, and the other two differ. */
    private static boolean differBeside(IrInstruction a, int inA, IrInstruction b, int inB, Search search) {
        return a.operand(inA).equals(b.operand(inB)) && holds(a.operand(1 - inA), b.operand(1 - inB), search);
    }

    private static boolean differOnEveryEdge(PhiInst a, PhiInst b, Search search) {
        if (a.isDetached() || b.isDetached() || !a.block().equals(b.block())) {
            return false;
        }
        for (int i = 0; i < a.incomingCount(); i++) {
            int inB = b.indexOf(a.incomingBlock(i));
            if (inB < 0 || search.isSpent() || !holds(a.incomingValue(i), b.incomingValue(inB), search.atEntry(a, i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean shareFlag(IrInstruction a, IrInstruction b, InstructionFlag flag) {
        return a.has(flag) && b.has(flag);
    }
}
