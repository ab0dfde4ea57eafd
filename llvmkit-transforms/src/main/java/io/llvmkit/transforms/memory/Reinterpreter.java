package io.llvmkit.transforms.memory;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import java.math.BigInteger;

/** Computes in registers what storing one type and loading another would give. */
record Reinterpreter(DataLayout layout, IrBuilder builder) {
    private static final int MAX_BITS = 4096;

    /** Returns whether a type is just the bytes that it is stored as, so that it converts to an integer and back. */
    static boolean isPlain(IrType type, DataLayout layout) {
        if (type instanceof PointerType pointer) {
            return !layout.isNonIntegral(pointer.addressSpace()) && layout.sizeInBits(type) % Byte.SIZE == 0;
        }
        IrType scalar = type.scalarType();
        boolean isNumber = scalar instanceof IntegerType
                || (scalar instanceof FloatType && scalar != FloatType.X86_FP80 && scalar != FloatType.PPC_FP128);
        return isNumber
                && !type.isScalable()
                && layout.sizeInBits(scalar) % Byte.SIZE == 0
                && layout.sizeInBits(type) <= MAX_BITS;
    }

    static IntegerType integerOf(long bytes) {
        return IntegerType.of((int) bytes * Byte.SIZE);
    }

    /** Makes new instructions go before one, with its location. */
    void moveBefore(IrInstruction instruction) {
        builder.moveTo(InsertionPoint.before(instruction));
        builder.setDebugLocation(instruction
                .debugLocation()
                .filter(at -> at.kind() == NodeKind.DI_LOCATION)
                .orElse(null));
    }

    /** Converts between plain types of one size. */
    Value convert(Value value, IrType type) {
        if (value.type().equals(type)) {
            return value;
        }
        if (value instanceof Constant constant && constant.isZero()) {
            return builder.constants().zero(type);
        }
        IntegerType integer = integerOf(layout.storeSize(type));
        Value bits = value.type() instanceof PointerType ? builder.ptrToInt(value, integer) : value;
        if (type instanceof PointerType) {
            return builder.intToPtr(convert(bits, integer), type);
        }
        return bits.type().equals(type) ? bits : builder.bitCast(bits, type);
    }

    /** Returns what a load gives at a byte offset into a stored value. */
    Value extract(Value value, long offset, IrType type) {
        long whole = layout.storeSize(value.type());
        long size = layout.storeSize(type);
        if (size == whole) {
            return convert(value, type);
        }
        Value bits = convert(value, integerOf(whole));
        long shift = shiftOf(offset, size, whole);
        if (shift != 0) {
            bits = builder.lshr(bits, builder.constants().intOrSplat(bits.type(), shift));
        }
        return convert(builder.trunc(bits, integerOf(size)), type);
    }

    /** Returns an integer of {@code whole} bytes that has a value at a byte offset, and otherwise zeros. */
    Value widen(Value value, long offset, long whole) {
        long size = layout.storeSize(value.type());
        Value bits = builder.zext(convert(value, integerOf(size)), integerOf(whole));
        long shift = shiftOf(offset, size, whole);
        return shift == 0 ? bits : builder.shl(bits, builder.constants().intOrSplat(bits.type(), shift));
    }

    /** Returns what a load gives from memory that is filled with a byte. */
    Value repeat(Value filler, IrType type) {
        if (filler instanceof Constant constant && constant.isZero()) {
            return builder.constants().zero(type);
        }
        long size = layout.storeSize(type);
        if (size == 1) {
            return convert(filler, type);
        }
        IntegerType integer = integerOf(size);
        BigInteger ones = BigInteger.ONE.shiftLeft(integer.width()).divide(BigInteger.valueOf(0xFF));
        return convert(
                builder.mul(builder.zext(filler, integer), builder.constants().integer(integer, ones)), type);
    }

    private long shiftOf(long offset, long size, long whole) {
        return Byte.SIZE * (layout.isBigEndian() ? whole - size - offset : offset);
    }
}
