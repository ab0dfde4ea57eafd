package io.llvmkit.ir.pass;

import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.analysis.CallGraph;

/** The code of a pass that changes anything in a module. */
@FunctionalInterface
public interface RewriteModule {
    /** Does the work. */
    void run(ModuleEditor module);

    /** The same, with the result of an analysis. */
    @FunctionalInterface
    interface With<A> {
        /** Does the work. */
        void run(ModuleEditor module, A result);
    }

    /** The same for a component of the call graph. It must itself leave {@code optnone} functions alone. */
    @FunctionalInterface
    interface OfScc {
        /** Does the work. */
        void run(CallGraph.Scc scc, ModuleEditor module);
    }
}
