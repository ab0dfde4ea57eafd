package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.RangeOverflow;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import java.util.ArrayList;
import java.util.List;

/** Whether a sum, a difference or a product overflows. */
final class Overflows {
    private static final int MAX_OVERFLOW_BITS = 4;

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

    static boolean isGuarded(CallInst call, BitFacts facts) {
        List<Value> bits = new ArrayList<>();
        List<Use> uses = new ArrayList<>();
        for (IrInstruction user : call.users()) {
            if (!(user instanceof ExtractValueInst extract)) {
                return false;
            } else if (extract.indices().get(0) == 0) {
                uses.addAll(extract.uses());
            } else if (bits.size() < MAX_OVERFLOW_BITS) {
                bits.add(extract);
            }
        }
        return uses.stream().allMatch(use -> bits.stream().anyMatch(bit -> isClearAt(bit, use, facts)));
    }

    private static boolean isClearAt(Value bit, Use use, BitFacts facts) {
        IrInstruction place = use.user();
        if (place.isDetached() || !use.block().hasTerminator()) {
            return false;
        }
        if (place instanceof PhiInst phi) {
            place = use.block().terminator();
            if (place instanceof BranchInst branch
                    && branch.isConditional()
                    && branch.condition().equals(bit)
                    && !branch.trueTarget().equals(phi.block())) {
                return true;
            }
        }
        return new Search(facts, place).conditions(bit).contains(new Conditions.Fact(bit, false));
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
