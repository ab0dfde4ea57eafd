package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ModuleStore;

/** {@code dso_local_equivalent @function}. */
public final class DsoLocalEquivalent extends Constant {
    DsoLocalEquivalent(ModuleStore store, int ref) {
        super(store, ref);
    }

    /** Returns the function, or the alias or ifunc that stands for one. */
    public GlobalValue global() {
        return (GlobalValue) operandOfKind(ConstantKind.DSO_LOCAL_EQUIVALENT, 0);
    }
}
