package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ModuleStore;

/** A vector with one number other than zero in every lane: {@code splat (i32 1)}. */
public final class SplatConstant extends Constant {
    SplatConstant(ModuleStore store, int ref) {
        super(store, ref);
    }

    /** Returns the number. */
    public Constant element() {
        return operandOfKind(ConstantKind.SPLAT, 0);
    }
}
