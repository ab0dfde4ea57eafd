package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;

/**
 * The bits of an operand that an instruction needs, to give the demanded bits of its result. Where a known bit of one operand
 * makes a bit of the other unneeded, the known bit itself stays demanded.
 */
final class DemandTransfer {
    private final BitFacts facts;
    private final Code code;

    DemandTransfer(BitFacts facts) {
        this.facts = facts;
        this.code = facts.code;
    }

    ApInt of(int user, int index, ApInt result, int width) {
        ApInt all = ApInt.allOnes(width);
        Opcode opcode = code.body.opcode(user);
        return switch (opcode) {
            case ADD, SUB -> result.isMask() ? result : sum(user, index, result, opcode == Opcode.SUB);
            case MUL -> ApInt.lowBitsSet(width, result.activeBits());
            case SHL, LSHR, ASHR -> index == 0 ? shifted(opcode, user, result) : all;
            case AND ->
                unlessDecided(
                        result, index, known(user, 0).zeros(), known(user, 1).zeros());
            case OR ->
                unlessDecided(
                        result, index, known(user, 0).ones(), known(user, 1).ones());
            case XOR, PHI, SHUFFLEVECTOR -> result;
            case TRUNC, ZEXT -> result.zextOrTrunc(width);
            case SEXT ->
                result.activeBits() > width ? result.trunc(width).withBit(width - 1, true) : result.trunc(width);
            case SELECT -> index == 0 ? all : result;
            case EXTRACTELEMENT -> index == 0 ? result : all;
            case INSERTELEMENT -> index < 2 ? result : all;
            case CALL -> called(user, index - 1, result, all);
            default -> all;
        };
    }

    /** Where both operands decide a bit, the right one is kept. */
    private static ApInt unlessDecided(ApInt result, int index, ApInt byLeft, ApInt byRight) {
        return result.and((index == 0 ? byRight : byLeft.and(byRight.not())).not());
    }

    private ApInt sum(int user, int index, ApInt result, boolean subtracts) {
        KnownBits left = known(user, 0);
        KnownBits right = subtracts ? known(user, 1).not() : known(user, 1);
        // A carry matters downwards from each demanded bit, as far as a place where the operands alone decide it.
        // Reversed,
        // that is the chain of carries of an addition.
        ApInt starts = result.reverseBits();
        ApInt passes = left.zeros()
                .and(right.zeros())
                .or(left.ones().and(right.ones()))
                .not()
                .reverseBits()
                .or(starts);
        ApInt carryOutMatters = carriesOf(passes, starts, 0).reverseBits();
        int carryIn = subtracts ? 1 : 0;
        ApInt neverCarried =
                carriesOf(left.unsignedMax(), right.unsignedMax(), carryIn).not();
        ApInt alwaysCarried = carriesOf(left.unsignedMin(), right.unsignedMin(), carryIn);
        // If the carry in equals the other operand's bit, so does the carry out.
        KnownBits own = index == 0 ? left : right;
        KnownBits other = index == 0 ? right : left;
        ApInt outvoted = neverCarried
                .and(other.zeros())
                .and(own.zeros().not())
                .or(alwaysCarried.and(other.ones()).and(own.ones().not()));
        return result.or(carryOutMatters.and(outvoted.not()));
    }

    /** Returns the carry into each bit of a sum. */
    private static ApInt carriesOf(ApInt a, ApInt b, int carryIn) {
        return a.add(b).add(carryIn).xor(a).xor(b);
    }

    private ApInt shifted(Opcode opcode, int user, ApInt result) {
        int width = result.width();
        KnownBits amount = known(user, 1);
        int least = amount.unsignedMin().limitedTo(width - 1);
        int most = amount.unsignedMax().limitedTo(width - 1);
        boolean isLeft = opcode == Opcode.SHL;
        ApInt needed = isLeft ? result.lshr(least) : result.shl(least);
        for (int covered = 1; covered <= most - least; covered *= 2) {
            int step = Math.min(covered, most - least + 1 - covered);
            needed = needed.or(isLeft ? needed.lshr(step) : needed.shl(step));
        }
        if (opcode == Opcode.ASHR && result.countLeadingZeros() < most) {
            needed = needed.withBit(width - 1, true);
        }
        // The flags promise something of the bits that are shifted out.
        if (code.has(user, InstructionFlag.EXACT)) {
            return needed.or(ApInt.lowBitsSet(width, most));
        }
        if (code.has(user, InstructionFlag.NSW)) {
            return needed.or(ApInt.highBitsSet(width, most + 1));
        }
        return code.has(user, InstructionFlag.NUW) ? needed.or(ApInt.highBitsSet(width, most)) : needed;
    }

    private ApInt called(int call, int argument, ApInt result, ApInt all) {
        int width = all.width();
        if (argument >= code.body.argumentCount(call)) {
            return all;
        }
        return switch (code.intrinsicOf(Ref.instruction(call))) {
            case "llvm.bswap" -> result.byteSwap();
            case "llvm.bitreverse" -> result.reverseBits();
            case "llvm.ctlz" ->
                argument == 0
                        ? ApInt.highBitsSet(
                                width, Math.min(width, known(call, 1).maxLeadingZeros() + 1))
                        : all;
            case "llvm.cttz" ->
                argument == 0
                        ? ApInt.lowBitsSet(width, Math.min(width, known(call, 1).maxTrailingZeros() + 1))
                        : all;
            case "llvm.fshl" -> funnel(call, argument, result, true);
            case "llvm.fshr" -> funnel(call, argument, result, false);
            // Low bits decide only between values whose high bits are the same.
            case "llvm.umax", "llvm.umin", "llvm.smax", "llvm.smin" -> all.shl(result.countTrailingZeros());
            default -> all;
        };
    }

    private ApInt funnel(int call, int argument, ApInt result, boolean isLeft) {
        int width = result.width();
        if (argument == 2) {
            return Integer.bitCount(width) == 1 ? ApInt.of(width, width - 1L) : ApInt.allOnes(width);
        }
        ApInt amount = code.integer(code.body.argument(call, 2));
        if (amount == null) {
            return ApInt.allOnes(width);
        }
        int places =
                amount.toUnsignedBigInteger().mod(BigInteger.valueOf(width)).intValue();
        return result.zext(2 * width)
                .shl(isLeft ? width - places : places)
                .extractBits(width, argument == 0 ? width : 0);
    }

    private KnownBits known(int user, int index) {
        return facts.query(code.body.operand(user, index), BitFacts.ALL_LANES, Body.NONE);
    }
}
