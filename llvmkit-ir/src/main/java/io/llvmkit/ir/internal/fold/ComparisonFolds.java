package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.semantics.FloatOperations;
import io.llvmkit.ir.semantics.IntOperations;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.UnnamedAddress;
import io.llvmkit.ir.type.TypeKind;

/** Folds {@code icmp} and {@code fcmp}. */
final class ComparisonFolds {
    private ComparisonFolds() {}

    static int fold(ConstantFolder folder, int head, int left, int right) {
        ConstantPool constants = folder.constants;
        int type = folder.types.withScalar(folder.module.typeOf(left), TypeTable.I1);
        boolean integers = Head.is(head, Opcode.ICMP);
        if (!integers
                && (Head.floatPredicate(head) == FloatPredicate.TRUE
                        || Head.floatPredicate(head) == FloatPredicate.FALSE)) {
            return truth(folder, type, Head.floatPredicate(head) == FloatPredicate.TRUE);
        }
        if (constants.is(left, ConstantKind.POISON) || constants.is(right, ConstantKind.POISON)) {
            return constants.poison(type);
        }
        int folded = integers
                ? foldIntegers(folder, Head.intPredicate(head), type, left, right)
                : foldFloats(folder, Head.floatPredicate(head), type, left, right);
        return folded != Ref.NONE ? folded : folder.mapLanes(type, left, right, (a, b) -> fold(folder, head, a, b));
    }

    private static int foldFloats(ConstantFolder folder, FloatPredicate predicate, int type, int left, int right) {
        ConstantPool constants = folder.constants;
        if (constants.isUndefOrPoison(left) || constants.isUndefOrPoison(right)) {
            return truth(folder, type, predicate.holdsForNaN());
        }
        if (constants.isNumber(left) && constants.isNumber(right)) {
            return constants.bool(
                    FloatOperations.holds(predicate, constants.floatValue(left), constants.floatValue(right)));
        }
        boolean sameEitherWay = predicate == FloatPredicate.ONE || predicate == FloatPredicate.UEQ;
        return left == right && sameEitherWay && type == TypeTable.I1
                ? constants.bool(predicate.holdsForNaN())
                : Ref.NONE;
    }

    private static int foldIntegers(ConstantFolder folder, IntPredicate predicate, int type, int left, int right) {
        ConstantPool constants = folder.constants;
        if (constants.isUndefOrPoison(left) || constants.isUndefOrPoison(right)) {
            return predicate.isEquality() || left == right
                    ? constants.undef(type)
                    : truth(folder, type, predicate.holdsFor(0));
        }
        if (constants.isNumber(left) && constants.isNumber(right)) {
            return constants.bool(IntOperations.holds(predicate, constants.intValue(left), constants.intValue(right)));
        }
        if (constants.isZero(right) && (predicate == IntPredicate.UGE || predicate == IntPredicate.ULT)) {
            return truth(folder, type, predicate == IntPredicate.UGE);
        }
        if (predicate.isEquality() && folder.module.typeOf(left) == type) {
            int differ = folder.fold(Opcode.XOR, type, left, right);
            return predicate == IntPredicate.NE ? differ : folder.fold(Opcode.XOR, type, differ, folder.allOnes(type));
        }
        if (type != TypeTable.I1) {
            return Ref.NONE;
        }
        if (left == right) {
            return constants.bool(predicate.holdsFor(0));
        }
        if (constants.isZero(left)) {
            return foldIntegers(folder, predicate.swapped(), type, right, left);
        }
        boolean decided = constants.isZero(right)
                ? !predicate.isSigned() && isNeverNull(folder, left)
                : predicate.isEquality() && areDistinct(folder, left, right);
        return decided ? constants.bool(predicate.holdsFor(1)) : Ref.NONE;
    }

    private static int truth(ConstantFolder folder, int type, boolean value) {
        return folder.constants.splat(type, folder.constants.bool(value));
    }

    private static boolean isNeverNull(ConstantFolder folder, int pointer) {
        ConstantPool constants = folder.constants;
        if (constants.is(pointer, ConstantKind.BLOCK_ADDRESS)) {
            return true;
        }
        boolean inside = constants.isExpression(pointer, Opcode.GETELEMENTPTR)
                && Head.has(constants.head(pointer), InstructionFlag.INBOUNDS);
        GlobalData global = folder.globalOf(inside ? constants.operand(pointer, 0) : pointer);
        return global != null
                && global.linkage != Linkage.EXTERN_WEAK
                && global.kind() != GlobalData.Kind.ALIAS
                && folder.module.globals().addressSpace(global.ref()) == 0;
    }

    /** Returns whether two constants that are not the same one are sure to be different addresses. */
    private static boolean areDistinct(ConstantFolder folder, int left, int right) {
        ConstantPool constants = folder.constants;
        boolean leftBlock = constants.is(left, ConstantKind.BLOCK_ADDRESS);
        boolean rightBlock = constants.is(right, ConstantKind.BLOCK_ADDRESS);
        if (leftBlock && rightBlock) {
            return constants.operand(left, 0) != constants.operand(right, 0);
        }
        if (leftBlock || rightBlock) {
            return Ref.kind(leftBlock ? right : left) == Ref.GLOBAL;
        }
        return hasOwnAddress(folder, left) && hasOwnAddress(folder, right);
    }

    private static boolean hasOwnAddress(ConstantFolder folder, int pointer) {
        GlobalData global = folder.globalOf(pointer);
        if (global == null
                || global.kind() == GlobalData.Kind.ALIAS
                || global.linkage.isInterposable()
                || global.unnamedAddress == UnnamedAddress.GLOBAL) {
            return false;
        }
        return !(global instanceof VariableData)
                || (folder.types.isSized(global.valueType) && !isEmpty(folder.types, global.valueType));
    }

    private static boolean isEmpty(TypeTable types, int type) {
        if (types.kind(type) == TypeKind.ARRAY) {
            return types.memberCount(type) == 0 || isEmpty(types, types.element(type));
        }
        boolean empty = types.kind(type) == TypeKind.STRUCT;
        for (int i = 0; empty && i < types.childCount(type); i++) {
            empty = isEmpty(types, types.child(type, i));
        }
        return empty;
    }
}
