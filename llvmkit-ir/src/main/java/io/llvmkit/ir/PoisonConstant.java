package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;

/** {@code poison}: the result of an erroneous operation. */
public final class PoisonConstant extends Constant {
    PoisonConstant(ModuleStore store, int ref) {
        super(store, ref);
    }
}
