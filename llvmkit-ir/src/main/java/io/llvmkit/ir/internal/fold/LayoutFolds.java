package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.semantics.IntOperations;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** The folds that need a data layout: offsets, casts of pointers, and bitcasts that regroup lanes. */
final class LayoutFolds {
    /**
     * A pointer taken apart.
     *
     * @param flags those that every {@code getelementptr} on the way has
     */
    record Address(int base, ApInt offset, int flags) {}

    private static final int INBOUNDS = InstructionFlag.INBOUNDS.mask();
    private static final int NUW = InstructionFlag.NUW.mask();

    private final ConstantFolder folder;
    private final ConstantPool constants;
    private final TypeTable types;
    private final DataLayout layout;

    LayoutFolds(ConstantFolder folder, DataLayout layout) {
        this.folder = folder;
        this.constants = folder.constants;
        this.types = folder.types;
        this.layout = layout;
    }

    /** Returns what the layout makes of an operation on constants, or {@link Ref#NONE} if it adds nothing. */
    int fold(Operation operation) {
        return switch (operation.opcode()) {
            case GETELEMENTPTR -> foldOffset(operation);
            case PTRTOINT, PTRTOADDR -> foldToInteger(operation.operand(0), operation.type);
            case INTTOPTR -> foldToPointer(operation.operand(0), operation.type);
            case BITCAST -> foldBitcast(operation.operand(0), operation.type);
            case SUB -> foldDistance(operation.operand(0), operation.operand(1), operation.type);
            case ICMP -> foldComparison(operation.head, operation.operand(0), operation.operand(1));
            default -> Ref.NONE;
        };
    }

    /** Strips the constant offsets from a scalar pointer. */
    Address addressOf(int pointer) {
        ApInt offset = ApInt.zero(layout.indexWidth(types.addressSpace(folder.module.typeOf(pointer))));
        int flags = Opcode.GETELEMENTPTR.allowedFlags();
        int base = pointer;
        var gep = new Operation();
        while (constants.isExpression(base, Opcode.GETELEMENTPTR)) {
            ApInt step = offsetOf(constants.read(base, gep), offset.width());
            if (step == null) {
                break;
            }
            offset = offset.add(step);
            flags &= Head.flags(gep.head);
            base = gep.operand(0);
        }
        return new Address(base, offset, flags);
    }

    private @Nullable ApInt offsetOf(Operation gep, int width) {
        ApInt offset = ApInt.zero(width);
        for (int i = 1, outer = gep.detail; i < gep.operandCount(); i++) {
            if (!constants.is(gep.operand(i), ConstantKind.INTEGER)
                    || types.value(outer).isScalable()) {
                return null;
            }
            ApInt index = constants.intValue(gep.operand(i));
            if (i > 1 && types.value(outer) instanceof StructType struct) {
                offset = offset.add(layout.fieldOffset(struct, (int) index.zextLong()));
                outer = types.child(outer, (int) index.zextLong());
            } else {
                outer = i > 1 ? types.element(outer) : outer;
                offset =
                        offset.add(index.sextOrTrunc(width).mul(ApInt.of(width, layout.allocSize(types.value(outer)))));
            }
        }
        return offset;
    }

    /** Gives an address the one form {@code getelementptr (i8, base, offset)}. */
    private int foldOffset(Operation gep) {
        int pointer = gep.operand(0);
        if (!types.isPointer(gep.type) || gep.inRange != 0 || constants.isUndefOrPoison(pointer)) {
            return Ref.NONE;
        }
        Address inner = addressOf(pointer);
        ApInt step = offsetOf(gep, inner.offset.width());
        if (step == null) {
            return Ref.NONE;
        }
        ApInt offset = inner.offset.add(step);
        ApInt number = numberOf(inner.base);
        if (number != null && number.width() == offset.width()) {
            return folder.fold(Opcode.INTTOPTR, gep.type, constants.integer(number.add(offset)));
        }
        int flags = inner.flags & Head.flags(gep.head);
        if ((flags & INBOUNDS) == 0 && inner.base != pointer) {
            flags &= NUW;
        }
        if (!offset.isNegative() && isWithin(inner.base, offset)) {
            flags |= INBOUNDS;
        }
        if (!offset.isNegative() && (flags & ~NUW) != 0) {
            flags |= NUW;
        }
        var bytes = new Operation().reset(Head.withFlags(gep.head, flags));
        bytes.add(inner.base).add(constants.integer(offset)).type = gep.type;
        bytes.detail = TypeTable.I8;
        return folder.expression(bytes);
    }

    private boolean isWithin(int base, ApInt offset) {
        if (!(folder.globalOf(base) instanceof VariableData variable)
                || variable.linkage == Linkage.EXTERN_WEAK
                || !types.isSized(variable.valueType)) {
            return false;
        }
        long size = layout.storeSize(types.value(variable.valueType));
        return size > 0 && offset.activeBits() < Long.SIZE && offset.zextLong() <= size;
    }

    /** Returns the address of {@code null}, or of a pointer that is made from a number. */
    private @Nullable ApInt numberOf(int pointer) {
        int type = folder.module.typeOf(pointer);
        if (!isIntegral(type)) {
            return null;
        }
        if (constants.isExpression(pointer, Opcode.INTTOPTR) && constants.isNumber(constants.operand(pointer, 0))) {
            return constants.intValue(constants.operand(pointer, 0)).zextOrTrunc(widthOf(type));
        }
        return constants.isZero(pointer) ? ApInt.zero(widthOf(type)) : null;
    }

    private int foldToInteger(int pointer, int type) {
        int pointerType = folder.module.typeOf(pointer);
        if (!isIntegral(pointerType) || !constants.isExpression(pointer, Opcode.INTTOPTR)) {
            return Ref.NONE;
        }
        int address = resize(constants.operand(pointer, 0), types.integer(widthOf(pointerType)));
        return address == Ref.NONE ? Ref.NONE : resize(address, type);
    }

    private int resize(int integer, int type) {
        int from = folder.module.typeOf(integer);
        return from == type
                ? integer
                : folder.fold(types.width(from) < types.width(type) ? Opcode.ZEXT : Opcode.TRUNC, type, integer);
    }

    private int foldToPointer(int integer, int type) {
        int pointer = wholePointerIn(integer);
        return pointer != Ref.NONE && folder.module.typeOf(pointer) == type ? pointer : Ref.NONE;
    }

    /** Returns the pointer of a scalar {@code ptrtoint} that loses no bits. */
    private int wholePointerIn(int integer) {
        if (!constants.isExpression(integer, Opcode.PTRTOINT)) {
            return Ref.NONE;
        }
        int pointer = constants.operand(integer, 0);
        int type = folder.module.typeOf(pointer);
        return isIntegral(type) && types.width(constants.type(integer)) >= widthOf(type) ? pointer : Ref.NONE;
    }

    private int foldDistance(int left, int right, int type) {
        if (!types.isInteger(type)
                || !constants.isExpression(left, Opcode.PTRTOINT)
                || !constants.isExpression(right, Opcode.PTRTOINT)) {
            return Ref.NONE;
        }
        Address a = addressOf(constants.operand(left, 0));
        Address b = addressOf(constants.operand(right, 0));
        return a.base == b.base && types.width(type) <= a.offset.width()
                ? constants.integer(a.offset.sub(b.offset).trunc(types.width(type)))
                : Ref.NONE;
    }

    private int foldComparison(int head, int left, int right) {
        IntPredicate predicate = Head.intPredicate(head);
        if (!types.isPointer(folder.module.typeOf(left))) {
            int a = wholePointerIn(left);
            if (a == Ref.NONE || predicate.isSigned()) {
                return Ref.NONE;
            }
            int type = folder.module.typeOf(a);
            int b = constants.isZero(right) ? constants.zero(type) : foldToPointer(right, type);
            int folded = b == Ref.NONE ? Ref.NONE : foldComparison(head, a, b);
            return folded != Ref.NONE || b == Ref.NONE ? folded : ComparisonFolds.fold(folder, head, a, b);
        }
        ApInt leftNumber = numberOf(left);
        ApInt rightNumber = numberOf(right);
        if (leftNumber != null && rightNumber != null) {
            return constants.bool(IntOperations.holds(predicate, leftNumber, rightNumber));
        }
        Address a = addressOf(left);
        Address b = addressOf(right);
        boolean ordered = !predicate.isSigned() && (a.flags & b.flags & INBOUNDS) != 0;
        return a.base == b.base && !constants.isUndefOrPoison(a.base) && (predicate.isEquality() || ordered)
                ? constants.bool(predicate.holdsFor(a.offset.compareSigned(b.offset)))
                : Ref.NONE;
    }

    private int foldBitcast(int value, int type) {
        ApInt bits = constants.isUndefOrPoison(value) ? null : bitsOf(value);
        return bits == null ? Ref.NONE : ofBits(type, bits);
    }

    /** Returns the bits of a number, or of a fixed vector of numbers as a {@code bitcast} orders them; or null. */
    @Nullable
    ApInt bitsOf(int value) {
        int type = folder.module.typeOf(value);
        if (!hasPlainBits(type)) {
            return null;
        }
        if (!types.isVector(type)) {
            return constants.isNumber(value) ? constants.intValue(value) : null;
        }
        int width = types.scalarBits(types.element(type));
        ApInt bits = ApInt.zero(width * types.laneCount(type));
        for (int i = 0; i < types.laneCount(type); i++) {
            int lane = constants.member(value, i);
            if (!constants.isNumber(lane)) {
                return null;
            }
            bits = bits.insertBits(constants.intValue(lane), positionOf(type, i) * width);
        }
        return bits;
    }

    /** The reverse of {@link #bitsOf}. Gives {@link Ref#NONE} for a type that has no plain bits. */
    int ofBits(int type, ApInt bits) {
        if (!hasPlainBits(type)) {
            return Ref.NONE;
        }
        int scalar = types.scalar(type);
        int width = types.scalarBits(scalar);
        return scalar == type
                ? folder.ofBits(type, bits)
                : folder.fromLanes(
                        type, i -> folder.ofBits(scalar, bits.extractBits(width, positionOf(type, i) * width)));
    }

    private boolean hasPlainBits(int type) {
        int scalar = types.scalar(type);
        return types.scalarBits(scalar) > 0
                && scalar != TypeTable.PPC_FP128
                && types.kind(type) != TypeKind.SCALABLE_VECTOR
                && layout.sizeInBits(types.value(type)) <= LoadFolds.MAX_BYTES * Byte.SIZE;
    }

    private int positionOf(int vector, int lane) {
        return layout.isBigEndian() ? types.laneCount(vector) - 1 - lane : lane;
    }

    boolean isIntegral(int type) {
        return types.isPointer(type) && !layout.isNonIntegral(types.addressSpace(type));
    }

    private int widthOf(int pointerType) {
        return layout.pointerWidth(types.addressSpace(pointerType));
    }
}
