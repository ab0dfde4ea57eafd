package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;

/** {@code undef}: any bits, which may differ at each use. */
public final class UndefConstant extends Constant {
    UndefConstant(ModuleStore store, int ref) {
        super(store, ref);
    }
}
