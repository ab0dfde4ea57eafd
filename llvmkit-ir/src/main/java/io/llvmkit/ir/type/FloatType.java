package io.llvmkit.ir.type;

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
