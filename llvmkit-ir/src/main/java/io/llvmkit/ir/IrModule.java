package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StoreAccess;

/**
 * A module: the owner of globals, functions and metadata, and its widest editor. There is nothing to dispose of.
 *
 * <p>Any number of threads may read a module, or each edit the body of a function of its own. Any other edit needs the
 * module to itself.
 */
public final class IrModule extends ModuleEditor {
    static {
        StoreAccess.install(new HandleAccess());
    }

    IrModule(ModuleStore store) {
        super(store, new Permit(store));
    }

    /** Returns an empty module. */
    public static IrModule create(String id) {
        return ReadOnlyModule.of(new ModuleStore(id)).owner;
    }
}
