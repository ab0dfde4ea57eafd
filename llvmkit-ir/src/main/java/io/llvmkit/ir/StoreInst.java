package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.type.IrType;

/** {@code store}. */
public final class StoreInst extends NonTerminator implements MemoryAccess {
    StoreInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns what is stored. */
    public Value value() {
        return stored(0);
    }

    @Override
    public Value pointer() {
        return stored(1);
    }

    @Override
    public IrType accessedType() {
        return value().type();
    }
}
