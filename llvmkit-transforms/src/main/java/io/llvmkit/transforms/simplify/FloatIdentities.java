package io.llvmkit.transforms.simplify;

import static io.llvmkit.ir.spec.InstructionFlag.NNAN;
import static io.llvmkit.ir.spec.InstructionFlag.NSZ;
import static io.llvmkit.ir.spec.Opcode.FNEG;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.FloatCompareInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.UnaryInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.support.number.ApFloat;
import org.jspecify.annotations.Nullable;

/** The identities of floating-point operations, in the default environment and as far as their flags allow. */
final class FloatIdentities {
    private FloatIdentities() {}

    static @Nullable Value simplify(IrInstruction instruction, Simplifier simplifier) {
        if (simplifier.function.hasAttribute(AttributeKind.STRICTFP)) {
            return null;
        }
        Constant folded = simplifier.folding().fold(instruction).orElse(null);
        if (folded != null) {
            return folded;
        }
        Value left = instruction.operand(0);
        if (instruction.is(FNEG)) {
            return left instanceof UnaryInst inner ? inner.value() : null;
        }
        Value right = instruction.operand(1);
        if (left instanceof PoisonConstant || right instanceof PoisonConstant) {
            return simplifier.constants.poison(instruction.type());
        }
        if (instruction instanceof FloatCompareInst compare) {
            return compare(compare, simplifier);
        }
        Value result = withConstant(instruction, left, right);
        return result == null && instruction.opcode().isCommutative() ? withConstant(instruction, right, left) : result;
    }

    private static @Nullable Value withConstant(IrInstruction operation, Value x, Value constant) {
        ApFloat c = floatOf(constant);
        if (c == null) {
            return null;
        }
        boolean isOne = c.equals(ApFloat.of(c.format(), 1.0));
        return switch (operation.opcode()) {
            case FADD -> c.isZero() && (c.isNegative() || operation.has(NSZ)) ? x : null;
            case FSUB -> c.isZero() && (!c.isNegative() || operation.has(NSZ)) ? x : null;
            case FMUL -> isOne ? x : c.isZero() && operation.has(NNAN) && operation.has(NSZ) ? constant : null;
            case FDIV -> isOne ? x : null;
            default -> null;
        };
    }

    private static @Nullable Value compare(FloatCompareInst compare, Simplifier simplifier) {
        FloatPredicate predicate = compare.predicate();
        Value left = compare.left();
        ApFloat bound = floatOf(compare.right());
        if (bound != null && bound.isNaN()) {
            return simplifier.truth(left, predicate.holdsForNaN());
        }
        boolean ifEqual = predicate.holdsFor(0);
        boolean isSameForNumbers =
                left.equals(compare.right()) || (predicate.holdsFor(-1) == ifEqual && predicate.holdsFor(1) == ifEqual);
        return isSameForNumbers && (compare.has(NNAN) || predicate.holdsForNaN() == ifEqual)
                ? simplifier.truth(left, ifEqual)
                : null;
    }

    private static @Nullable ApFloat floatOf(Value value) {
        return value instanceof Constant constant ? constant.floatOrSplat().orElse(null) : null;
    }
}
