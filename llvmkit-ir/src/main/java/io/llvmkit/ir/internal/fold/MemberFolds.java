package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;

/** Folds operations that pick members of constant aggregates and lanes of constant vectors. */
final class MemberFolds {
    private MemberFolds() {}

    static int foldGetElementPtr(ConstantFolder folder, Operation gep) {
        ConstantPool constants = folder.constants;
        int base = gep.operand(0);
        if (gep.operandCount() == 1) {
            return base;
        }
        if (constants.isUndefOrPoison(base)) {
            return constants.is(base, ConstantKind.POISON) ? constants.poison(gep.type) : constants.undef(gep.type);
        }
        boolean movesNowhere = gep.inRange == 0;
        for (int i = 1; i < gep.operandCount(); i++) {
            movesNowhere &= constants.isZero(gep.operand(i)) || constants.isUndefOrPoison(gep.operand(i));
        }
        if (movesNowhere) {
            return folder.module.typeOf(base) == gep.type ? base : constants.splat(gep.type, base);
        }
        return folder.types.isVector(gep.type) ? withUniformIndices(folder, gep) : Ref.NONE;
    }

    /** In an expression that gives a vector, LLVM keeps the indices of fields as scalars and all others as vectors. */
    private static int withUniformIndices(ConstantFolder folder, Operation gep) {
        TypeTable types = folder.types;
        var uniform = new Operation().reset(gep.head).add(gep.operand(0));
        uniform.type = gep.type;
        uniform.detail = gep.detail;
        uniform.inRange = gep.inRange;
        for (int i = 1, outer = gep.detail; i < gep.operandCount(); i++) {
            int index = gep.operand(i);
            int type = folder.module.typeOf(index);
            if (i > 1 && types.kind(outer) == TypeKind.STRUCT) {
                index = types.isVector(type) ? folder.splatValue(index) : index;
                outer = types.child(outer, (int) folder.constants.longValue(index));
            } else {
                index = types.isVector(type) ? index : folder.constants.splat(types.withScalar(gep.type, type), index);
                outer = i > 1 ? types.element(outer) : outer;
            }
            uniform.add(index);
        }
        return folder.constants.expression(uniform);
    }

    static int foldExtractElement(ConstantFolder folder, int vector, int index) {
        ConstantPool constants = folder.constants;
        int type = folder.module.typeOf(vector);
        int element = folder.types.element(type);
        if (constants.is(vector, ConstantKind.POISON) || constants.isUndefOrPoison(index)) {
            return constants.poison(element);
        }
        if (constants.is(vector, ConstantKind.UNDEF)) {
            return constants.undef(element);
        }
        if (!constants.is(index, ConstantKind.INTEGER)) {
            return Ref.NONE;
        }
        int lanes = folder.types.laneCount(type);
        int lane = constants.intValue(index).limitedTo(lanes);
        if (lane == lanes && folder.types.kind(type) == TypeKind.FIXED_VECTOR) {
            return constants.poison(element);
        }
        if (constants.isExpression(vector, Opcode.GETELEMENTPTR)) {
            Operation gep = constants.read(vector, new Operation());
            gep.type = element;
            for (int i = 0; i < gep.operandCount(); i++) {
                int operandType = folder.module.typeOf(gep.operand(i));
                if (folder.types.isVector(operandType)) {
                    gep.setOperand(
                            i,
                            folder.fold(
                                    Opcode.EXTRACTELEMENT, folder.types.element(operandType), gep.operand(i), index));
                }
            }
            return folder.expression(gep);
        }
        if (constants.isExpression(vector, Opcode.INSERTELEMENT)
                && constants.is(constants.operand(vector, 2), ConstantKind.INTEGER)) {
            var inserted = constants.intValue(constants.operand(vector, 2)).toUnsignedBigInteger();
            return inserted.equals(constants.intValue(index).toUnsignedBigInteger())
                    ? constants.operand(vector, 1)
                    : folder.fold(Opcode.EXTRACTELEMENT, element, constants.operand(vector, 0), index);
        }
        if (lane == lanes) {
            return Ref.NONE;
        }
        int member = constants.member(vector, lane);
        return member != Ref.NONE ? member : folder.splatValue(vector);
    }

    static int foldInsertElement(ConstantFolder folder, Operation insert) {
        ConstantPool constants = folder.constants;
        int vector = insert.operand(0);
        int element = insert.operand(1);
        int index = insert.operand(2);
        if (constants.isUndefOrPoison(index)) {
            return constants.poison(insert.type);
        }
        if (constants.isZero(vector) && constants.isZero(element)) {
            return vector;
        }
        if (!constants.is(index, ConstantKind.INTEGER) || folder.types.kind(insert.type) != TypeKind.FIXED_VECTOR) {
            return Ref.NONE;
        }
        int lanes = folder.types.laneCount(insert.type);
        int lane = constants.intValue(index).limitedTo(lanes);
        return lane == lanes
                ? constants.poison(insert.type)
                : folder.fromLanes(insert.type, i -> i == lane ? element : folder.lane(vector, i));
    }

    static int foldExtractValue(ConstantFolder folder, Operation extract) {
        int member = extract.operand(0);
        for (int index : folder.module.lists().words(extract.detail)) {
            member = folder.constants.member(member, index);
        }
        return member;
    }

    /** Returns {@code aggregate}, which lies {@code depth} indices down the path, with the value put in. */
    static int foldInsertValue(ConstantFolder folder, Operation insert, int aggregate, int depth) {
        if (depth == folder.module.lists().length(insert.detail)) {
            return insert.operand(1);
        }
        int type = folder.module.typeOf(aggregate);
        int index = folder.module.lists().word(insert.detail, depth);
        return folder.fromLanes(type, i -> {
            int member = folder.constants.member(aggregate, i);
            return i == index && member != Ref.NONE ? foldInsertValue(folder, insert, member, depth + 1) : member;
        });
    }

    static int foldShuffle(ConstantFolder folder, Operation shuffle) {
        ConstantPool constants = folder.constants;
        int mask = shuffle.detail;
        boolean fixed = folder.types.kind(shuffle.type) == TypeKind.FIXED_VECTOR;
        if (folder.isAll(mask, -1)) {
            return constants.poison(shuffle.type);
        }
        if (folder.isAllZero(mask)) {
            int first = folder.lane(shuffle.operand(0), 0);
            if (fixed
                    || constants.isZero(first)
                    || constants.isUndefOrPoison(first)
                    || isPlainSplat(folder, shuffle, first)) {
                return constants.splat(shuffle.type, first);
            }
        }
        if (!fixed) {
            return Ref.NONE;
        }
        int lanes = folder.types.laneCount(folder.module.typeOf(shuffle.operand(0)));
        return folder.fromLanes(shuffle.type, i -> {
            int lane = folder.module.lists().word(mask, i);
            return lane < 0
                    ? constants.undef(folder.types.element(shuffle.type))
                    : folder.lane(shuffle.operand(lane / lanes), lane % lanes);
        });
    }

    /** LLVM keeps a scalable splat of a number as a shuffle, and prints it as {@code splat}; we keep it as one. */
    private static boolean isPlainSplat(ConstantFolder folder, Operation shuffle, int first) {
        ConstantPool constants = folder.constants;
        int insert = shuffle.operand(0);
        return constants.isNumber(first)
                && constants.isUndefOrPoison(shuffle.operand(1))
                && constants.isExpression(insert, Opcode.INSERTELEMENT)
                && constants.isUndefOrPoison(constants.operand(insert, 0));
    }
}
