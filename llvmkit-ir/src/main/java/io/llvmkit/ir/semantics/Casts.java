package io.llvmkit.ir.semantics;

import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.Rounding;

/** The conversions between numbers. */
public final class Casts {
    private Casts() {}

    /**
     * Returns what a cast gives for one lane. It is not a {@code bitcast} and involves no pointer.
     *
     * @param bits the integer, or the bits of the float
     */
    public static Result apply(Opcode cast, int flags, IrType from, IrType to, ApInt bits) {
        if (Result.has(flags, InstructionFlag.NNEG) && bits.isNegative()) {
            return Result.POISON;
        }
        return switch (cast) {
            case TRUNC -> truncate(flags, bits, widthOf(to));
            case ZEXT -> Result.of(bits.zext(widthOf(to)));
            case SEXT -> Result.of(bits.sext(widthOf(to)));
            case FPTOUI, FPTOSI ->
                FloatOperations.ofBits(from, bits)
                        .toInteger(widthOf(to), cast == Opcode.FPTOSI, Rounding.TOWARD_ZERO)
                        .map(Result::of)
                        .orElse(Result.POISON);
            case UITOFP, SITOFP ->
                Result.of(ApFloat.ofInteger(
                        FloatOperations.formatOf(to), bits, cast == Opcode.SITOFP, Rounding.NEAREST_EVEN));
            case FPTRUNC, FPEXT -> {
                ApFloat source = FloatOperations.ofBits(from, bits);
                ApFloat value = source.convert(FloatOperations.formatOf(to)).value();
                // A NaN or an infinity stays one, so the result speaks for the operand too.
                yield FloatOperations.isExcluded(flags, value) ? Result.POISON : Result.of(value);
            }
            default -> throw Result.unfit(cast, "a conversion between numbers");
        };
    }

    static int widthOf(IrType type) {
        return ((IntegerType) type.scalarType()).width();
    }

    private static Result truncate(int flags, ApInt bits, int width) {
        boolean wraps = (Result.has(flags, InstructionFlag.NUW) && bits.activeBits() > width)
                || (Result.has(flags, InstructionFlag.NSW) && bits.significantBits() > width);
        return Result.unless(wraps, bits.trunc(width));
    }
}
