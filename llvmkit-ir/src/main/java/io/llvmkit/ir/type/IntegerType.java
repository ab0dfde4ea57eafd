package io.llvmkit.ir.type;

import org.jspecify.annotations.Nullable;

/** An integer of any width, such as {@code i32}. Operations have a sign; the type has none. */
public final class IntegerType implements IrType {
    /** The widest integer that LLVM has. */
    public static final int MAX_WIDTH = 1 << 23;

    /** {@code i1}. */
    public static final IntegerType I1 = new IntegerType(1);

    /** {@code i8}. */
    public static final IntegerType I8 = new IntegerType(8);

    /** {@code i16}. */
    public static final IntegerType I16 = new IntegerType(16);

    /** {@code i32}. */
    public static final IntegerType I32 = new IntegerType(32);

    /** {@code i64}. */
    public static final IntegerType I64 = new IntegerType(64);

    /** {@code i128}. */
    public static final IntegerType I128 = new IntegerType(128);

    private final int width;

    private IntegerType(int width) {
        this.width = width;
    }

    /** Returns the integer type of 1 to {@link #MAX_WIDTH} bits. */
    public static IntegerType of(int width) {
        if (width < 1 || width > MAX_WIDTH) {
            throw TypeChecks.invalid("an integer type has 1 to " + MAX_WIDTH + " bits, not " + width);
        }
        return switch (width) {
            case 1 -> I1;
            case 8 -> I8;
            case 16 -> I16;
            case 32 -> I32;
            case 64 -> I64;
            case 128 -> I128;
            default -> new IntegerType(width);
        };
    }

    /** Returns the number of bits. */
    public int width() {
        return width;
    }

    @Override
    public TypeKind kind() {
        return TypeKind.INTEGER;
    }

    @Override
    public boolean isSized() {
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IntegerType that && width == that.width;
    }

    @Override
    public int hashCode() {
        return width;
    }

    @Override
    public String toString() {
        return "i" + width;
    }
}
