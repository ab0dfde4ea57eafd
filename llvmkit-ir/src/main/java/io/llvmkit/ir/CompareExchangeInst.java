package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.type.IrType;

/** {@code cmpxchg}. */
public final class CompareExchangeInst extends NonTerminator implements MemoryAccess {
    CompareExchangeInst(Body body, int slot) {
        super(body, slot);
    }

    @Override
    public Value pointer() {
        return stored(0);
    }

    @Override
    public IrType accessedType() {
        return expected().type();
    }

    /** Returns what the memory is compared with. */
    public Value expected() {
        return stored(1);
    }

    /** Returns what is stored if they are equal. */
    public Value replacement() {
        return stored(2);
    }

    /** Returns the ordering that applies if they are not equal. */
    public AtomicOrdering failureOrdering() {
        return Head.failureOrdering(head());
    }
}
