package io.llvmkit.transforms.simplify;

import static io.llvmkit.ir.spec.IntPredicate.SGE;
import static io.llvmkit.ir.spec.IntPredicate.SLE;
import static io.llvmkit.ir.spec.IntPredicate.UGE;
import static io.llvmkit.ir.spec.IntPredicate.ULE;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.isZero;

import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.lattice.RangeRegions;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.util.Instructions;
import org.jspecify.annotations.Nullable;

/** Calls of intrinsics and of the C library whose result is known. */
final class CallIdentities {
    private CallIdentities() {}

    static @Nullable Value simplify(CallInst call, Simplifier simplifier) {
        if (!(call.callee() instanceof IrFunction callee)
                || !call.hasResult()
                || !callee.isDeclaration()
                || Instructions.isMustTail(call)
                || call.operandCount() != call.argumentCount() + 1
                || call.hasFunctionAttribute(AttributeKind.STRICTFP)) {
            return null;
        }
        Constant folded = simplifier.folding().fold(call).orElse(null);
        if (folded != null) {
            return folded;
        }
        String name = Instructions.intrinsicName(call);
        return switch (name) {
            case "llvm.umin" -> extreme(call, ULE);
            case "llvm.umax" -> extreme(call, UGE);
            case "llvm.smin" -> extreme(call, SLE);
            case "llvm.smax" -> extreme(call, SGE);
            case "llvm.bswap", "llvm.bitreverse" ->
                call.argument(0) instanceof CallInst inner && inner.callee().equals(callee) ? inner.argument(0) : null;
            case "llvm.fabs", "llvm.floor", "llvm.ceil", "llvm.trunc", "llvm.round" ->
                call.argument(0) instanceof CallInst inner && inner.callee().equals(callee) ? inner : null;
            case "llvm.fshl" -> isZero(call.argument(2)) ? call.argument(0) : null;
            case "llvm.fshr" -> isZero(call.argument(2)) ? call.argument(1) : null;
            case "llvm.uadd.sat", "llvm.sadd.sat", "llvm.usub.sat", "llvm.ssub.sat" ->
                isZero(call.argument(1)) ? call.argument(0) : null;
            default -> null;
        };
    }

    /** Simplifies a minimum or a maximum, which gives its first argument where a predicate holds. */
    private static @Nullable Value extreme(CallInst call, IntPredicate wins) {
        for (int i = 0; i < 2; i++) {
            Value x = call.argument(i);
            Value y = call.argument(1 - i);
            ApInt bound = intOf(y);
            if (bound != null && RangeRegions.exact(wins.swapped(), bound).isFull()) {
                return y;
            }
            if (x.equals(y)
                    || (bound != null && RangeRegions.exact(wins, bound).isFull())
                    || (x instanceof CallInst inner
                            && inner.callee().equals(call.callee())
                            && inner.arguments().contains(y))) {
                return x;
            }
        }
        return null;
    }
}
