package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.type.IrType;

/** {@code load}. */
public final class LoadInst extends NonTerminator implements MemoryAccess {
    LoadInst(Body body, int slot) {
        super(body, slot);
    }

    @Override
    public Value pointer() {
        return stored(0);
    }

    @Override
    public IrType accessedType() {
        return type();
    }
}
