package io.llvmkit.ir.internal.upgrade;

import static io.llvmkit.ir.internal.upgrade.X86Masks.asLanes;
import static io.llvmkit.ir.internal.upgrade.X86Masks.merge;
import static io.llvmkit.ir.internal.upgrade.X86Masks.unmasked;

import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The old intrinsics of x86: those whose types have changed, and those that only lost their mask. */
final class X86Intrinsics {
    private static final String PREFIX = "x86.";
    private static final NamePatterns RETIRED = new NamePatterns();

    static {
        X86Arithmetic.addTo(RETIRED);
        X86Comparisons.addTo(RETIRED);
        X86Floats.addTo(RETIRED);
        X86Memory.addTo(RETIRED);
        X86Shuffles.addTo(RETIRED);
        addUnmasked();
        addShifts();
    }

    private X86Intrinsics() {}

    /** Returns the rewrite for a function that does not fit any current intrinsic, or null. */
    static @Nullable Rewrite rewriteFor(OldDeclaration old) {
        String name = old.name.substring(Math.min(PREFIX.length(), old.name.length()));
        if (name.equals("seh.recoverfp")) {
            return old.renamed("eh.recoverfp");
        }
        Rewrite retired = RETIRED.find(name);
        if (retired != null || old.intrinsic == null) {
            return retired;
        }
        return retyped(old, name);
    }

    private static @Nullable Rewrite retyped(OldDeclaration old, String name) {
        Rewrite rewrite = switch (name) {
            case "rdtscp" -> old.count() > 0 ? X86Intrinsics::readTimeStamp : null;
            case "sse41.ptestc", "sse41.ptestz", "sse41.ptestnzc" ->
                old.parameter(0) == old.types.vector(4, TypeTable.FLOAT, false) ? X86Intrinsics::test : null;
            case "sse41.insertps", "sse41.dppd", "sse41.dpps", "sse41.mpsadbw", "avx.dp.ps.256", "avx2.mpsadbw" ->
                old.parameter(old.count() - 1) == TypeTable.I32 ? X86Intrinsics::withByteImmediate : null;
            case "xop.vfrcz.ss", "xop.vfrcz.sd" ->
                old.count() == 2 ? call -> call.takeName(call.intrinsic(call.name, call.arg(1))) : null;
            default -> retypedFamily(old, name);
        };
        if (rewrite != null) {
            old.successor(old.name);
        }
        return rewrite;
    }

    private static @Nullable Rewrite retypedFamily(OldDeclaration old, String name) {
        TypeTable types = old.types;
        if (name.startsWith("avx512.mask.cmp.p")) {
            return types.isVector(old.result()) ? null : X86Intrinsics::compareFloats;
        }
        boolean isOld;
        if (name.matches("avx(2|10|512)\\.vpdp[bw][su]{2}ds?\\.\\d+")) {
            int lane = name.contains("vpdpb") ? TypeTable.I8 : TypeTable.I16;
            isOld = types.scalar(old.parameter(1)) != lane || types.scalar(old.parameter(2)) != lane;
        } else if (name.startsWith("avx512bf16.")) {
            isOld = types.scalar(name.contains(".dp") ? old.parameter(1) : old.result()) != TypeTable.BFLOAT;
        } else {
            isOld = name.startsWith("xop.vpermil2") && TypeTable.isFloat(types.scalar(old.parameter(2)));
        }
        return isOld
                ? call -> call.bitcast(call.takeName(call.intrinsicWithCasts(call.name, call.args())), call.type())
                : null;
    }

    private static int readTimeStamp(OldCall call) {
        int results = call.takeName(call.intrinsic(call.name));
        call.store(call.extractValue(results, 1), call.arg(0), 1);
        return call.extractValue(results, 0);
    }

    private static int test(OldCall call) {
        int type = call.vector(2, TypeTable.I64);
        int left = call.cast(Opcode.BITCAST, call.arg(0), type, "cast");
        return call.takeName(call.intrinsic(call.name, left, call.cast(Opcode.BITCAST, call.arg(1), type, "cast")));
    }

    private static int withByteImmediate(OldCall call) {
        int immediate = call.cast(Opcode.TRUNC, call.lastArg(), TypeTable.I8, "trunc");
        return call.takeName(call.intrinsic(call.name, call.argsWith(call.count() - 1, immediate)));
    }

    private static int compareFloats(OldCall call) {
        int mask = asLanes(call, call.arg(3), call.lanes(call.argType(0)));
        return X86Masks.fromLanes(call, call.takeName(call.intrinsic(call.name, call.argsWith(3, mask))), Ref.NONE);
    }

    private static void addUnmasked() {
        for (String name : List.of("max", "min")) {
            unmask(name + ".p*", "sse." + name + ".ps sse2." + name + ".pd avx." + name + ".p{s,d}.256");
        }
        unmask("pshuf.b.*", "ssse3.pshuf.b.128 avx2.pshuf.b avx512.pshuf.b.512");
        unmask("pmul.hr.sw.*", "ssse3.pmul.hr.sw.128 avx2.pmul.hr.sw avx512.pmul.hr.sw.512");
        unmask("pmulh.w.*", "{sse2,avx2}.pmulh.w avx512.pmulh.w.512");
        unmask("pmulhu.w.*", "{sse2,avx2}.pmulhu.w avx512.pmulhu.w.512");
        unmask("pmaddw.d.*", "{sse2,avx2}.pmadd.wd avx512.pmaddw.d.512");
        unmask("pmaddubs.w.*", "ssse3.pmadd.ub.sw.128 avx2.pmadd.ub.sw avx512.pmaddubs.w.512");
        unmask("packss{wb,dw}.*", "sse2.packss{wb,dw}.128 avx2.packss{wb,dw} avx512.packss{wb,dw}.512");
        unmask("packus{wb,dw}.*", "sse2.packuswb.128 sse41.packusdw avx2.packus{wb,dw} avx512.packus{wb,dw}.512");
        unmask("vpermilvar.*", "avx.vpermilvar.p{s,d}{,.256} avx512.vpermilvar.p{s,d}.512");
        unmask("cvtpd2dq.256", "avx.cvt.pd2dq.256");
        unmask("cvtpd2ps.256", "avx.cvt.pd2.ps.256");
        unmask("cvttpd2dq.256", "avx.cvtt.pd2dq.256");
        unmask("cvttps2dq.{128,256}", "sse2.cvttps2dq avx.cvtt.ps2dq.256");
        unmask("permvar.*", "avx2.perm{ps,d} avx512.permvar.{df,di,sf,si,hi,qi}.{128,256,512}");
        unmask("dbpsadbw.*", "avx512.dbpsadbw.{128,256,512}");
        unmask("pmultishift.qb.*", "avx512.pmultishift.qb.{128,256,512}");
        unmask("conflict.*", "avx512.conflict.{d,q}.{128,256,512}");
        unmask("pavg.*", "{sse2,avx2}.pavg.{b,w} avx512.pavg.{b,w}.512");
        RETIRED.add("avx512.mask{,z}.{pternlog.,vpmadd52,vpdpbusd,vpdpwssd}*", call -> {
            int computed = call.intrinsicWithCasts(unmasked(call), call.firstArgs(call.count() - 1));
            return X86Masks.mergeOrZero(call, call.lastArg(), computed, call.arg(0));
        });
        List<String> permutes = successors("avx512.vpermi2var.{ps,pd,d,q,hi,qi}.{128,256,512}");
        RETIRED.add("avx512.mask.vpermi2var.* avx512.mask{,z}.vpermt2var.*", call -> {
            int first = call.name.contains("vpermi") ? 0 : 1;
            int computed = call.firstThatFits(permutes, call.type(), call.arg(first), call.arg(1 - first), call.arg(2));
            int kept = X86Masks.isZeroing(call) ? Ref.NONE : call.bitcast(call.arg(1), call.type());
            return X86Masks.mergeOrZero(call, call.arg(3), computed, kept);
        });
    }

    /** A shift by one count and a shift by a count for each lane can have the same types, but not the same name. */
    private static void addShifts() {
        for (String shift : List.of("psll", "psrl", "psra")) {
            unmask(
                    shift + "{.d*,.q*,.w*,i*}",
                    "{sse2,avx2}." + shift + "{,i}.{w,d,q} avx512." + shift + "{,i}.{w,d,q}.{128,256,512}");
            unmask(shift + "v*", "avx2." + shift + "v.{d,q}{,.256} avx512." + shift + "v.{w,d,q}.{128,256,512}");
        }
    }

    /** Adds masked intrinsics that become a {@code select} and whichever of the successors has their types. */
    private static void unmask(String pattern, String successors) {
        List<String> names = successors(successors);
        RETIRED.add("avx512.mask." + pattern, call -> {
            int operands = call.count() - 2;
            return merge(call, operands, call.firstThatFits(names, call.type(), call.firstArgs(operands)));
        });
    }

    private static List<String> successors(String patterns) {
        return NamePatterns.expand(PREFIX + patterns.replace(" ", " " + PREFIX));
    }
}
