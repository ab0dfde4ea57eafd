package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApInt;

/** Folds the binary operations that a constant expression can have. */
final class ArithmeticFolds {
    private ArithmeticFolds() {}

    static int fold(ConstantFolder folder, Opcode opcode, int left, int right) {
        if (!opcode.isConstantExpression()) {
            return Ref.NONE;
        }
        ConstantPool constants = folder.constants;
        int type = folder.module.typeOf(left);
        if (constants.isZero(right) || (constants.isZero(left) && opcode.isCommutative())) {
            return constants.isZero(right) ? left : right;
        }
        if (constants.is(left, ConstantKind.POISON) || constants.is(right, ConstantKind.POISON)) {
            return constants.poison(type);
        }
        boolean fixedVector = folder.types.kind(type) == TypeKind.FIXED_VECTOR;
        if (!fixedVector && (constants.isUndefOrPoison(left) || constants.isUndefOrPoison(right))) {
            return opcode == Opcode.XOR && left == right ? constants.zero(type) : constants.undef(type);
        }
        if (constants.is(left, ConstantKind.INTEGER)) {
            if (constants.is(right, ConstantKind.INTEGER)) {
                ApInt a = constants.intValue(left);
                ApInt b = constants.intValue(right);
                return constants.integer(opcode == Opcode.ADD ? a.add(b) : opcode == Opcode.SUB ? a.sub(b) : a.xor(b));
            }
            if (opcode.isCommutative()) {
                return folder.fold(opcode, type, right, left);
            }
        }
        if (folder.types.isVector(type)) {
            int lanes = foldLanes(folder, opcode, type, left, right);
            if (lanes != Ref.NONE) {
                return lanes;
            }
        }
        if (constants.is(left, ConstantKind.EXPRESSION)) {
            if (opcode.isAssociative() && Head.is(constants.head(left), opcode)) {
                int inner = folder.fold(opcode, type, constants.operand(left, 1), right);
                if (!constants.isExpression(inner, opcode)) {
                    return folder.fold(opcode, type, constants.operand(left, 0), inner);
                }
            }
        } else if (constants.is(right, ConstantKind.EXPRESSION) && opcode.isCommutative()) {
            return fold(folder, opcode, right, left);
        }
        return type == TypeTable.I1 && opcode != Opcode.XOR ? folder.fold(Opcode.XOR, type, left, right) : Ref.NONE;
    }

    private static int foldLanes(ConstantFolder folder, Opcode opcode, int type, int left, int right) {
        int element = folder.types.element(type);
        int leftSplat = folder.splatValue(left);
        int rightSplat = folder.splatValue(right);
        if (leftSplat != Ref.NONE && rightSplat != Ref.NONE) {
            return folder.constants.splat(type, folder.fold(opcode, element, leftSplat, rightSplat));
        }
        return folder.types.kind(type) == TypeKind.FIXED_VECTOR
                ? folder.fromLanes(type, i -> folder.fold(opcode, element, folder.lane(left, i), folder.lane(right, i)))
                : Ref.NONE;
    }
}
