package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;

/** A function, declared or defined. */
public final class IrFunction {
    final ModuleStore store;
    final FunctionData data;

    IrFunction(ModuleStore store, FunctionData data) {
        this.store = store;
        this.data = data;
    }

    /** Returns whether the function has no body. */
    public boolean isDeclaration() {
        return data.isDeclaration();
    }
}
