package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** The known bits of a phi: what all its entries share, and what a recurrence keeps of its start. */
final class PhiBits {
    // How far to look into a value that has not been swept. Round a loop, that leads back to the phi.
    private static final int LOOK_AHEAD = 2;

    // A larger phi is read only when it is itself in question, or each of its users would pay for it.
    private static final int MAX_OPERANDS = 128;

    private PhiBits() {}

    static KnownBits of(BitFacts facts, int slot, int width, long lanes, int depth) {
        int count = facts.code.body.operandCount(slot);
        int inner = Math.max(depth + 1, BitFacts.MAX_DEPTH - LOOK_AHEAD);
        KnownBits known = Bits.unknown(width);
        if (count == 4) {
            known = withRecurrence(facts, known, slot, 0, lanes, inner);
            known = withRecurrence(facts, known, slot, 2, lanes, inner);
            facts.knowMeanwhile(slot, known);
        }
        KnownBits common = count > MAX_OPERANDS && depth > 0 ? null : common(facts, slot, lanes, inner);
        return common == null || common.isUnknown() ? known : known.refinedBy(common);
    }

    /** Returns what the entries share, if there are any. The settled ones go first, as they often leave nothing to search for. */
    private static @Nullable KnownBits common(BitFacts facts, int slot, long lanes, int depth) {
        Body body = facts.code.body;
        KnownBits common = null;
        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < body.operandCount(slot) && (common == null || !common.isUnknown()); i += 2) {
                int value = body.operand(slot, i);
                if (facts.isSettled(value) == (round == 0)
                        && value != Ref.instruction(slot)
                        && !facts.code.constants.is(value, ConstantKind.POISON)) {
                    KnownBits entry = entry(facts, slot, i, lanes, depth);
                    common = common == null ? entry : common.commonWith(entry);
                }
            }
        }
        return common;
    }

    /** Returns the bits of an entry, with what the branch that leads along its edge says of it. */
    private static KnownBits entry(BitFacts facts, int slot, int operand, long lanes, int depth) {
        Code code = facts.code;
        Body body = code.body;
        int value = body.operand(slot, operand);
        KnownBits known = facts.elsewhere(withoutSelfSelect(code, value, Ref.instruction(slot)), lanes, depth);
        if (!Ref.isLocal(value) || depth >= BitFacts.MAX_DEPTH) {
            return known;
        }
        int branch = body.layout().terminator(Ref.index(body.operand(slot, operand + 1)));
        if (branch == Body.NONE) {
            return known;
        }
        IntArrayList assumed = facts.assumptions.about(value, branch);
        if (assumed != null) {
            known = ConditionBits.refine(facts, value, known, assumed, depth);
        }
        int block = body.layout().blockOf(slot);
        return block != Body.NONE && facts.assumptions.isConditionalBranch(branch)
                ? ConditionBits.refine(
                        facts, value, known, body.operand(branch, 0), body.successor(branch, 0) == block, depth)
                : known;
    }

    /** An entry that selects between the phi itself and another value adds only that value. */
    private static int withoutSelfSelect(Code code, int value, int phi) {
        if (code.opcodeOf(value) != Opcode.SELECT) {
            return value;
        }
        if (code.operandOf(value, 1) == phi) {
            return code.operandOf(value, 2);
        }
        return code.operandOf(value, 2) == phi ? code.operandOf(value, 1) : value;
    }

    /** Uses the form {@code phi [start], [phi op step]}, with the second of those at a given operand. */
    private static KnownBits withRecurrence(
            BitFacts facts, KnownBits known, int slot, int operand, long lanes, int depth) {
        Code code = facts.code;
        int phi = Ref.instruction(slot);
        int next = code.body.operand(slot, operand);
        Opcode opcode = code.opcodeOf(next);
        if (opcode == null || opcode.shape() != Opcode.ADD.shape()) {
            return known;
        }
        boolean isLeft = code.operandOf(next, 0) == phi;
        if (!isLeft && (code.operandOf(next, 1) != phi || !opcode.isCommutative())) {
            return known;
        }
        KnownBits start = entry(facts, slot, 2 - operand, lanes, depth);
        if (start.isUnknown()) {
            return known;
        }
        KnownBits step = facts.elsewhere(code.operandOf(next, isLeft ? 1 : 0), lanes, depth);
        return known.refinedBy(invariant(opcode, code.body.head(Ref.index(next)), start, step));
    }

    /** Returns the bits that survive any number of steps. */
    private static KnownBits invariant(Opcode opcode, int head, KnownBits start, KnownBits step) {
        int width = start.width();
        boolean nsw = Head.has(head, InstructionFlag.NSW);
        return switch (opcode) {
            case ADD, SUB -> {
                ApInt untouched = ApInt.lowBitsSet(width, step.minTrailingZeros());
                boolean rises = opcode == Opcode.ADD ? step.isNonNegative() : step.isNegative();
                boolean falls = opcode == Opcode.ADD ? step.isNegative() : step.isNonNegative();
                boolean keepsSign = nsw && (start.isNegative() ? falls : rises);
                yield masked(start, keepsSign ? untouched.withBit(width - 1, true) : untouched);
            }
            case MUL, SHL -> {
                KnownBits low = Bits.trailingZeros(width, start.minTrailingZeros());
                yield nsw && start.isNonNegative() && (opcode == Opcode.SHL || step.isNonNegative())
                        ? low.assumeNonNegative()
                        : low;
            }
            case LSHR, UDIV, UREM -> Bits.leadingZeros(width, start.minLeadingZeros());
            case ASHR ->
                masked(start, ApInt.highBitsSet(width, Math.max(start.minLeadingZeros(), start.minLeadingOnes())));
            case AND -> start.commonWith(start.and(step));
            case OR -> start.commonWith(start.or(step));
            case XOR -> masked(start, step.zeros());
            default -> Bits.unknown(width);
        };
    }

    private static KnownBits masked(KnownBits known, ApInt kept) {
        return KnownBits.of(known.zeros().and(kept), known.ones().and(kept));
    }
}
