package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.analysis.CallGraph;
import io.llvmkit.ir.analysis.Loop;

/** The code of a pass that reads a function, and has no editor. */
@FunctionalInterface
public interface Inspect {
    /** Does the work. */
    void run(IrFunction function);

    /** The same, with the result of an analysis. */
    @FunctionalInterface
    interface With<A> {
        /** Does the work. */
        void run(IrFunction function, A result);
    }

    /** The same, with the results of two analyses. */
    @FunctionalInterface
    interface WithTwo<A, B> {
        /** Does the work. */
        void run(IrFunction function, A first, B second);
    }

    /** The same for a loop. */
    @FunctionalInterface
    interface OfLoop {
        /** Does the work. */
        void run(Loop loop);
    }

    /** The same for a component of the call graph. */
    @FunctionalInterface
    interface OfScc {
        /** Does the work. */
        void run(CallGraph.Scc scc);
    }

    /** The same for a module. */
    @FunctionalInterface
    interface OfModule {
        /** Does the work. */
        void run(ModuleView module);
    }
}
