package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeOverflow;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;

/** Whether a sum, a difference or a product overflows. */
final class Overflows {
    private Overflows() {}

    static RangeOverflow of(Opcode opcode, Value left, Value right, boolean signed, Search search) {
        ConstantRange a = range(left, signed, search);
        ConstantRange b = range(right, signed, search);
        RangeOverflow byRange = switch (opcode) {
            case ADD -> RangeOverflow.ofAdd(a, b, signed);
            case SUB -> RangeOverflow.ofSub(a, b, signed);
            case MUL -> RangeOverflow.ofMul(a, b, signed);
            default ->
                throw new IllegalArgumentException("only add, sub and mul overflow, not '" + opcode.keyword() + "'");
        };
        boolean isOrdered = opcode == Opcode.SUB
                && !signed
                && byRange == RangeOverflow.MAYBE
                && Implications.isProved(new Comparison(IntPredicate.UGE, left, right), search.deeper())
                && Definedness.isNever(Definedness.Kind.UNDEF, left);
        return isOrdered ? RangeOverflow.NEVER : byRange;
    }

    private static ConstantRange range(Value value, boolean signed, Search search) {
        ConstantRange range = Ranges.of(value, signed, search);
        if (!signed) {
            return range;
        }
        int spare = SignBits.of(value, search) - 1;
        return range.intersect(
                ConstantRange.closed(
                        ApInt.signedMin(range.width()).ashr(spare),
                        ApInt.signedMax(range.width()).ashr(spare)),
                ConstantRange.Preference.SIGNED);
    }
}
