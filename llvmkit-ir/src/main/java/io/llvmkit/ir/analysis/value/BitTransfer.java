package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.analysis.memory.Address;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import java.util.Map;

/** The known bits of one instruction, from those of its operands. */
final class BitTransfer {
    private final BitFacts facts;
    private final Code code;
    private final Body body;

    BitTransfer(BitFacts facts) {
        this.facts = facts;
        this.code = facts.code;
        this.body = code.body;
    }

    KnownBits of(int slot, long lanes, int depth) {
        int width = code.width(body.type(slot));
        Opcode opcode = body.opcode(slot);
        return switch (opcode) {
            case LOAD, ALLOCA -> StatedFacts.bitsOfResult(code, slot, width);
            case ADD, SUB, MUL, UDIV, SDIV, UREM, SREM, SHL, LSHR, ASHR, AND, OR, XOR ->
                binary(opcode, slot, lanes, depth);
            case ZEXT, SEXT, TRUNC, PTRTOINT, PTRTOADDR, INTTOPTR -> cast(opcode, slot, width, lanes, depth);
            case ICMP -> comparison(slot, lanes, depth);
            case SELECT -> select(slot, lanes, depth);
            case PHI -> PhiBits.of(facts, slot, width, lanes, depth);
            case CALL, INVOKE -> CallBits.of(facts, slot, width, lanes, depth);
            case EXTRACTVALUE -> CallBits.ofCheckedResult(facts, slot, width, lanes, depth);
            case BITCAST, EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR -> LaneBits.of(facts, slot, width, lanes, depth);
            case GETELEMENTPTR -> address(slot, width, depth);
            case FREEZE -> frozen(slot, width, lanes, depth);
            default -> Bits.unknown(width);
        };
    }

    private KnownBits binary(Opcode opcode, int slot, long lanes, int depth) {
        KnownBits left = facts.operand(slot, 0, lanes, depth);
        KnownBits right = facts.operand(slot, 1, lanes, depth);
        if ((opcode == Opcode.ADD || opcode == Opcode.SUB)
                && left.isUnknown()
                && !code.has(slot, InstructionFlag.NUW)
                && right.minSignBits() > 1) {
            // The commonest case. Without a bound on one side, only an extreme other side could prove a bit.
            return left;
        }
        boolean nuw = code.has(slot, InstructionFlag.NUW);
        boolean nsw = code.has(slot, InstructionFlag.NSW);
        boolean exact = code.has(slot, InstructionFlag.EXACT);
        return switch (opcode) {
            case ADD -> left.add(right, nuw, nsw);
            case SUB -> left.sub(right, nuw, nsw);
            case MUL -> product(slot, left, right, nuw, nsw);
            case UDIV -> left.udiv(right, exact);
            case SDIV -> left.sdiv(right, exact);
            case UREM -> left.urem(right);
            case SREM -> left.srem(right);
            case SHL -> left.shl(right, nuw, nsw, left.minTrailingOnes() > 0 && isNonZeroAmount(slot, right));
            case LSHR -> left.lshr(right, exact, false);
            case ASHR -> left.ashr(right, exact, false);
            default -> logic(opcode, slot, left, right, lanes, depth);
        };
    }

    /** The search is dear, so it is kept for an amount that is variable and known to be in range. */
    private boolean isNonZeroAmount(int shift, KnownBits amount) {
        return !amount.isConstant()
                && amount.unsignedMax().limitedTo(amount.width()) < amount.width()
                && NonZero.holds(code.value(body.operand(shift, 1)), new Search(facts, null));
    }

    private KnownBits product(int slot, KnownBits left, KnownBits right, boolean nuw, boolean nsw) {
        KnownBits product = left.mul(right, nuw, nsw);
        return body.operand(slot, 0) == body.operand(slot, 1) && isNeverUndef(body.operand(slot, 0))
                ? product.refinedBy(left.square(nuw, nsw))
                : product;
    }

    private KnownBits logic(Opcode opcode, int slot, KnownBits left, KnownBits right, long lanes, int depth) {
        KnownBits plain =
                opcode == Opcode.AND ? left.and(right) : opcode == Opcode.OR ? left.or(right) : left.xor(right);
        KnownBits known = withSelf(opcode, plain, body.operand(slot, 0), left, body.operand(slot, 1), lanes, depth);
        return withSelf(opcode, known, body.operand(slot, 1), right, body.operand(slot, 0), lanes, depth);
    }

    /** Adds what is known of {@code x op other}, where the other operand is a sum or a difference with {@code x} itself. */
    private KnownBits withSelf(
            Opcode opcode, KnownBits known, int x, KnownBits bitsOfX, int other, long lanes, int depth) {
        Opcode inner = code.opcodeOf(other);
        if ((inner != Opcode.ADD && inner != Opcode.SUB) || !Ref.isLocal(x)) {
            return known;
        }
        boolean isFirst = code.operandOf(other, 0) == x;
        if ((!isFirst && code.operandOf(other, 1) != x) || !isNeverUndef(x)) {
            return known;
        }
        KnownBits step = facts.of(code.operandOf(other, isFirst ? 1 : 0), lanes, depth + 1);
        if (opcode == Opcode.AND && inner == Opcode.SUB && !isFirst && step.isZero()) {
            return known.refinedBy(bitsOfX.lowestSetBit());
        }
        if (opcode == Opcode.XOR && inner == Opcode.ADD && step.isAllOnes()) {
            return known.refinedBy(bitsOfX.maskToLowestSetBit());
        }
        // An odd step flips the lowest bit.
        KnownBits even = Bits.trailingZeros(known.width(), 1);
        return step.minTrailingOnes() == 0 ? known : known.refinedBy(opcode == Opcode.AND ? even : even.not());
    }

    private KnownBits cast(Opcode opcode, int slot, int width, long lanes, int depth) {
        if (opcode != Opcode.ZEXT && code.widthOf(body.operand(slot, 0)) == 0) {
            return Bits.unknown(width);
        }
        KnownBits source = facts.operand(slot, 0, lanes, depth);
        return switch (opcode) {
            case SEXT -> source.sext(width);
            case ZEXT ->
                (code.has(slot, InstructionFlag.NNEG) && !source.isNegative() ? source.assumeNonNegative() : source)
                        .zext(width);
            default -> source.zextOrTrunc(width);
        };
    }

    private KnownBits comparison(int slot, long lanes, int depth) {
        if (code.types.isInteger(code.types.scalar(body.typeOf(body.operand(slot, 0))))) {
            // Against a wholly unknown side, only a comparison with the extreme value is decided, and that is the
            // folder's job.
            KnownBits left = facts.operand(slot, 0, lanes, depth);
            KnownBits right = left.isUnknown() ? left : facts.operand(slot, 1, lanes, depth);
            IntPredicate predicate = Head.intPredicate(body.head(slot));
            if (!right.isUnknown() && !left.hasConflict() && !right.hasConflict()) {
                if (left.alwaysHolds(predicate, right)) {
                    return Bits.constant(1, 1);
                }
                if (left.alwaysHolds(predicate.inverse(), right)) {
                    return Bits.constant(1, 0);
                }
            }
        }
        return Bits.unknown(1);
    }

    private KnownBits select(int slot, long lanes, int depth) {
        KnownBits ifTrue = arm(slot, true, lanes, depth);
        return ifTrue.isUnknown() ? ifTrue : ifTrue.commonWith(arm(slot, false, lanes, depth));
    }

    private KnownBits arm(int slot, boolean taken, long lanes, int depth) {
        int index = taken ? 1 : 2;
        int arm = body.operand(slot, index);
        KnownBits known = facts.operand(slot, index, lanes, depth);
        if (!Ref.isLocal(arm) || depth + 1 >= BitFacts.MAX_DEPTH) {
            return known;
        }
        KnownBits refined = ConditionBits.refine(facts, arm, known, body.operand(slot, 0), taken, depth + 1);
        // The condition and the arm could each see another value of an undef.
        return refined.equals(known) || !isNeverUndef(arm) ? known : refined;
    }

    private KnownBits address(int slot, int width, int depth) {
        Address address = Address.of(code.instruction(slot)).orElse(null);
        if (address == null || address.width() != width) {
            return Bits.unknown(width);
        }
        KnownBits known = facts.operand(slot, 0, BitFacts.ALL_LANES, depth);
        if (known.isUnknown()) {
            return known;
        }
        for (Map.Entry<Value, Long> term : address.terms().entrySet()) {
            KnownBits index = facts.of(code.refOf(term.getKey()), BitFacts.ALL_LANES, depth + 1);
            known = known.add(index.sextOrTrunc(width).mul(Bits.constant(width, term.getValue())));
        }
        return known.add(Bits.constant(width, address.offset()));
    }

    private KnownBits frozen(int slot, int width, long lanes, int depth) {
        KnownBits known = facts.operand(slot, 0, lanes, depth);
        return known.isUnknown()
                        || Definedness.isNeverByConstruction(Definedness.Kind.POISON, code.value(body.operand(slot, 0)))
                ? known
                : Bits.unknown(width);
    }

    private boolean isNeverUndef(int ref) {
        return Definedness.isNeverByConstruction(Definedness.Kind.UNDEF, code.value(ref));
    }
}
