package io.llvmkit.ir.pass;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.analysis.Loop;

/** The code of a pass that changes the instructions of a function, but no block or edge. */
@FunctionalInterface
public interface PatchBody {
    /** Does the work. */
    void run(IrFunction function, BodyEditor edit);

    /** The same, with the result of an analysis. */
    @FunctionalInterface
    interface With<A> {
        /** Does the work. */
        void run(IrFunction function, BodyEditor edit, A result);
    }

    /** The same, with the results of two analyses. */
    @FunctionalInterface
    interface WithTwo<A, B> {
        /** Does the work. */
        void run(IrFunction function, BodyEditor edit, A first, B second);
    }

    /** The same for a loop. */
    @FunctionalInterface
    interface OfLoop {
        /** Does the work. */
        void run(Loop loop, BodyEditor edit);
    }
}
