package io.llvmkit.transforms.simplify;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;

/** Replaces each instruction that equals a constant or an existing value, and erases what is dead. It makes no instruction. */
public final class InstSimplify {
    private InstSimplify() {}

    /** Returns the pass {@code instsimplify}. */
    public static Transform pass() {
        return Pass.patchBody("instsimplify", InstSimplify::run).parallelSafe();
    }

    private static void run(IrFunction function, BodyEditor editor) {
        new Worklist(function, editor).drain(Simplifier.withFixedEdges(function)::simplify);
    }
}
