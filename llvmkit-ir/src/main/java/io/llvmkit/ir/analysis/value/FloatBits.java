package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import java.util.function.IntFunction;

/** The known bits of a floating-point value that is read as an integer: those of constants, and what sets the sign. */
final class FloatBits {
    private static final int MAX_DEPTH = 4;

    private FloatBits() {}

    static KnownBits of(Code code, int ref, int width) {
        int type = code.types.scalar(code.body.typeOf(ref));
        return TypeTable.isFloat(type) && type != TypeTable.PPC_FP128 && code.types.scalarBits(type) == width
                ? of(code, ref, width, 0)
                : Bits.unknown(width);
    }

    private static KnownBits of(Code code, int ref, int width, int depth) {
        if (Ref.kind(ref) == Ref.CONSTANT) {
            return code.value(ref) instanceof Constant constant
                    ? constant.floatOrSplat()
                            .map(number -> KnownBits.constant(number.bits()))
                            .orElse(Bits.unknown(width))
                    : Bits.unknown(width);
        }
        Opcode opcode = code.opcodeOf(ref);
        if (opcode == null || depth == MAX_DEPTH || code.has(Ref.index(ref), InstructionFlag.NSZ)) {
            return Bits.unknown(width);
        }
        IntFunction<KnownBits> operand = index -> of(code, code.operandOf(ref, index), width, depth + 1);
        return switch (opcode) {
            case UITOFP -> Bits.leadingZeros(width, 1);
            case FNEG -> operand.apply(0).xor(KnownBits.constant(ApInt.signedMin(width)));
            case EXTRACTELEMENT -> operand.apply(0);
            case SELECT -> {
                KnownBits ifTrue = operand.apply(1);
                yield ifTrue.isUnknown() ? ifTrue : ifTrue.commonWith(operand.apply(2));
            }
            default ->
                switch (code.intrinsicOf(ref)) {
                    case "llvm.fabs" -> Bits.leadingZeros(width, 1);
                    case "llvm.copysign" ->
                        operand.apply(2)
                                .extractBits(1, width - 1)
                                .concat(operand.apply(1).trunc(width - 1));
                    default -> Bits.unknown(width);
                };
        };
    }
}
