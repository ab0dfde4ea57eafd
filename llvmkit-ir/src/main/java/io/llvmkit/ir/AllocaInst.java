package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.type.IrType;

/** {@code alloca}. */
public final class AllocaInst extends NonTerminator {
    AllocaInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns the type of each element. */
    public IrType allocatedType() {
        return store().types().value(detail());
    }

    /** Returns how many elements are allocated. */
    public Value count() {
        return stored(0);
    }

    /** Returns the alignment, in bytes. */
    public long alignment() {
        return Alignments.bytes(Head.alignment(head()));
    }

    /** Returns whether the count is other than the constant 1. */
    public boolean isArray() {
        return !(count() instanceof IntConstant constant && constant.isOne());
    }

    /** Returns whether the memory is a fixed part of the frame: of constant size, and allocated in the entry block. */
    public boolean isStatic() {
        return count() instanceof IntConstant && block().isEntry() && !has(InstructionFlag.INALLOCA);
    }
}
