package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.ir.verify.Verifier;

/** The passes that every registry has. */
final class CorePasses {
    private CorePasses() {}

    static void register(PassRegistry registry) {
        registry.add("verify", () -> Pass.inspectModule("verify", module -> Verifier.verify(ownerOf(module))));
    }

    static IrModule ownerOf(ModuleView module) {
        return StoreAccess.get().moduleOf(StoreAccess.get().storeOf(module), IrModule.class);
    }
}
