package io.llvmkit.transforms.combine;

import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.util.Instructions;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Folds of calls of intrinsics and of the C library. */
final class CallFolds {
    private CallFolds() {}

    static @Nullable Value fold(CallInst call, Combiner combiner) {
        if (!(call.callee() instanceof IrFunction callee && callee.isDeclaration())
                || Instructions.isMustTail(call)
                || call.operandCount() != call.argumentCount() + 1) {
            return null;
        }
        return switch (Instructions.intrinsicName(call)) {
            case "" -> LibraryFolds.fold(call, callee, combiner);
            case "llvm.memcpy", "llvm.memmove" -> MemoryFolds.transfer(call, false, combiner);
            case "llvm.memset" -> MemoryFolds.transfer(call, true, combiner);
            case "llvm.lifetime.end" -> MemoryFolds.lifetimeEnd(call, combiner);
            case "llvm.fshl" -> Permutations.fold(call, combiner);
            case "llvm.umin", "llvm.umax", "llvm.smin", "llvm.smax" -> extreme(call, callee, combiner);
            case "llvm.expect", "llvm.expect.with.probability" -> call.argument(0);
            // What is not known yet may be after inlining.
            case "llvm.is.constant" -> call.argument(0) instanceof IntConstant ? combiner.constants.bool(true) : null;
            case "llvm.objectsize" -> objectSize(call, combiner);
            default -> null;
        };
    }

    private static @Nullable Value objectSize(CallInst call, Combiner combiner) {
        Pointers.BaseOffset pointer = Pointers.baseAndOffset(call.argument(0));
        OptionalLong size = Pointers.objectSize(pointer.base());
        if (size.isEmpty()) {
            return null;
        }
        ApInt rest = ApInt.of(Long.SIZE, pointer.offset() < 0 ? 0 : Math.max(0, size.getAsLong() - pointer.offset()));
        return rest.activeBits() <= widthOf(call) ? combiner.constant(call, rest.zextOrTrunc(widthOf(call))) : null;
    }

    private static @Nullable Value extreme(CallInst call, IrFunction callee, Combiner combiner) {
        Value left = call.argument(0);
        Value right = call.argument(1);
        if (left instanceof Constant && !(right instanceof Constant)) {
            return combiner.build().call(callee, right, left);
        }
        if (right instanceof Constant c
                && left instanceof CallInst inner
                && inner.callee().equals(callee)
                && inner.argument(1) instanceof Constant d) {
            Constant both =
                    combiner.simplifier.folding().call(callee, List.of(c, d)).orElse(null);
            return both == null ? null : combiner.build().call(callee, inner.argument(0), both);
        }
        return null;
    }
}
