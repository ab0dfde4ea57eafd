package io.llvmkit.ir.internal.upgrade;

import static io.llvmkit.ir.internal.upgrade.X86Masks.asLanes;
import static io.llvmkit.ir.internal.upgrade.X86Masks.fromLanes;

import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import java.util.List;

/** The retired x86 intrinsics that compare lanes, or that work on masks. */
final class X86Comparisons {
    // Conditions in the order of their immediates.
    private static final List<String> AVX512 = List.of("eq", "lt", "le", "false", "ne", "ge", "gt", "true");
    private static final List<String> XOP = List.of("lt", "le", "gt", "ge", "eq", "ne", "false", "true");
    private static final int MASK_WIDTH = 16;

    private X86Comparisons() {}

    static void addTo(NamePatterns table) {
        table.add("{sse2,avx2}.pcmpeq.*", call -> widened(call, "eq", true));
        table.add("{sse2,avx2}.pcmpgt.*", call -> widened(call, "gt", true));
        table.add("xop.vpcom{,u}{b,w,d,q}", call -> xop(call, condition(call, XOP)));
        for (String condition : XOP) {
            table.add("xop.vpcom" + condition + "{,u}{b,w,d,q}", call -> xop(call, condition));
        }
        table.add("avx512.mask.pcmpeq.*", call -> masked(call, "eq", true));
        table.add("avx512.mask.pcmpgt.*", call -> masked(call, "gt", true));
        table.add("avx512.mask.cmp.{b,w,d,q}*", call -> masked(call, condition(call, AVX512), true));
        table.add("avx512.mask.ucmp.*", call -> masked(call, condition(call, AVX512), false));
        table.add("avx512.ptestm*", call -> test(call, IntPredicate.NE));
        table.add("avx512.ptestnm*", call -> test(call, IntPredicate.EQ));
        table.add(
                "avx512.mask.{vpshufbitqmb.,fpclass.p}*",
                call -> fromLanes(call, call.intrinsic(X86Masks.unmasked(call), call.firstArgs(2)), call.arg(2)));
        table.add("avx512.cmp.p*", X86Comparisons::floatsWithFullMask);
        table.add("avx512.cvt{b,w,d,q}2mask.*", call -> {
            int zero = call.integer(call.argType(0), 0);
            return fromLanes(call, call.icmp(IntPredicate.SLT, call.arg(0), zero), Ref.NONE);
        });
        table.add("avx512.cvtmask2*", call -> {
            int lanes = asLanes(call, call.arg(0), call.lanes(call.type()));
            return call.cast(Opcode.SEXT, lanes, call.type(), "vpmovm2");
        });
        table.add("avx512.broadcastm*", call -> {
            int lane = call.cast(Opcode.ZEXT, call.arg(0), call.types.scalar(call.type()));
            return call.splat(call.lanes(call.type()), lane);
        });
        table.add("avx512.kand{,n}.w", call -> logic(call, Opcode.AND, call.name.endsWith("n.w"), call.type()));
        table.add("avx512.kor.w", call -> logic(call, Opcode.OR, false, call.type()));
        table.add("avx512.kx{,n}or.w", call -> logic(call, Opcode.XOR, call.name.endsWith("nor.w"), call.type()));
        table.add("avx512.knot.w", call -> call.bitcast(call.not(asLanes(call, call.arg(0), MASK_WIDTH)), call.type()));
        table.add("avx512.kortestz.w", call -> unionIs(call, 0));
        table.add("avx512.kortestc.w", call -> unionIs(call, -1));
        table.add("avx512.kunpck*", X86Comparisons::joinLowHalves);
    }

    private static String condition(OldCall call, List<String> conditions) {
        long number = call.immediate(2);
        Emitter.require(number >= 0 && number < conditions.size(), "its condition must be a number from 0 to 7");
        return conditions.get((int) number);
    }

    private static int compare(OldCall call, String condition, boolean isSigned) {
        IntPredicate predicate = switch (condition) {
            case "eq" -> IntPredicate.EQ;
            case "ne" -> IntPredicate.NE;
            case "lt" -> isSigned ? IntPredicate.SLT : IntPredicate.ULT;
            case "le" -> isSigned ? IntPredicate.SLE : IntPredicate.ULE;
            case "gt" -> isSigned ? IntPredicate.SGT : IntPredicate.UGT;
            case "ge" -> isSigned ? IntPredicate.SGE : IntPredicate.UGE;
            default -> null;
        };
        return predicate != null
                ? call.icmp(predicate, call.arg(0), call.arg(1))
                : call.integer(
                        call.vector(call.lanes(call.argType(0)), TypeTable.I1), condition.equals("true") ? 1 : 0);
    }

    private static int widened(OldCall call, String condition, boolean isSigned) {
        return call.cast(Opcode.SEXT, compare(call, condition, isSigned), call.type());
    }

    private static int xop(OldCall call, String condition) {
        return widened(call, condition, call.name.charAt(call.name.length() - 2) != 'u');
    }

    private static int masked(OldCall call, String condition, boolean isSigned) {
        return fromLanes(call, compare(call, condition, isSigned), call.lastArg());
    }

    private static int test(OldCall call, IntPredicate predicate) {
        int common = call.binary(Opcode.AND, call.arg(0), call.arg(1));
        return fromLanes(call, call.icmp(predicate, common, call.integer(call.argType(0), 0)), call.arg(2));
    }

    /** The mask goes after the two vectors and the condition, and so before any rounding mode. */
    private static int floatsWithFullMask(OldCall call) {
        int mask = call.integer(call.type(), -1);
        int[] arguments = call.argsAnd(call.count() > 3 ? call.lastArg() : mask);
        arguments[Math.min(3, call.count())] = mask;
        return call.intrinsic(call.name.replace(".cmp.", ".mask.cmp."), arguments);
    }

    private static int logic(OldCall call, Opcode opcode, boolean invertsLeft, int type) {
        int left = asLanes(call, call.arg(0), MASK_WIDTH);
        int right = asLanes(call, call.arg(1), MASK_WIDTH);
        return call.bitcast(call.binary(opcode, invertsLeft ? call.not(left) : left, right), type);
    }

    private static int unionIs(OldCall call, int bits) {
        int union = logic(call, Opcode.OR, false, TypeTable.I16);
        int equal = call.icmp(IntPredicate.EQ, union, call.integer(TypeTable.I16, bits));
        return call.cast(Opcode.ZEXT, equal, TypeTable.I32);
    }

    private static int joinLowHalves(OldCall call) {
        int lanes = call.lanes(call.vector(call.laneBits(call.type()), TypeTable.I1));
        int left = asLanes(call, call.arg(0), lanes);
        int right = asLanes(call, call.arg(1), lanes);
        int high = call.shuffle(left, left, lanes / 2, i -> i);
        int low = call.shuffle(right, right, lanes / 2, i -> i);
        return call.bitcast(call.shuffle(low, high, lanes, i -> i), call.type());
    }
}
