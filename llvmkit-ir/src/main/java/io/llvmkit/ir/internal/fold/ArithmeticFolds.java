package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.semantics.FloatOperations;
import io.llvmkit.ir.semantics.IntOperations;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;

/** Folds arithmetic and logic. As in LLVM, flags do not count, and undefined behaviour gives poison. */
final class ArithmeticFolds {
    private ArithmeticFolds() {}

    static int foldNegation(ConstantFolder folder, int value) {
        ConstantPool constants = folder.constants;
        int type = folder.module.typeOf(value);
        if (constants.isUndefOrPoison(value)) {
            return value;
        }
        if (constants.is(value, ConstantKind.FLOAT)) {
            return constants.floating(constants.floatValue(value).negate());
        }
        return folder.mapLanes(type, value, value, (lane, same) -> foldNegation(folder, lane));
    }

    static int fold(ConstantFolder folder, Opcode opcode, int left, int right) {
        ConstantPool constants = folder.constants;
        int type = folder.module.typeOf(left);
        if (opcode.isCommutative() && isIdentity(folder, opcode, left)) {
            return right;
        }
        if (isIdentity(folder, opcode, right)) {
            return left;
        }
        if (constants.is(left, ConstantKind.POISON)
                || constants.is(right, ConstantKind.POISON)
                || (opcode.isIntegerDivision() && constants.isZero(right))) {
            return constants.poison(type);
        }
        boolean fixedVector = folder.types.kind(type) == TypeKind.FIXED_VECTOR;
        if (!fixedVector && (constants.isUndefOrPoison(left) || constants.isUndefOrPoison(right))) {
            return foldUndef(folder, opcode, type, left, right);
        }
        if (constants.isNumber(left) && constants.isNumber(right)) {
            return folder.ofResult(
                    type,
                    opcode.isFloatArithmetic()
                            ? FloatOperations.binary(opcode, 0, constants.floatValue(left), constants.floatValue(right))
                            : IntOperations.binary(opcode, 0, constants.intValue(left), constants.intValue(right)));
        }
        if (constants.is(left, ConstantKind.INTEGER) && opcode.isCommutative()) {
            return folder.fold(opcode, type, right, left);
        }
        int folded = folder.types.isVector(type)
                ? folder.mapLanes(type, left, right, (a, b) -> folder.fold(opcode, folder.types.element(type), a, b))
                : foldAbsorbed(folder, opcode, left, right);
        return folded != Ref.NONE ? folded : foldExpressions(folder, opcode, type, left, right);
    }

    private static boolean isIdentity(ConstantFolder folder, Opcode opcode, int operand) {
        ConstantPool constants = folder.constants;
        int scalar = constants.is(operand, ConstantKind.SPLAT) ? constants.member(operand, 0) : operand;
        boolean number = constants.isNumber(scalar);
        return switch (opcode) {
            case ADD, SUB, OR, XOR, SHL, LSHR, ASHR, FSUB -> constants.isZero(operand);
            case MUL, UDIV, SDIV -> number && constants.intValue(scalar).isOne();
            case AND -> number && constants.intValue(scalar).isAllOnes();
            case FADD -> number && isNegativeZero(constants.floatValue(scalar));
            case FMUL, FDIV -> number && isOne(constants.floatValue(scalar));
            default -> false;
        };
    }

    private static boolean isNegativeZero(ApFloat value) {
        return value.isZero() && value.isNegative();
    }

    private static boolean isOne(ApFloat value) {
        return value.equals(ApFloat.of(value.format(), 1));
    }

    /** Picks, for an {@code undef} operand, the value that makes the result simplest. */
    private static int foldUndef(ConstantFolder folder, Opcode opcode, int type, int left, int right) {
        ConstantPool constants = folder.constants;
        int undef = constants.undef(type);
        int other = left == undef ? right : left;
        int scalar = constants.is(other, ConstantKind.SPLAT) ? constants.member(other, 0) : other;
        boolean number = constants.isNumber(scalar);
        return switch (opcode) {
            case ADD, SUB -> undef;
            case XOR -> other == undef ? constants.zero(type) : undef;
            case AND -> other == undef ? undef : constants.zero(type);
            case OR -> other == undef ? undef : folder.allOnes(type);
            case MUL ->
                other == undef || (number && constants.intValue(scalar).testBit(0)) ? undef : constants.zero(type);
            case UDIV, SDIV, UREM, SREM, SHL, LSHR, ASHR ->
                right == undef ? constants.poison(type) : constants.zero(type);
            default -> {
                boolean negation = opcode == Opcode.FSUB
                        && right == undef
                        && number
                        && isNegativeZero(constants.floatValue(scalar));
                FloatType floating = (FloatType) folder.types.value(folder.types.scalar(type));
                yield other == undef || negation
                        ? undef
                        : constants.splat(type, constants.floating(ApFloat.nan(floating.format())));
            }
        };
    }

    /** Folds scalars of which one is an integer that decides the result alone. */
    private static int foldAbsorbed(ConstantFolder folder, Opcode opcode, int left, int right) {
        ConstantPool constants = folder.constants;
        if (!constants.is(right, ConstantKind.INTEGER)) {
            return constants.isZero(left) && (opcode.isShift() || opcode.isIntegerDivision()) ? left : Ref.NONE;
        }
        ApInt value = constants.intValue(right);
        int zero = constants.zero(constants.type(right));
        return switch (opcode) {
            case MUL -> value.isZero() ? zero : Ref.NONE;
            case AND -> value.activeBits() <= lowZeroBits(folder, left) ? zero : Ref.NONE;
            case OR -> value.isAllOnes() ? right : Ref.NONE;
            case UREM, SREM -> value.isOne() ? zero : Ref.NONE;
            default -> Ref.NONE;
        };
    }

    private static int lowZeroBits(ConstantFolder folder, int integer) {
        ConstantPool constants = folder.constants;
        boolean address =
                constants.isExpression(integer, Opcode.PTRTOINT) || constants.isExpression(integer, Opcode.PTRTOADDR);
        return address && folder.globalOf(constants.operand(integer, 0)) instanceof VariableData variable
                ? Math.max(0, variable.alignment)
                : 0;
    }

    private static int foldExpressions(ConstantFolder folder, Opcode opcode, int type, int left, int right) {
        ConstantPool constants = folder.constants;
        if (constants.is(left, ConstantKind.EXPRESSION)) {
            if (opcode.isAssociative() && Head.is(constants.head(left), opcode)) {
                int inner = folder.fold(opcode, type, constants.operand(left, 1), right);
                if (!constants.isExpression(inner, opcode)) {
                    return folder.fold(opcode, type, constants.operand(left, 0), inner);
                }
            }
        } else if (constants.is(right, ConstantKind.EXPRESSION) && opcode.isCommutative()) {
            return fold(folder, opcode, /* left= */ right, /* right= */ left);
        }
        if (type != TypeTable.I1) {
            return Ref.NONE;
        }
        // Of one bit, a shift amount can only be 0 and a divisor only 1.
        return switch (opcode) {
            case ADD, SUB -> folder.fold(Opcode.XOR, type, left, right);
            case SHL, LSHR, ASHR, UDIV, SDIV -> left;
            case UREM, SREM -> constants.bool(false);
            default -> Ref.NONE;
        };
    }
}
