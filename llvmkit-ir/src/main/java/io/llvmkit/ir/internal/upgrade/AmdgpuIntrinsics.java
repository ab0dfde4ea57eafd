package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.InstructionFlag;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The old intrinsics of AMD's GPUs. Most became {@code atomicrmw}. */
final class AmdgpuIntrinsics {
    private static final int FLAT = 0;
    private static final int LOCAL = 3;
    private static final int PRIVATE = 5;

    private AmdgpuIntrinsics() {}

    static @Nullable Rewrite rewriteFor(OldDeclaration old) {
        if (old.name.equals("amdgcn.alignbit")) {
            return old.renamed("fshr", old.result());
        }
        if (old.startsWith("amdgcn.ldexp.")) {
            return old.renamed("ldexp", old.result(), old.parameter(1));
        }
        String current = old.intrinsic == null ? "" : old.intrinsic.name();
        if ((current.equals("llvm.amdgcn.wmma.i32.16x16x64.iu8") && old.count() == 7)
                || (current.equals("llvm.amdgcn.swmmac.i32.16x16x128.iu8") && old.count() == 8)) {
            return call -> withoutClamping(call, current.substring(IntrinsicUpgrade.PREFIX.length()));
        }
        AtomicOperation operation = old.intrinsic == null ? atomicOperation(old) : null;
        return operation == null ? null : call -> atomic(call, operation);
    }

    private static int withoutClamping(OldCall call, String name) {
        int added = call.intrinsic(call.type(), name, call.argsAnd(call.constants.bool(false)));
        return call.keepAttributes(call.keepMarkers(added));
    }

    private static @Nullable AtomicOperation atomicOperation(OldDeclaration old) {
        for (String prefix : List.of("amdgcn.ds.", "amdgcn.global.atomic.", "amdgcn.flat.atomic.")) {
            if (old.startsWith(prefix)) {
                return switch (old.wordAt(prefix.length())) {
                    case "fadd" -> AtomicOperation.FADD;
                    case "fmin" -> AtomicOperation.FMIN;
                    case "fmax" -> AtomicOperation.FMAX;
                    default -> null;
                };
            }
        }
        if (!old.startsWith("amdgcn.atomic.")) {
            return null;
        }
        return switch (old.wordAt("amdgcn.atomic.".length())) {
            case "inc" -> AtomicOperation.UINC_WRAP;
            case "dec" -> AtomicOperation.UDEC_WRAP;
            case "cond" -> old.startsWith("amdgcn.atomic.cond.sub") ? AtomicOperation.USUB_COND : null;
            case "csub" -> AtomicOperation.USUB_SAT;
            default -> null;
        };
    }

    /** The arguments are an address and a value, and mostly an ordering, a scope that never worked, and "volatile". */
    private static int atomic(OldCall call, AtomicOperation operation) {
        TypeTable types = call.types;
        int value = call.arg(1);
        if (types.isVector(call.type()) && types.element(call.type()) == TypeTable.I16) {
            value = call.bitcast(value, types.withScalar(call.type(), TypeTable.BFLOAT));
        }
        int added = call.atomic(operation, call.arg(0), value, ordering(call), "agent");
        int space = types.addressSpace(call.argType(0));
        if (space != LOCAL) {
            call.attach(added, "amdgpu.no.fine.grained.memory");
            if (operation == AtomicOperation.FADD && call.type() == TypeTable.FLOAT) {
                call.attach(added, "amdgpu.ignore.denormal.mode");
            }
        }
        if (space == FLAT) {
            call.attach(added, "noalias.addrspace", call.i32(PRIVATE), call.i32(PRIVATE + 1));
        }
        if (call.count() > 4 && !(call.isImmediate(4) && call.immediate(4) == 0)) {
            int slot = Ref.index(added);
            call.body.setHead(slot, Head.withFlags(call.body.head(slot), InstructionFlag.VOLATILE.mask()));
        }
        return call.bitcast(added, call.type());
    }

    /** Reads an ordering as LLVM numbers them in memory. What an {@code atomicrmw} cannot have gives the strongest. */
    private static AtomicOrdering ordering(OldCall call) {
        long number = call.count() > 2 && call.isImmediate(2) ? call.immediate(2) : 0;
        return switch (number == (int) number ? (int) number : 0) {
            case 2 -> AtomicOrdering.MONOTONIC;
            case 4 -> AtomicOrdering.ACQUIRE;
            case 5 -> AtomicOrdering.RELEASE;
            case 6 -> AtomicOrdering.ACQUIRE_RELEASE;
            default -> AtomicOrdering.SEQUENTIALLY_CONSISTENT;
        };
    }
}
