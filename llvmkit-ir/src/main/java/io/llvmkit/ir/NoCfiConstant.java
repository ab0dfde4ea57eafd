package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ModuleStore;

/** {@code no_cfi @function}: an address that control-flow integrity does not redirect. */
public final class NoCfiConstant extends Constant {
    NoCfiConstant(ModuleStore store, int ref) {
        super(store, ref);
    }

    /** Returns the global. */
    public GlobalValue global() {
        return (GlobalValue) operandOfKind(ConstantKind.NO_CFI, 0);
    }
}
