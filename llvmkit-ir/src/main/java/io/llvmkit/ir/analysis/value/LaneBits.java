package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.number.ApInt;

/** The known bits of instructions that move lanes, which follow only the lanes that are asked for. */
final class LaneBits {
    private LaneBits() {}

    static boolean includes(long lanes, int lane) {
        return lane >= Long.SIZE || (lanes >>> lane & 1) != 0;
    }

    static KnownBits of(BitFacts facts, int slot, int width, long lanes, int depth) {
        return switch (facts.code.body.opcode(slot)) {
            case EXTRACTELEMENT -> {
                int lane = laneAt(facts.code, slot, 1);
                yield facts.operand(slot, 0, lane < 0 ? BitFacts.ALL_LANES : 1L << lane, depth);
            }
            case INSERTELEMENT -> inserted(facts, slot, lanes, depth);
            case SHUFFLEVECTOR -> shuffled(facts, slot, width, lanes, depth);
            default -> reinterpreted(facts, slot, width, lanes, depth);
        };
    }

    /** Returns the number of lanes, if a mask can tell them apart, and otherwise 0. */
    private static int laneCount(Code code, int type) {
        return code.types.value(type) instanceof VectorType vector
                        && !vector.isScalable()
                        && vector.count() <= Long.SIZE
                ? vector.count()
                : 0;
    }

    /** Returns the lane of operand 0 that another operand names, or -1. */
    private static int laneAt(Code code, int slot, int operand) {
        ApInt index = code.integer(code.body.operand(slot, operand));
        int lane = index == null ? Long.SIZE : index.limitedTo(Long.SIZE);
        return lane < laneCount(code, code.body.typeOf(code.body.operand(slot, 0))) ? lane : -1;
    }

    private static KnownBits inserted(BitFacts facts, int slot, long lanes, int depth) {
        Code code = facts.code;
        int lane = laneAt(code, slot, 2);
        if (lane >= 0 && !includes(lanes, lane)) {
            return facts.operand(slot, 0, lanes, depth);
        }
        KnownBits element = facts.operand(slot, 1, BitFacts.ALL_LANES, depth);
        long rest = lane < 0 ? lanes : lanes & ~(1L << lane) & (-1L >>> -laneCount(code, code.body.type(slot)));
        return rest == 0 || element.isUnknown() || code.constants.is(code.body.operand(slot, 0), ConstantKind.POISON)
                ? element
                : element.commonWith(facts.operand(slot, 0, rest, depth));
    }

    private static KnownBits shuffled(BitFacts facts, int slot, int width, long lanes, int depth) {
        Code code = facts.code;
        int sourceType = code.body.typeOf(code.body.operand(slot, 0));
        int count = code.types.laneCount(sourceType);
        boolean isTracked = laneCount(code, sourceType) > 0;
        int mask = code.body.detail(slot);
        long[] wanted = new long[2];
        for (int lane = 0; lane < code.store.lists().length(mask); lane++) {
            int source = code.store.lists().word(mask, lane);
            if (includes(lanes, lane)) {
                if (source < 0) {
                    return Bits.unknown(width);
                }
                wanted[source / count] |= isTracked ? 1L << (source % count) : BitFacts.ALL_LANES;
            }
        }
        if (wanted[0] == 0) {
            return wanted[1] == 0 ? Bits.unknown(width) : facts.operand(slot, 1, wanted[1], depth);
        }
        KnownBits left = facts.operand(slot, 0, wanted[0], depth);
        return wanted[1] == 0 || left.isUnknown() ? left : left.commonWith(facts.operand(slot, 1, wanted[1], depth));
    }

    private static KnownBits reinterpreted(BitFacts facts, int slot, int width, long lanes, int depth) {
        Code code = facts.code;
        int sourceType = code.body.typeOf(code.body.operand(slot, 0));
        int sourceWidth = code.width(sourceType);
        if (sourceWidth == width) {
            return facts.operand(slot, 0, lanes, depth);
        }
        if (sourceWidth == 0) {
            return FloatBits.of(code, code.body.operand(slot, 0), width);
        }
        DataLayout layout = code.function.module().dataLayout().orElse(null);
        if (layout == null) {
            return Bits.unknown(width);
        }
        int count = laneCount(code, sourceType);
        if (width % sourceWidth == 0 && count > 0) {
            return joined(facts, slot, width / sourceWidth, count, layout.isBigEndian(), lanes, depth);
        }
        if (sourceWidth % width != 0 || laneCount(code, code.body.type(slot)) == 0) {
            return Bits.unknown(width);
        }
        int parts = sourceWidth / width;
        KnownBits whole = facts.operand(slot, 0, BitFacts.ALL_LANES, depth);
        KnownBits common = KnownBits.conflict(width);
        for (int lane = 0; lane < laneCount(code, code.body.type(slot)); lane++) {
            if (includes(lanes, lane)) {
                common = common.commonWith(whole.extractBits(
                        width, width * (layout.isBigEndian() ? parts - 1 - lane % parts : lane % parts)));
            }
        }
        return common;
    }

    /** Each lane of the result is made of several narrower ones. */
    private static KnownBits joined(
            BitFacts facts, int slot, int parts, int count, boolean isBigEndian, long lanes, int depth) {
        long firsts = 0;
        for (int lane = 0; lane < count / parts; lane++) {
            firsts |= includes(lanes, lane) ? 1L << (lane * parts) : 0;
        }
        KnownBits known = facts.operand(slot, 0, firsts, depth);
        for (int part = 1; part < parts; part++) {
            KnownBits next = facts.operand(slot, 0, firsts << part, depth);
            known = isBigEndian ? known.concat(next) : next.concat(known);
        }
        return known;
    }
}
