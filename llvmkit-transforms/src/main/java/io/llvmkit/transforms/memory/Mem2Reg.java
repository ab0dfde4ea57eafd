package io.llvmkit.transforms.memory;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;

/**
 * Turns each {@code alloca} of the entry block that is only loaded and stored, whole and with its own type, into SSA values.
 * A phi is added only where the variable is live. A {@code #dbg_declare} becomes a {@code #dbg_value} at each store and phi.
 */
public final class Mem2Reg {
    private Mem2Reg() {}

    /** Returns the pass {@code mem2reg}. */
    public static Transform pass() {
        return Pass.patchBody("mem2reg", Mem2Reg::run).parallelSafe();
    }

    static void run(IrFunction function, BodyEditor editor) {
        Promotion.inRounds(
                function,
                editor,
                allocas -> allocas.stream().filter(Promotion::isPromotable).toList());
    }
}
