package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;

/** Another name for an address. */
public final class GlobalAlias extends GlobalValue {
    GlobalAlias(ModuleStore store, GlobalData data) {
        super(store, data);
    }

    /** Returns the address that is named. */
    public Constant aliasee() {
        return Handles.constant(store, data().operand(0));
    }
}
