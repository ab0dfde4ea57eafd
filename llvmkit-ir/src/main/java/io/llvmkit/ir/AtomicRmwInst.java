package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.type.IrType;

/** {@code atomicrmw}. */
public final class AtomicRmwInst extends NonTerminator implements MemoryAccess {
    AtomicRmwInst(Body body, int slot) {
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

    /** Returns what the memory is combined with. */
    public Value value() {
        return stored(1);
    }

    /** Returns how they are combined. */
    public AtomicOperation operation() {
        return Head.atomicOperation(head());
    }
}
