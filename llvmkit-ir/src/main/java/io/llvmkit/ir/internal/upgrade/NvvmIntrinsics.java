package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import org.jspecify.annotations.Nullable;

/** The old intrinsics of NVIDIA's GPUs. */
final class NvvmIntrinsics {
    private static final int GLOBAL = 1;
    private static final int SHARED = 3;
    private static final int SHARED_CLUSTER = 7;
    private static final String TENSOR_COPY = "cp.async.bulk.tensor.g2s.";

    private NvvmIntrinsics() {}

    static @Nullable Rewrite rewriteFor(OldDeclaration old) {
        if (old.overloads != null && old.overloads.isEmpty()) {
            return null;
        }
        String name = old.name.substring(Math.min("nvvm.".length(), old.name.length()));
        Rewrite rewrite = arithmetic(old, name);
        rewrite = rewrite != null ? rewrite : barrier(name);
        rewrite = rewrite != null ? rewrite : cluster(old, name);
        return rewrite != null || old.intrinsic != null ? rewrite : memory(name);
    }

    private static @Nullable Rewrite arithmetic(OldDeclaration old, String name) {
        return switch (name) {
            case "brev32", "brev64" -> old.count() == 1 ? old.renamed("bitreverse", old.result()) : null;
            case "clz.i" -> old.count() == 1 ? old.renamed("ctlz", old.result()) : null;
            case "popc.i" -> old.count() == 1 ? old.renamed("ctpop", old.result()) : null;
            case "clz.ll" -> call -> count(call, "ctlz", call.arg(0), call.constants.bool(false));
            case "popc.ll" -> call -> count(call, "ctpop", call.arg(0));
            case "abs.i", "abs.ll" -> NvvmIntrinsics::absolute;
            case "max.s", "max.i", "max.ll", "min.s", "min.i", "min.ll" ->
                old.count() == 2 ? old.renamed('s' + name.substring(0, 3), old.result()) : null;
            case "max.us", "max.ui", "max.ull", "min.us", "min.ui", "min.ull" ->
                old.count() == 2 ? old.renamed('u' + name.substring(0, 3), old.result()) : null;
            case "abs.bf16", "abs.bf16x2" ->
                call -> {
                    int type = name.endsWith("x2") ? call.vector(2, TypeTable.BFLOAT) : TypeTable.BFLOAT;
                    return call.bitcast(call.intrinsic("nvvm.fabs", call.bitcast(call.arg(0), type)), call.type());
                };
            case "fabs.f", "fabs.ftz.f", "fabs.d", "ex2.approx.f", "ex2.approx.ftz.f", "ex2.approx.d" ->
                NvvmIntrinsics::overloaded;
            case "ex2.approx.f16x2" -> NvvmIntrinsics::overloaded;
            case "tanh.approx.f32" -> NvvmIntrinsics::approximateTanh;
            case "h2f" -> call -> call.named("h2f", call.intrinsic(TypeTable.FLOAT, "convert.from.fp16", call.arg(0)));
            case "bitcast.f2i", "bitcast.i2f", "bitcast.ll2d", "bitcast.d2ll" ->
                call -> call.bitcast(call.arg(0), call.type());
            case "rotate.b32", "rotate.b64" -> call -> rotate(call, "fshl", call.arg(1));
            case "rotate.right.b64" -> call -> rotate(call, "fshr", call.arg(1));
            case "swap.lo.hi.b64" -> call -> rotate(call, "fshl", call.i64(32));
            default ->
                name.matches("(fma\\.rn|fmax|fmin|neg)\\..*bf16(x2)?")
                                && old.intrinsic != null
                                && old.types.scalar(old.result()) != TypeTable.BFLOAT
                        ? call -> call.bitcast(call.intrinsicWithCasts(call.name, call.args()), call.type())
                        : null;
        };
    }

    private static int count(OldCall call, String name, int... arguments) {
        int wide = call.named(name, call.intrinsic(name, arguments));
        return call.cast(Opcode.TRUNC, wide, TypeTable.I32, name + ".trunc");
    }

    private static int absolute(OldCall call) {
        int zero = call.integer(call.argType(0), 0);
        int negated = call.named("neg", call.binary(Opcode.SUB, zero, call.arg(0)));
        int isPositive = call.named("abs.cond", call.icmp(IntPredicate.SGE, call.arg(0), zero));
        return call.named("abs", call.select(isPositive, call.arg(0), negated));
    }

    /** Calls the intrinsic whose overload takes the place of the last word of the old name. */
    private static int overloaded(OldCall call) {
        return call.intrinsic(call.name.substring(0, call.name.lastIndexOf('.')), call.arg(0));
    }

    private static int approximateTanh(OldCall call) {
        int slot = Ref.index(call.intrinsic("tanh", call.arg(0)));
        call.body.setHead(slot, Head.withFlags(call.body.head(slot), InstructionFlag.AFN.mask()));
        return Ref.instruction(slot);
    }

    private static int rotate(OldCall call, String shift, int amount) {
        return call.intrinsic(shift, call.arg(0), call.arg(0), call.cast(Opcode.ZEXT, amount, call.argType(0)));
    }

    private static @Nullable Rewrite barrier(String name) {
        String sync = "nvvm.barrier.cta.sync.";
        return switch (name) {
            case "barrier0" -> call -> call.intrinsic(sync + "aligned.all", call.i32(0));
            case "barrier.n", "bar.sync" -> call -> call.intrinsic(sync + "aligned.all", call.arg(0));
            case "barrier" -> call -> call.intrinsic(sync + "aligned.count", call.firstArgs(2));
            case "barrier.sync" -> call -> call.intrinsic(sync + "all", call.arg(0));
            case "barrier.sync.cnt" -> call -> call.intrinsic(sync + "count", call.firstArgs(2));
            case "barrier0.popc", "barrier0.and", "barrier0.or" ->
                call -> {
                    int vote = call.icmp(IntPredicate.NE, call.arg(0), call.i32(0));
                    String reduction = name.replace("barrier0", "nvvm.barrier.cta.red") + ".aligned.all";
                    return call.cast(Opcode.ZEXT, call.intrinsic(reduction, call.i32(0), vote), call.type());
                };
            default -> null;
        };
    }

    /** The shared memory of a cluster once had no address space of its own, and tensor copies had no group. */
    private static @Nullable Rewrite cluster(OldDeclaration old, String name) {
        int shared = old.types.pointer(SHARED);
        if (name.startsWith("mapa.shared.cluster") && old.result() == shared) {
            FunctionData successor = old.successor("nvvm.mapa.shared.cluster");
            return call -> call.cast(Opcode.ADDRSPACECAST, call.recall(successor, call.firstArgs(2)), shared);
        }
        boolean isTensorCopy = name.startsWith(TENSOR_COPY)
                && name.substring(TENSOR_COPY.length()).matches("tile\\.[1-5]d|im2col\\.[3-5]d");
        if (!isTensorCopy
                && !name.equals("cp.async.bulk.global.to.shared.cluster")
                && !name.equals("cp.async.bulk.shared.cta.to.cluster")) {
            return null;
        }
        boolean lacksGroup = isTensorCopy && old.parameter(old.count() - 3) != TypeTable.I1;
        if (!lacksGroup && old.parameter(0) != shared) {
            return null;
        }
        FunctionData successor = old.successor(old.name);
        return call -> {
            int target = call.cast(Opcode.ADDRSPACECAST, call.arg(0), call.types.pointer(SHARED_CLUSTER));
            int[] arguments = lacksGroup ? call.argsAnd(call.i32(0)) : call.args();
            arguments[0] = target;
            return call.recall(successor, arguments);
        };
    }

    private static @Nullable Rewrite memory(String name) {
        String space = "(local|shared|global|constant|param)";
        if (name.matches("ptr\\.(gen\\.to\\." + space + "|" + space + "\\.to\\.gen).*")) {
            return call -> call.cast(Opcode.ADDRSPACECAST, call.arg(0), call.type());
        }
        if (name.matches("ldg\\.global\\.[ifp]\\..*")) {
            return call -> {
                int pointer = call.cast(Opcode.ADDRSPACECAST, call.arg(0), call.types.pointer(GLOBAL));
                return call.attach(call.load(call.type(), pointer, call.immediate(1)), "invariant.load");
            };
        }
        if (!name.matches("atomic\\.load\\.(add\\.f32|add\\.f64|inc\\.32|dec\\.32)\\.p.*")) {
            return null;
        }
        AtomicOperation operation = name.startsWith("atomic.load.add")
                ? AtomicOperation.FADD
                : name.startsWith("atomic.load.inc") ? AtomicOperation.UINC_WRAP : AtomicOperation.UDEC_WRAP;
        return call -> call.atomic(operation, call.arg(0), call.arg(1), AtomicOrdering.SEQUENTIALLY_CONSISTENT, "");
    }
}
