package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.type.FloatType;

/** The known bits of a floating-point value that is read as an integer. */
final class FloatBits {
    private FloatBits() {}

    static KnownBits ofBitcast(IrInstruction cast, int width) {
        Value source = cast.operand(0);
        return source.type().scalarType() instanceof FloatType type
                        && type.width() == width
                        && type != FloatType.PPC_FP128
                        && Code.intrinsicOf(source).equals("llvm.fabs")
                ? Bits.leadingZeros(width, 1)
                : KnownBits.unknown(width);
    }
}
