package io.llvmkit.ir.internal.upgrade;

import static io.llvmkit.ir.internal.upgrade.X86Masks.merge;

import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;

/** The retired x86 intrinsics for integer arithmetic and logic. */
final class X86Arithmetic {
    private X86Arithmetic() {}

    static void addTo(NamePatterns table) {
        table.add("sse2.pmaxs.w sse41.pmaxs{b,d} {avx2,avx512.mask}.pmaxs*", call -> generic(call, "smax"));
        table.add("sse2.pmaxu.b sse41.pmaxu{w,d} {avx2,avx512.mask}.pmaxu*", call -> generic(call, "umax"));
        table.add("sse2.pmins.w sse41.pmins{b,d} {avx2,avx512.mask}.pmins*", call -> generic(call, "smin"));
        table.add("sse2.pminu.b sse41.pminu{w,d} {avx2,avx512.mask}.pminu*", call -> generic(call, "umin"));
        table.add("{sse2,avx2,avx512,avx512.mask}.padds.*", call -> generic(call, "sadd.sat"));
        table.add("{sse2,avx2,avx512,avx512.mask}.psubs.*", call -> generic(call, "ssub.sat"));
        table.add("{sse2,avx2,avx512.mask}.paddus.*", call -> generic(call, "uadd.sat"));
        table.add("{sse2,avx2,avx512.mask}.psubus.*", call -> generic(call, "usub.sat"));
        table.add("ssse3.pabs.{b,w,d}.128 {avx2,avx512.mask}.pabs.*", call -> total(call, "abs"));
        table.add("avx512.mask.lzcnt.*", call -> total(call, "ctlz"));
        table.add("avx512.mask.padd.*", call -> binary(call, Opcode.ADD));
        table.add("avx512.mask.psub.*", call -> binary(call, Opcode.SUB));
        table.add("avx512.mask.pmull.*", call -> binary(call, Opcode.MUL));
        table.add("avx512.mask.{,p}and{,n}.*", call -> logic(call, Opcode.AND));
        table.add("avx512.mask.{,p}or.*", call -> logic(call, Opcode.OR));
        table.add("avx512.mask.{,p}xor.*", call -> logic(call, Opcode.XOR));
        table.add("{sse2,avx2}.pmulu.dq avx512.pmulu.dq.512 avx512.mask.pmulu.dq.*", call -> widening(call, false));
        table.add("sse41.pmuldq avx2.pmul.dq avx512.pmul.dq.512 avx512.mask.pmul.dq.*", call -> widening(call, true));
        table.add("xop.vprot* avx512{,.mask}.prol*", call -> rotate(call, "fshl"));
        table.add("avx512{,.mask}.pror*", call -> rotate(call, "fshr"));
        table.add("avx512{,.mask}.vpshld.* avx512.mask{,z}.vpshldv.*", call -> funnel(call, "fshl", 0));
        table.add("avx512{,.mask}.vpshrd.* avx512.mask{,z}.vpshrdv.*", call -> funnel(call, "fshr", 1));
        table.add("{sse41,avx2,avx512.mask}.pmovsx*", call -> extend(call, Opcode.SEXT));
        table.add("{sse41,avx2,avx512.mask}.pmovzx*", call -> extend(call, Opcode.ZEXT));
        table.add(
                "avx512.mask.pmov.{qd,wb}.{256,512}",
                call -> merge(call, 1, call.cast(Opcode.TRUNC, call.arg(0), call.type())));
        table.add("xop.vpcmov{,.256}", X86Arithmetic::selectBits);
        table.add("addcarry{,x}.u{32,64}", call -> carry(call, "x86.addcarry."));
        table.add("subborrow.u{32,64}", call -> carry(call, "x86.subborrow."));
        table.add("sse42.crc32.64.8", call -> {
            int low = call.cast(Opcode.TRUNC, call.arg(0), TypeTable.I32);
            return call.cast(Opcode.ZEXT, call.intrinsic("x86.sse42.crc32.32.8", low, call.arg(1)), call.type());
        });
    }

    private static int generic(OldCall call, String name) {
        return merge(call, 2, call.intrinsic(name, call.firstArgs(2)));
    }

    /** Calls an intrinsic whose flag, when false, gives it a result for every input. */
    private static int total(OldCall call, String name) {
        return merge(call, 1, call.intrinsic(name, call.arg(0), call.constants.bool(false)));
    }

    private static int binary(OldCall call, Opcode opcode) {
        return merge(call, 2, call.binary(opcode, call.arg(0), call.arg(1)));
    }

    private static int logic(OldCall call, Opcode opcode) {
        int integers = call.types.withScalar(call.type(), call.types.integer(call.laneBits(call.type())));
        int left = call.bitcast(call.arg(0), integers);
        left = call.name.contains("andn.") ? call.not(left) : left;
        int bits = call.binary(opcode, left, call.bitcast(call.arg(1), integers));
        return merge(call, 2, call.bitcast(bits, call.type()));
    }

    /** Multiplies the low halves of 64-bit lanes. */
    private static int widening(OldCall call, boolean isSigned) {
        int[] factors = {call.bitcast(call.arg(0), call.type()), call.bitcast(call.arg(1), call.type())};
        int half = call.integer(call.type(), Integer.SIZE);
        Arrays.setAll(
                factors,
                i -> isSigned
                        ? call.binary(Opcode.ASHR, call.binary(Opcode.SHL, factors[i], half), half)
                        : call.binary(Opcode.AND, factors[i], call.integer(call.type(), 0xffff_ffffL)));
        return merge(call, 2, call.binary(Opcode.MUL, factors[0], factors[1]));
    }

    private static int rotate(OldCall call, String name) {
        return merge(call, 2, call.intrinsic(name, call.arg(0), call.arg(0), amounts(call, call.arg(1))));
    }

    private static int funnel(OldCall call, String name, int high) {
        int computed = call.intrinsic(name, call.arg(high), call.arg(1 - high), amounts(call, call.arg(2)));
        return call.count() == 4
                ? X86Masks.mergeOrZero(call, call.arg(3), computed, call.arg(0))
                : merge(call, 3, computed);
    }

    private static int amounts(OldCall call, int amount) {
        return call.typeOf(amount) == call.type()
                ? amount
                : call.splat(call.lanes(call.type()), call.resize(amount, call.types.scalar(call.type())));
    }

    private static int extend(OldCall call, Opcode opcode) {
        int low = call.shuffle(call.arg(0), call.lanes(call.type()), i -> i);
        return merge(call, 1, call.cast(opcode, low, call.type()));
    }

    private static int selectBits(OldCall call) {
        int inverse = call.not(call.arg(2));
        int ones = call.binary(Opcode.AND, call.arg(0), call.arg(2));
        return call.binary(Opcode.OR, ones, call.binary(Opcode.AND, call.arg(1), inverse));
    }

    /** The sum was once stored through a pointer. */
    private static int carry(OldCall call, String prefix) {
        int results = call.intrinsic(prefix + (call.name.endsWith("32") ? "32" : "64"), call.firstArgs(3));
        call.store(call.extractValue(results, 1), call.arg(3), 1);
        return call.extractValue(results, 0);
    }
}
