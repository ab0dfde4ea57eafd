package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.FloatConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;

/** The known bits of a floating-point value that is read as an integer. */
final class FloatBits {
    private FloatBits() {}

    static KnownBits of(BitFacts facts, Value source, int width) {
        if (!(source.type().scalarType() instanceof FloatType type)
                || type.width() != width
                || type == FloatType.PPC_FP128
                || type == FloatType.X86_FP80) {
            return KnownBits.unknown(width);
        }
        if (source instanceof FloatConstant constant) {
            return KnownBits.constant(constant.value().bits());
        }
        int classes = FloatClasses.of(source, new Search(facts, null));
        KnownBits magnitude = KnownBits.unknown(width);
        if (classes != 0 && !ClassSets.any(classes, ClassSets.NAN | ClassSets.NORMAL)) {
            ApInt exponent = ApFloat.infinity(type.format(), false).bits();
            ApInt fraction = ApInt.lowBitsSet(width, type.format().precision() - 1);
            ApInt zeros = ClassSets.any(classes, ClassSets.SUBNORMAL) ? ApInt.zero(width) : fraction;
            magnitude = KnownBits.of(
                    ClassSets.any(classes, ClassSets.INFINITY) ? zeros : zeros.or(exponent),
                    ClassSets.any(classes, ~ClassSets.INFINITY) ? ApInt.zero(width) : exponent);
        }
        if (FloatClasses.hasSign(source, classes, false, new Search(facts, null))) {
            return magnitude.assumeNonNegative();
        }
        return FloatClasses.hasSign(source, classes, true, new Search(facts, null))
                ? magnitude.assumeNegative()
                : magnitude;
    }
}
