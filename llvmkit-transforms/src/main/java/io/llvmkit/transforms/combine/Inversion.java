package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.ir.spec.Opcode.SUB;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.notOf;

import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;

/** Inverts the values that can be inverted with no more instructions than they have. */
final class Inversion {
    private static final int MAX_DEPTH = 3;

    private Inversion() {}

    static boolean isFree(Value value) {
        return isFree(value, 0);
    }

    /** Returns the inverse of a value, which costs an instruction unless it {@link #isFree}. */
    static Value invert(Value value, Combiner combiner) {
        Value inverse = notOf(value);
        if (inverse != null) {
            return inverse;
        }
        if (!(value instanceof IrInstruction instruction) || !isFree(value)) {
            return combiner.build().not(value);
        }
        if (value instanceof IntCompareInst compare) {
            return combiner.compare(compare.predicate().inverse(), compare.left(), compare.right());
        }
        if (value instanceof FloatCompareInst compare) {
            Value made = combiner.build().fcmp(compare.predicate().inverse(), compare.left(), compare.right());
            return combiner.flagged(made, compare.flagMask());
        }
        if (value instanceof SelectInst select) {
            Value ifTrue = invert(select.trueValue(), combiner);
            Value ifFalse = invert(select.falseValue(), combiner);
            return combiner.build().select(select.condition(), ifTrue, ifFalse);
        }
        Value left = instruction.operand(0);
        Value right = instruction.operand(1);
        return switch (instruction.opcode()) {
            case ADD -> combiner.binary(SUB, invert(right, combiner), left);
            case SUB -> combiner.binary(ADD, right, invert(left, combiner));
            default -> combiner.binary(instruction.is(AND) ? OR : AND, invert(left, combiner), invert(right, combiner));
        };
    }

    private static boolean isFree(Value value, int depth) {
        if (intOf(value) != null || notOf(value) != null) {
            return true;
        }
        if (depth == MAX_DEPTH || !(value instanceof IrInstruction instruction && instruction.hasOneUse())) {
            return false;
        }
        return switch (instruction.opcode()) {
            case ICMP, FCMP -> true;
            case ADD -> intOf(instruction.operand(1)) != null;
            case SUB -> intOf(instruction.operand(0)) != null;
            case AND, OR -> isFree(instruction.operand(0), depth + 1) && isFree(instruction.operand(1), depth + 1);
            case SELECT -> isFree(instruction.operand(1), depth + 1) && isFree(instruction.operand(2), depth + 1);
            default -> false;
        };
    }
}
