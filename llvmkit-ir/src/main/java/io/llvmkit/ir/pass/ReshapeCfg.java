package io.llvmkit.ir.pass;

import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.analysis.Loop;

/** The code of a pass that changes anything in the body of a function. */
@FunctionalInterface
public interface ReshapeCfg {
    /** Does the work. */
    void run(IrFunction function, CfgEditor edit);

    /** The same, with the result of an analysis. */
    @FunctionalInterface
    interface With<A> {
        /** Does the work. */
        void run(IrFunction function, CfgEditor edit, A result);
    }

    /** The same, with the results of two analyses. */
    @FunctionalInterface
    interface WithTwo<A, B> {
        /** Does the work. */
        void run(IrFunction function, CfgEditor edit, A first, B second);
    }

    /** The same for a loop. */
    @FunctionalInterface
    interface OfLoop {
        /** Does the work. */
        void run(Loop loop, CfgEditor edit);
    }
}
