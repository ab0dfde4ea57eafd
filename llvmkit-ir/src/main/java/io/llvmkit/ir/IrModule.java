package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StoreAccess;

/** A module: the owner of globals, functions and metadata. */
public final class IrModule {
    static {
        StoreAccess.install(new StoreAccess() {
            @Override
            public <M> M moduleOf(ModuleStore store, Class<M> moduleClass) {
                return moduleClass.cast(new IrModule(store));
            }

            @Override
            public ModuleStore storeOf(Object moduleOrHandle) {
                return ((IrModule) moduleOrHandle).store;
            }
        });
    }

    private final ModuleStore store;

    private IrModule(ModuleStore store) {
        this.store = store;
    }
}
