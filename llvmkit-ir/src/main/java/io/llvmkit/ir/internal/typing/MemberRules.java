package io.llvmkit.ir.internal.typing;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.type.TypeKind;

/** The rules of operations that pick members of aggregates and lanes of vectors. */
final class MemberRules {
    private MemberRules() {}

    static int checkGetElementPtr(Operands operands) {
        TypeTable types = operands.types;
        int result = operands.firstType;
        if (result != TypeTable.PTR && !types.isPointer(types.scalar(result))) {
            throw operands.wrong(0, "pointer-operand", "the base", "be a pointer or a vector of pointers");
        }
        int indexed = operands.operation.detail;
        if (!operands.hasFixedSize(indexed)) {
            checkUnusualSource(operands, indexed);
        }
        for (int i = 1; i < operands.count(); i++) {
            int index = operands.type(i);
            if (index != TypeTable.I64 && index != TypeTable.I32) {
                result = withUnusualIndex(operands, result, i);
            }
            if (i > 1) {
                indexed = stepInto(operands, indexed, i, index);
            }
        }
        return result;
    }

    /** Checks the element type of a {@code getelementptr}, where that has no fixed size. */
    private static void checkUnusualSource(Operands operands, int source) {
        TypeTable types = operands.types;
        if (operands.body != null || operands.count() > 1) {
            operands.requireSized(source, 0, "the element type");
        }
        if (operands.body != null
                && types.kind(source) == TypeKind.STRUCT
                && types.value(source).isScalable()) {
            throw operands.fault("gep-scalable", "'getelementptr' cannot index a struct that holds scalable vectors");
        }
        if (operands.body == null && types.value(source).isScalable()) {
            throw operands.fault("gep-scalable", "a constant 'getelementptr' cannot step over a scalable type");
        }
    }

    /** Returns the type of an address after one more index, which makes a vector of it if it is one. */
    private static int withUnusualIndex(Operands operands, int address, int operand) {
        TypeTable types = operands.types;
        int index = operands.type(operand);
        if (!types.isInteger(types.scalar(index))) {
            throw operands.wrong(operand, "gep-index", "an index", "be an integer or a vector of integers");
        }
        if (!types.isVector(index)) {
            return address;
        }
        int pointers = types.withScalar(index, types.scalar(address));
        if (types.isVector(address) && pointers != address) {
            throw operands.wrong(operand, "gep-index", "an index", "have as many lanes as " + operands.text(address));
        }
        return pointers;
    }

    private static int stepInto(Operands operands, int outer, int operand, int type) {
        TypeTable types = operands.types;
        TypeKind kind = types.kind(outer);
        if (kind == TypeKind.ARRAY || kind.isVector()) {
            return types.element(outer);
        }
        if (kind != TypeKind.STRUCT) {
            throw new TypeFault("gep-index", operand, "there are too many indices: " + hasNoMembers(operands, outer));
        }
        ConstantPool constants = operands.module.constants();
        int index = operands.operation.operand(operand);
        if (type != TypeTable.I32
                && (constants.is(index, ConstantKind.SPLAT) || constants.is(index, ConstantKind.ZERO))) {
            index = types.kind(type) == TypeKind.FIXED_VECTOR ? constants.member(index, 0) : index;
        }
        if (!constants.is(index, ConstantKind.INTEGER) || types.scalar(type) != TypeTable.I32) {
            throw new TypeFault(
                    "gep-index",
                    operand,
                    "a field of " + operands.text(outer) + " must be chosen by an 'i32' constant");
        }
        return member(operands, outer, constants.unsignedValue(index), operand);
    }

    /** Returns the type that the indices of an {@code extractvalue} or an {@code insertvalue} lead to. */
    static int indexedMember(Operands operands) {
        RecordPool lists = operands.module.lists();
        int indices = operands.operation.detail;
        if (lists.length(indices) == 0) {
            throw operands.fault("member-index", operands.opcode() + " needs at least one index");
        }
        int type = operands.firstType;
        for (int i = 0; i < lists.length(indices); i++) {
            if (!operands.types.kind(type).isAggregate()) {
                throw new TypeFault("member-index", 0, hasNoMembers(operands, type) + " for " + operands.opcode());
            }
            type = member(operands, type, Integer.toUnsignedLong(lists.word(indices, i)), 0);
        }
        return type;
    }

    private static int member(Operands operands, int aggregate, long index, int operand) {
        long count = operands.types.memberCount(aggregate);
        if (Long.compareUnsigned(index, count) >= 0) {
            throw new TypeFault(
                    "member-index",
                    operand,
                    "index " + index + " is out of range: " + operands.text(aggregate) + " has " + count
                            + (count == 1 ? " member" : " members"));
        }
        return operands.types.member(aggregate, (int) index);
    }

    private static String hasNoMembers(Operands operands, int type) {
        return operands.text(type) + " has no members";
    }

    static int checkExtractElement(Operands operands) {
        int vector = requireVector(operands);
        requireLaneIndex(operands, 1);
        return operands.types.element(vector);
    }

    static int checkInsertElement(Operands operands) {
        int vector = requireVector(operands);
        operands.requireType(1, operands.types.element(vector), "member-type", "the new element");
        requireLaneIndex(operands, 2);
        return vector;
    }

    static int checkShuffle(Operands operands) {
        TypeTable types = operands.types;
        int vector = requireVector(operands);
        operands.requireType(1, vector, "operand-types-differ", "the second vector");
        RecordPool lists = operands.module.lists();
        int mask = operands.operation.detail;
        boolean scalable = types.kind(vector) == TypeKind.SCALABLE_VECTOR;
        long lanes = 2 * types.memberCount(vector);
        if (lists.length(mask) == 0) {
            throw operands.fault("shuffle-mask", "the mask of 'shufflevector' cannot be empty");
        }
        for (int i = 0; i < lists.length(mask); i++) {
            int lane = lists.word(mask, i);
            if (lane < -1 || lane >= lanes) {
                throw operands.fault("shuffle-mask", "the mask picks lane " + lane + ", but the vectors have " + lanes);
            }
            if (scalable && (lane > 0 || lane != lists.word(mask, 0))) {
                throw operands.fault("shuffle-mask", "the mask for scalable vectors must be all zero or all poison");
            }
        }
        return types.vector(lists.length(mask), types.element(vector), scalable);
    }

    private static int requireVector(Operands operands) {
        if (!operands.types.isVector(operands.firstType)) {
            throw operands.wrong(0, "operand-kind", "the first operand", "be a vector");
        }
        return operands.firstType;
    }

    private static void requireLaneIndex(Operands operands, int operand) {
        if (!operands.types.isInteger(operands.type(operand))) {
            throw operands.wrong(operand, "operand-kind", "the index", "be an integer");
        }
    }
}
