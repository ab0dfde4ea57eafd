package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;

/** Reads the initialisers of constant globals, at any offset and as any type. */
final class LoadFolds {
    /** The size of the largest value that is put together from bytes. */
    static final int MAX_BYTES = 1024;

    private final ConstantFolder folder;
    private final ConstantPool constants;
    private final TypeTable types;
    private final DataLayout layout;
    private final LayoutFolds bits;

    LoadFolds(ConstantFolder folder, DataLayout layout, LayoutFolds bits) {
        this.folder = folder;
        this.constants = folder.constants;
        this.types = folder.types;
        this.layout = layout;
        this.bits = bits;
    }

    /** Returns what a load from a constant's memory gives, or {@link Ref#NONE}. */
    int read(int content, long offset, int type) {
        if (types.value(type).isScalable()
                || types.value(folder.module.typeOf(content)).isScalable()) {
            return Ref.NONE;
        }
        long size = sizeOf(type);
        long available = layout.allocSize(types.value(folder.module.typeOf(content)));
        if (size > 0 && (offset <= -size || offset >= available)) {
            return constants.poison(type);
        }
        return offset < 0 || size > available - offset ? Ref.NONE : readInside(content, offset, type);
    }

    private int readInside(int content, long offset, int type) {
        int contentType = folder.module.typeOf(content);
        if (offset == 0 && contentType == type) {
            return content;
        }
        if (constants.isUndefOrPoison(content)) {
            return constants.is(content, ConstantKind.POISON) ? constants.poison(type) : constants.undef(type);
        }
        int index = memberAt(contentType, offset);
        if (index >= 0) {
            long inner = offset - offsetOf(contentType, index);
            int member = constants.member(content, index);
            if (member != Ref.NONE && inner + sizeOf(type) <= sizeOf(types.member(contentType, index))) {
                return readInside(member, inner, type);
            }
        }
        if (sizeOf(type) > MAX_BYTES) {
            return Ref.NONE;
        }
        if (types.kind(type).isAggregate() || (types.isPointer(types.scalar(type)) && types.isVector(type))) {
            return Long.compareUnsigned(types.memberCount(type), MAX_BYTES) > 0
                    ? Ref.NONE
                    : folder.fromLanes(
                            type, i -> readInside(content, offset + offsetOf(type, i), types.member(type, i)));
        }
        if (offset == 0
                && sizeOf(contentType) == sizeOf(type)
                && bits.isIntegral(contentType)
                && types.isInteger(type)) {
            return folder.fold(Opcode.PTRTOINT, type, content);
        }
        return fromBytes(content, offset, type);
    }

    private int fromBytes(int content, long offset, int type) {
        int size = (int) sizeOf(type);
        byte[] highFirst = new byte[size];
        for (int i = 0; i < size; i++) {
            int value = byteAt(content, offset + i);
            if (value < 0) {
                return Ref.NONE;
            }
            highFirst[layout.isBigEndian() ? i : size - 1 - i] = (byte) value;
        }
        var number = new BigInteger(1, highFirst);
        long width = layout.sizeInBits(types.value(type));
        if (types.isPointer(type)) {
            return number.signum() == 0 || bits.isIntegral(type)
                    ? folder.fold(Opcode.INTTOPTR, type, constants.integer(ApInt.of((int) width, number)))
                    : Ref.NONE;
        }
        return width == 0 ? Ref.NONE : bits.ofBits(type, ApInt.of((int) width, number));
    }

    /** Returns a byte of a constant, or -1 if it is part of an address. Padding and what is undefined read as zero. */
    private int byteAt(int content, long offset) {
        int type = folder.module.typeOf(content);
        if (offset >= sizeOf(type) || constants.isZero(content) || constants.isUndefOrPoison(content)) {
            return 0;
        }
        int index = memberAt(type, offset);
        if (index >= 0) {
            int member = constants.member(content, index);
            return member == Ref.NONE ? -1 : byteAt(member, offset - offsetOf(type, index));
        }
        ApInt value = bits.bitsOf(content);
        if (value == null || value.width() % Byte.SIZE != 0) {
            return -1;
        }
        long position = layout.isBigEndian() ? sizeOf(type) - 1 - offset : offset;
        return (int) value.extractBits(Byte.SIZE, (int) position * Byte.SIZE).zextLong();
    }

    /** Returns the member that starts last at or before an offset, or -1 if the type has no members in whole bytes. */
    private int memberAt(int type, long offset) {
        if (types.value(type) instanceof StructType struct) {
            return layout.structLayout(struct).fieldAt(offset);
        }
        long stride = types.kind(type) == TypeKind.ARRAY || types.isVector(type) ? strideOf(type) : 0;
        return stride == 0 || offset / stride >= Math.min(Integer.MAX_VALUE, types.memberCount(type))
                ? -1
                : (int) (offset / stride);
    }

    private long offsetOf(int type, int index) {
        return types.value(type) instanceof StructType struct
                ? layout.fieldOffset(struct, index)
                : index * strideOf(type);
    }

    private long strideOf(int sequence) {
        IrType element = types.value(types.element(sequence));
        if (!types.isVector(sequence)) {
            return layout.allocSize(element);
        }
        return layout.sizeInBits(element) % Byte.SIZE == 0 ? layout.storeSize(element) : 0;
    }

    private long sizeOf(int type) {
        return layout.storeSize(types.value(type));
    }
}
