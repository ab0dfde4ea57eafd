package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;

/** A function whose address is chosen when the program is loaded. */
public final class GlobalIfunc extends GlobalObject {
    GlobalIfunc(ModuleStore store, GlobalData data) {
        super(store, data);
    }

    /** Returns the function that chooses the address. */
    public Constant resolver() {
        return Handles.constant(store, data().operand(0));
    }
}
