package io.llvmkit.ir.intrinsic;

import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** The ways in which one type of a signature follows from another. Divisions round down, as LLVM's do. */
enum Derivation {
    SAME,
    WIDER,
    NARROWER,
    ELEMENT,
    AS_INTEGER,
    SPLIT,
    FRACTION;

    /** Returns the derived type, or null if the source has none. */
    @Nullable
    IrType apply(IrType source, int factor) {
        if (this == SAME) return source;
        if (!(source instanceof VectorType vector)) {
            if (!(source instanceof IntegerType)) return null;
            return this == WIDER ? wider(source) : this == NARROWER ? narrower(source) : null;
        }
        IrType element = vector.element();
        long count = vector.count();
        return switch (this) {
            case SAME -> source;
            case ELEMENT -> element;
            case WIDER -> like(vector, count, wider(element));
            case NARROWER -> like(vector, count, narrower(element));
            case AS_INTEGER -> like(vector, count, asInteger(element));
            case SPLIT -> like(vector, count * factor, narrower(factor == 4 ? narrower(element) : element));
            case FRACTION -> like(vector, count / factor, element);
        };
    }

    String describe(String source, int factor) {
        return switch (this) {
            case SAME -> "the same as " + source;
            case WIDER -> source + " with integers twice as wide";
            case NARROWER -> source + " with elements half as wide";
            case ELEMENT -> "the element type of the vector " + source;
            case AS_INTEGER -> "the vector " + source + " with integer elements of the same width";
            case SPLIT -> "the vector " + source + " with each element split in " + factor;
            case FRACTION -> "the vector " + source + " with 1/" + factor + " of its elements";
        };
    }

    private static @Nullable IrType like(VectorType model, long count, @Nullable IrType element) {
        if (element == null || count == 0 || count > Integer.MAX_VALUE) return null;
        return model.isScalable() ? VectorType.scalable((int) count, element) : VectorType.fixed((int) count, element);
    }

    private static @Nullable IrType wider(IrType scalar) {
        return scalar instanceof IntegerType integer ? integerOf(integer.width() * 2) : null;
    }

    private static @Nullable IrType narrower(@Nullable IrType scalar) {
        if (scalar == FloatType.DOUBLE) return FloatType.FLOAT;
        if (scalar == FloatType.FLOAT) return FloatType.HALF;
        return scalar instanceof IntegerType integer ? integerOf(integer.width() / 2) : null;
    }

    private static @Nullable IrType asInteger(IrType scalar) {
        if (scalar instanceof FloatType floating) return IntegerType.of(floating.width());
        return scalar instanceof IntegerType ? scalar : null;
    }

    private static @Nullable IrType integerOf(int width) {
        return width >= 1 && width <= IntegerType.MAX_WIDTH ? IntegerType.of(width) : null;
    }
}
