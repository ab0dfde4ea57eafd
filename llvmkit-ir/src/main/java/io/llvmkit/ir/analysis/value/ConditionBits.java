package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The bits of a value that follow from a condition. */
final class ConditionBits {
    private ConditionBits() {}

    static KnownBits refine(BitFacts facts, int ref, KnownBits known, int condition, boolean holds, int depth) {
        var parts = new IntArrayList(4);
        facts.assumptions.split(condition, holds, parts);
        return refine(facts, ref, known, parts, depth);
    }

    /** Adds to what is known, unless the conditions contradict it, as they may in dead code. */
    static KnownBits refine(BitFacts facts, int ref, KnownBits known, IntArrayList conditions, int depth) {
        Code code = facts.code;
        KnownBits result = known;
        for (int i = 0; i < conditions.size(); i++) {
            boolean holds = conditions.getInt(i) >= 0;
            int condition = holds ? conditions.getInt(i) : ~conditions.getInt(i);
            Opcode opcode = code.opcodeOf(condition);
            if (condition == ref || (opcode == Opcode.TRUNC && code.operandOf(condition, 0) == ref)) {
                KnownBits bit = Bits.constant(1, holds ? 1 : 0);
                boolean isWhole = condition == ref || code.has(Ref.index(condition), InstructionFlag.NUW);
                result = result.refinedBy(isWhole ? bit.zextOrTrunc(known.width()) : bit.anyextOrTrunc(known.width()));
            } else if (opcode == Opcode.ICMP) {
                IntPredicate stated = Head.intPredicate(code.body.head(Ref.index(condition)));
                IntPredicate predicate = holds ? stated : stated.inverse();
                int left = code.operandOf(condition, 0);
                int right = code.operandOf(condition, 1);
                result = compared(facts, ref, result, left, predicate, right, depth);
                result = compared(facts, ref, result, right, predicate.swapped(), left, depth);
            }
        }
        return result.hasConflict() ? known : result;
    }

    /** Uses {@code side predicate other}, where that side is the value or one operation away from it. */
    private static KnownBits compared(
            BitFacts facts, int ref, KnownBits known, int side, IntPredicate predicate, int other, int depth) {
        Code code = facts.code;
        if ((side != ref && !isInvertible(code, side, ref)) || code.widthOf(other) == 0) {
            return known;
        }
        KnownBits bound = facts.elsewhere(other, BitFacts.ALL_LANES, Math.max(depth + 1, BitFacts.MAX_DEPTH - 1));
        if (bound.hasConflict() || (bound.isUnknown() && predicate.isEquality())) {
            return known;
        }
        ConstantRange region = RangeRegions.allowed(predicate, ConstantRange.of(bound, predicate.isSigned()));
        if (side == ref) {
            return known.refinedBy(predicate == IntPredicate.EQ ? bound : within(known, region));
        }
        KnownBits result = predicate == IntPredicate.EQ ? bound : region.toKnownBits();
        int slot = Ref.index(side);
        Opcode opcode = code.body.opcode(slot);
        if (code.body.operandCount(slot) == 1) {
            return known.refinedBy(result.anyextOrTrunc(known.width()));
        }
        ApInt constant = code.integer(code.body.operand(slot, 1));
        if (constant == null) {
            return known.refinedBy(undoLogic(opcode, result, Bits.unknown(known.width())));
        }
        if (opcode == Opcode.AND && predicate == IntPredicate.NE && bound.isZero() && constant.isPowerOfTwo()) {
            result = KnownBits.constant(constant);
        }
        int amount = constant.limitedTo(known.width());
        return known.refinedBy(
                switch (opcode) {
                    case ADD -> within(known, region.sub(ConstantRange.of(constant)));
                    case SHL ->
                        amount == known.width()
                                ? known
                                : KnownBits.of(
                                        result.zeros().lshr(amount),
                                        result.ones().lshr(amount));
                    case LSHR, ASHR ->
                        amount == known.width()
                                ? known
                                : KnownBits.of(
                                        result.zeros().shl(amount),
                                        result.ones().shl(amount));
                    default -> undoLogic(opcode, result, KnownBits.constant(constant));
                });
    }

    private static KnownBits within(KnownBits known, ConstantRange region) {
        if (known.isUnknown() || known.hasConflict()) {
            return region.toKnownBits();
        }
        return region.toKnownBits()
                .refinedBy(region.intersect(ConstantRange.of(known, false), ConstantRange.Preference.UNSIGNED)
                        .toKnownBits());
    }

    /** Returns the bits of one operand from those of the result and of the other operand. */
    private static KnownBits undoLogic(Opcode opcode, KnownBits result, KnownBits other) {
        return switch (opcode) {
            case AND -> KnownBits.of(result.zeros().and(other.ones()), result.ones());
            case OR -> KnownBits.of(result.zeros(), result.ones().and(other.zeros()));
            case XOR -> result.xor(other);
            default -> Bits.unknown(result.width());
        };
    }

    private static boolean isInvertible(Code code, int side, int ref) {
        Opcode opcode = code.opcodeOf(side);
        return opcode != null
                && switch (opcode) {
                    case AND, OR ->
                        code.operandOf(side, 0) == ref || (code.operandOf(side, 1) == ref && Ref.isLocal(ref));
                    case XOR, ADD, SHL, LSHR, ASHR, TRUNC, PTRTOINT -> code.operandOf(side, 0) == ref;
                    default -> false;
                };
    }
}
