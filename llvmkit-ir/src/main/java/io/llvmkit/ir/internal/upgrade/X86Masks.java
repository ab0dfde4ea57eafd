package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;

/** The write masks of AVX-512, which old intrinsics took as an integer with one bit for each lane. */
final class X86Masks {
    private static final int NARROWEST = 8;

    private X86Masks() {}

    /** Returns a mask as a vector of {@code i1}. */
    static int asLanes(OldCall call, int mask, int lanes) {
        int bits = allBits(call, mask);
        return lanes <= NARROWEST / 2 ? call.named("extract", call.shuffle(bits, bits, lanes, i -> i)) : bits;
    }

    /** Returns a vector of {@code i1} as a mask, less the lanes that another mask, if there is one, turns off. */
    static int fromLanes(OldCall call, int vector, int mask) {
        int lanes = call.lanes(call.typeOf(vector));
        int bits = vector;
        if (mask != Ref.NONE && !isFull(call, mask)) {
            bits = call.binary(Opcode.AND, bits, asLanes(call, mask, lanes));
        }
        if (lanes < NARROWEST) {
            int zero = call.constants.zero(call.typeOf(bits));
            bits = call.shuffle(bits, zero, NARROWEST, i -> i < lanes ? i : lanes + i % lanes);
        }
        return call.bitcast(bits, call.types.integer(Math.max(lanes, NARROWEST)));
    }

    static int select(OldCall call, int mask, int computed, int kept) {
        return isFull(call, mask)
                ? computed
                : call.select(asLanes(call, mask, call.lanes(call.typeOf(computed))), computed, kept);
    }

    static int selectScalar(OldCall call, int mask, int computed, int kept) {
        return isFull(call, mask) ? computed : call.select(call.firstLane(allBits(call, mask)), computed, kept);
    }

    /** Applies the vector to keep and the mask, if the call has them after its {@code operands} other arguments. */
    static int merge(OldCall call, int operands, int computed) {
        return call.count() >= operands + 2
                ? select(call, call.arg(operands + 1), computed, call.arg(operands))
                : computed;
    }

    /** Applies a mask whose other lanes are zero for a zeroing intrinsic, and otherwise come from an operand. */
    static int mergeOrZero(OldCall call, int mask, int computed, int kept) {
        return select(call, mask, computed, isZeroing(call) ? call.constants.zero(call.type()) : kept);
    }

    static boolean isZeroing(OldCall call) {
        return call.name.contains(".maskz.");
    }

    static boolean isFull(OldCall call, int mask) {
        return call.constants.is(mask, ConstantKind.INTEGER)
                && call.constants.fitsLong(mask)
                && call.constants.longValue(mask) == -1;
    }

    /** Returns the name of the intrinsic that does the same without a mask. */
    static String unmasked(OldCall call) {
        return call.name.replace(".maskz.", ".").replace(".mask.", ".");
    }

    private static int allBits(OldCall call, int mask) {
        return call.bitcast(mask, call.vector(call.laneBits(call.typeOf(mask)), TypeTable.I1));
    }
}
