package io.llvmkit.transforms;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.transforms.util.DeadGlobals;

/** Erases the declarations and the discardable definitions that nothing leads to from what other modules can see. */
final class GlobalDce {
    private GlobalDce() {}

    /** Returns the pass {@code globaldce}. */
    static Transform pass() {
        return Pass.rewriteModule("globaldce", module -> DeadGlobals.erase(module, global -> true));
    }

    /** Returns the pass {@code elim-avail-extern}, which makes declarations of the functions that were only there to be inlined. */
    static Transform availableExternallyPass() {
        return Pass.rewriteModule("elim-avail-extern", module -> {
            // An alias must lead to a definition.
            if (module.aliases().stream().noneMatch(alias -> alias.linkage() == Linkage.AVAILABLE_EXTERNALLY)) {
                for (IrFunction function : module.functions()) {
                    if (function.linkage() == Linkage.AVAILABLE_EXTERNALLY) {
                        module.eraseBody(function);
                    }
                }
            }
        });
    }
}
