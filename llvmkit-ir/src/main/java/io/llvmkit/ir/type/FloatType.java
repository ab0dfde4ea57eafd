package io.llvmkit.ir.type;

import io.llvmkit.support.number.FloatFormat;

/** The floating-point types. */
public enum FloatType implements IrType {
    /** IEEE 754 binary16. */
    HALF(TypeKind.HALF, 16),
    /** The upper half of a {@code float}. */
    BFLOAT(TypeKind.BFLOAT, 16),
    /** IEEE 754 binary32. */
    FLOAT(TypeKind.FLOAT, 32),
    /** IEEE 754 binary64. */
    DOUBLE(TypeKind.DOUBLE, 64),
    /** The extended precision of the x87. */
    X86_FP80(TypeKind.X86_FP80, 80),
    /** IEEE 754 binary128. */
    FP128(TypeKind.FP128, 128),
    /** PowerPC's sum of two doubles. */
    PPC_FP128(TypeKind.PPC_FP128, 128);

    private final TypeKind kind;
    private final int width;

    FloatType(TypeKind kind, int width) {
        this.kind = kind;
        this.width = width;
    }

    /** Returns the encoding of the values, for computing with them. */
    public FloatFormat format() {
        return switch (this) {
            case HALF -> FloatFormat.HALF;
            case BFLOAT -> FloatFormat.BFLOAT;
            case FLOAT -> FloatFormat.FLOAT;
            case DOUBLE -> FloatFormat.DOUBLE;
            case X86_FP80 -> FloatFormat.X86_FP80;
            case FP128 -> FloatFormat.FP128;
            case PPC_FP128 -> FloatFormat.PPC_FP128;
        };
    }

    /** Returns the number of bits. */
    public int width() {
        return width;
    }

    @Override
    public TypeKind kind() {
        return kind;
    }

    @Override
    public boolean isSized() {
        return true;
    }

    @Override
    public String toString() {
        return kind.keyword();
    }
}
