package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.number.ApInt;

/** The known bits of a call: what it states, the argument that it returns, and what an intrinsic computes. */
final class CallBits {
    private final BitFacts facts;
    private final Code code;
    private final int call;
    private final int width;
    private final long lanes;
    private final int depth;

    private CallBits(BitFacts facts, int call, int width, long lanes, int depth) {
        this.facts = facts;
        this.code = facts.code;
        this.call = call;
        this.width = width;
        this.lanes = lanes;
        this.depth = depth;
    }

    static KnownBits of(BitFacts facts, int slot, int width, long lanes, int depth) {
        KnownBits stated = StatedFacts.bitsOfResult(facts.code, slot, width);
        String name = facts.code.intrinsicOf(Ref.instruction(slot));
        var bits = new CallBits(facts, slot, width, lanes, depth);
        KnownBits computed = name.isEmpty() ? bits.returned() : bits.intrinsic(name);
        return computed.isUnknown() ? stated : stated.refinedBy(computed);
    }

    /** Returns the bits of an {@code extractvalue}, if it takes the result of arithmetic with an overflow check. */
    static KnownBits ofCheckedResult(BitFacts facts, int slot, int width, long lanes, int depth) {
        int aggregate = facts.code.body.operand(slot, 0);
        String name = facts.code.intrinsicOf(aggregate);
        if (name.isEmpty() || facts.code.store.lists().word(facts.code.body.detail(slot), 0) != 0) {
            return Bits.unknown(width);
        }
        var bits = new CallBits(facts, Ref.index(aggregate), width, lanes, depth);
        return switch (name) {
            case "llvm.uadd.with.overflow", "llvm.sadd.with.overflow" ->
                bits.argument(0).add(bits.argument(1));
            case "llvm.usub.with.overflow", "llvm.ssub.with.overflow" ->
                bits.argument(0).sub(bits.argument(1));
            case "llvm.umul.with.overflow", "llvm.smul.with.overflow" ->
                bits.argument(0).mul(bits.argument(1));
            default -> Bits.unknown(width);
        };
    }

    private KnownBits returned() {
        AttributeTable table = code.store.attributes();
        FunctionData callee = code.callee(call);
        int own = code.body.attributes(call);
        int declared = callee == null ? AttributeTable.EMPTY : callee.attributes;
        for (int i = 0; i < code.body.argumentCount(call); i++) {
            if (code.body.typeOf(code.body.argument(call, i)) == code.body.type(call)
                    && (table.has(table.parameterSet(own, i), AttributeKind.RETURNED)
                            || table.has(table.parameterSet(declared, i), AttributeKind.RETURNED))) {
                return argument(i);
            }
        }
        return Bits.unknown(width);
    }

    private KnownBits intrinsic(String name) {
        return switch (name) {
            case "llvm.abs" -> argument(0).abs(isSet(1));
            case "llvm.bitreverse" -> argument(0).reverseBits();
            case "llvm.bswap" -> argument(0).byteSwap();
            case "llvm.ctlz" -> zeroCount(argument(0).reverseBits());
            case "llvm.cttz" -> zeroCount(argument(0));
            case "llvm.ctpop" -> population(argument(0));
            case "llvm.fshl" -> funnel(true);
            case "llvm.fshr" -> funnel(false);
            case "llvm.uadd.sat" -> argument(0).addSat(argument(1), false);
            case "llvm.sadd.sat" -> argument(0).addSat(argument(1), true);
            case "llvm.usub.sat" -> argument(0).subSat(argument(1), false);
            case "llvm.ssub.sat" -> argument(0).subSat(argument(1), true);
            case "llvm.umin" -> argument(0).umin(argument(1));
            case "llvm.umax" -> argument(0).umax(argument(1));
            case "llvm.smin" -> argument(0).smin(argument(1));
            case "llvm.smax" -> argument(0).smax(argument(1));
            case "llvm.expect", "llvm.expect.with.probability" -> argument(0);
            case "llvm.ptrmask" -> maskedPointer();
            case "llvm.vector.reverse",
                    "llvm.vector.reduce.and",
                    "llvm.vector.reduce.or",
                    "llvm.vector.reduce.umax",
                    "llvm.vector.reduce.umin",
                    "llvm.vector.reduce.smax",
                    "llvm.vector.reduce.smin" -> everyLane();
            case "llvm.vector.reduce.add" -> reduced(true);
            case "llvm.vector.reduce.xor" -> reduced(false);
            case "llvm.vscale" -> Ranges.vscale(code.function, width).toKnownBits();
            case "llvm.x86.sse42.crc32.64.64" -> Bits.leadingZeros(width, 32);
            default -> returned();
        };
    }

    private KnownBits zeroCount(KnownBits source) {
        int most = Math.min(source.maxTrailingZeros(), isSet(1) ? width - 1 : width);
        return Bits.between(width, Math.min(most, source.minTrailingZeros()), most);
    }

    private KnownBits population(KnownBits source) {
        return source.hasConflict()
                ? Bits.unknown(width)
                : Bits.between(width, source.minPopCount(), source.maxPopCount());
    }

    private KnownBits funnel(boolean left) {
        ApInt amount = code.integer(code.body.argument(call, 2));
        if (amount == null) {
            return Bits.unknown(width);
        }
        KnownBits high = argument(0);
        KnownBits low = argument(1);
        return left
                ? KnownBits.of(
                        high.zeros().fshl(low.zeros(), amount), high.ones().fshl(low.ones(), amount))
                : KnownBits.of(
                        high.zeros().fshr(low.zeros(), amount), high.ones().fshr(low.ones(), amount));
    }

    /** The mask covers only the bits of the index. */
    private KnownBits maskedPointer() {
        KnownBits mask = argument(1);
        return argument(0).and(mask.not().zextOrTrunc(width).not());
    }

    private KnownBits reduced(boolean isSum) {
        if (!(code.value(code.body.argument(call, 0)).type() instanceof VectorType vector) || vector.isScalable()) {
            return Bits.unknown(width);
        }
        KnownBits lane = everyLane();
        if (isSum) {
            return lane.sumOf(vector.count());
        }
        return vector.count() % 2 == 0 ? lane.xor(lane) : lane;
    }

    private KnownBits everyLane() {
        return facts.operand(call, 1, BitFacts.ALL_LANES, depth);
    }

    private KnownBits argument(int index) {
        return facts.operand(call, 1 + index, lanes, depth);
    }

    private boolean isSet(int argument) {
        return code.isAllOnes(code.body.argument(call, argument));
    }
}
