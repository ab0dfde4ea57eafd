package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;

/** {@code null}, {@code none} or {@code zeroinitializer}. A scalar zero is an {@link IntConstant} or a {@link FloatConstant}. */
public final class ZeroConstant extends Constant {
    ZeroConstant(ModuleStore store, int ref) {
        super(store, ref);
    }
}
