package io.llvmkit.ir.internal.upgrade;

import static io.llvmkit.ir.internal.upgrade.X86Masks.merge;

import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The retired x86 intrinsics that only move lanes, each as the rule by which a lane of the result finds its source. Most
 * repeat that rule in every <em>group</em> of 128 bits.
 */
final class X86Shuffles {
    private static final int GROUP_BITS = 128;
    private static final int GROUP_BYTES = GROUP_BITS / Byte.SIZE;

    private X86Shuffles() {}

    static void addTo(NamePatterns table) {
        table.add("{sse2,avx2}.psll.dq", call -> shiftBytes(call, call.immediate(1) / Byte.SIZE, true));
        table.add("{sse2,avx2}.psrl.dq", call -> shiftBytes(call, call.immediate(1) / Byte.SIZE, false));
        table.add("{sse2,avx2}.psll.dq.bs avx512.psll.dq.512", call -> shiftBytes(call, call.immediate(1), true));
        table.add("{sse2,avx2}.psrl.dq.bs avx512.psrl.dq.512", call -> shiftBytes(call, call.immediate(1), false));
        table.add("avx512.mask.palignr.*", X86Shuffles::alignGroups);
        table.add("avx512.mask.valign.*", call -> {
            int shift = field(call, 2, 0, lanes(call));
            return aligned(call, call.arg(1), call.arg(0), i -> i + shift);
        });
        table.add(
                "{sse41,avx2}.pblendw sse41.blendp* avx.blend.p* avx2.pblendd.*",
                call -> ofBoth(call, 3, i -> i + field(call, 2, i, 2) * lanes(call)));
        table.add("avx.vinsertf128.* avx2.vinserti128 avx512.mask.insert*", X86Shuffles::insertPart);
        table.add("avx.vextractf128.* avx2.vextracti128 avx512.mask.vextract*", call -> {
            int part = field(call, 1, 0, call.lanes(call.argType(0)) / lanes(call));
            return ofFirst(call, 2, i -> part * lanes(call) + i);
        });
        table.add("avx.vperm2f128.* avx2.vperm2i128", X86Shuffles::chooseHalves);
        table.add("avx512.mask.shuf.{f,i}*", X86Shuffles::chooseGroups);
        table.add("avx512.mask.shuf.p*", call -> {
            int group = group(call);
            return ofBoth(call, 3, i -> withinGroup(call, 2, i) + (i % group < group / 2 ? 0 : lanes(call)));
        });
        table.add(
                "sse2.pshuf.d avx.vpermil.* avx512.mask.{vpermil.p,pshuf.d.}*",
                call -> ofFirst(call, 2, i -> withinGroup(call, 1, i)));
        table.add("avx512.mask.perm.d{f,i}.*", call -> ofFirst(call, 2, i -> withinFour(call, i)));
        table.add(
                "sse2.pshufl.w avx512.mask.pshufl.w.*",
                call -> ofFirst(call, 2, i -> i % 8 < 4 ? withinFour(call, i) : i));
        table.add(
                "sse2.pshufh.w avx512.mask.pshufh.w.*",
                call -> ofFirst(call, 2, i -> i % 8 < 4 ? i : withinFour(call, i)));
        table.add("avx512.mask.mov{d,sl}dup*", call -> ofFirst(call, 1, i -> i & ~1));
        table.add("avx512.mask.movshdup*", call -> ofFirst(call, 1, i -> i | 1));
        table.add("avx512.mask.{punpckl,unpckl.}*", call -> interleave(call, 0));
        table.add("avx512.mask.{punpckh,unpckh.}*", call -> interleave(call, group(call) / 2));
        table.add(
                "avx512.mask.broadcast{f,i}{32x4,32x8,64x2,64x4}.*",
                call -> ofFirst(call, 1, i -> i % call.lanes(call.argType(0))));
        table.add(
                "avx2.{p,v}broadcast* avx512.pbroadcast* avx512.mask.broadcast.s*",
                call -> merge(call, 1, call.shuffle(call.arg(0), lanes(call), i -> 0)));
        table.add("avx512.mask.pbroadcast*", call -> merge(call, 1, call.splat(lanes(call), call.arg(0))));
    }

    private static int lanes(OldCall call) {
        return call.lanes(call.type());
    }

    /** Returns how many lanes a group has. */
    private static int group(OldCall call) {
        return Math.max(1, GROUP_BITS / call.laneBits(call.type()));
    }

    /** Reads a choice among a power of two from an immediate, whose eight bits repeat. */
    private static int field(OldCall call, int argument, int firstBit, int choices) {
        Emitter.require(choices > 0, "the lengths of its vectors do not fit each other");
        return (int) (call.immediate(argument) >>> firstBit % Byte.SIZE) & (choices - 1);
    }

    private static int withinGroup(OldCall call, int argument, int lane) {
        int group = group(call);
        return lane - lane % group + field(call, argument, lane * (group / 2), group);
    }

    private static int withinFour(OldCall call, int lane) {
        return lane - lane % 4 + field(call, 1, 2 * lane, 4);
    }

    private static int ofFirst(OldCall call, int operands, IntUnaryOperator source) {
        return merge(call, operands, call.shuffle(call.arg(0), call.arg(0), lanes(call), source));
    }

    private static int ofBoth(OldCall call, int operands, IntUnaryOperator source) {
        return merge(call, operands, call.shuffle(call.arg(0), call.arg(1), lanes(call), source));
    }

    private static int interleave(OldCall call, int start) {
        int group = group(call);
        return ofBoth(call, 2, i -> i - i % group + start + i % group / 2 + i % 2 * lanes(call));
    }

    /** Returns the source of a byte when each group of the second vector is put above that of the first, and shifted. */
    private static int shiftedPair(int lane, int shift, int lanes) {
        return lane % GROUP_BYTES + shift < GROUP_BYTES ? lane + shift : lane + shift + lanes - GROUP_BYTES;
    }

    private static int shiftBytes(OldCall call, long amount, boolean left) {
        int count = call.bits(call.argType(0)) / Byte.SIZE;
        int bytes = call.cast(Opcode.BITCAST, call.arg(0), call.vector(count, TypeTable.I8), "cast");
        int zero = call.constants.zero(call.typeOf(bytes));
        int shifted = zero;
        if (amount >= 0 && amount < GROUP_BYTES) {
            shifted = left
                    ? call.shuffle(zero, bytes, count, i -> shiftedPair(i, GROUP_BYTES - (int) amount, count))
                    : call.shuffle(bytes, zero, count, i -> shiftedPair(i, (int) amount, count));
        }
        return call.cast(Opcode.BITCAST, shifted, call.argType(0), "cast");
    }

    private static int alignGroups(OldCall call) {
        long amount = call.immediate(2);
        int zero = call.constants.zero(call.argType(0));
        if (amount < 0 || amount >= 2 * GROUP_BYTES) {
            return zero;
        }
        return amount > GROUP_BYTES
                ? aligned(call, call.arg(0), zero, i -> shiftedPair(i, (int) amount - GROUP_BYTES, lanes(call)))
                : aligned(call, call.arg(1), call.arg(0), i -> shiftedPair(i, (int) amount, lanes(call)));
    }

    private static int aligned(OldCall call, int low, int high, IntUnaryOperator source) {
        return merge(call, 3, call.named("palignr", call.shuffle(low, high, lanes(call), source)));
    }

    private static int insertPart(OldCall call) {
        int lanes = lanes(call);
        int size = call.lanes(call.argType(1));
        int part = field(call, 2, 0, lanes / size);
        int widened = call.shuffle(call.arg(1), lanes, i -> Math.min(i, size));
        return merge(call, 3, call.shuffle(call.arg(0), widened, lanes, i -> i / size == part ? lanes + i % size : i));
    }

    /** Each half of the result has four bits: the half to take, the vector to take it from, nothing, and "zero". */
    private static int chooseHalves(OldCall call) {
        int lanes = lanes(call);
        int half = Math.max(1, lanes / 2);
        int[] sources = new int[2];
        Arrays.setAll(
                sources,
                i -> field(call, 2, 4 * i + 3, 2) == 1
                        ? call.constants.zero(call.type())
                        : call.arg(field(call, 2, 4 * i + 1, 2)));
        return call.shuffle(
                sources[0],
                sources[1],
                lanes,
                i -> i / half * lanes + field(call, 2, i / half * 4, 2) * half + i % half);
    }

    private static int chooseGroups(OldCall call) {
        int group = group(call);
        int groups = lanes(call) / group;
        return ofBoth(call, 3, i -> {
            int chosen = field(call, 2, i / group * (groups / 2), groups);
            return (i < lanes(call) / 2 ? 0 : lanes(call)) + chosen * group + i % group;
        });
    }
}
