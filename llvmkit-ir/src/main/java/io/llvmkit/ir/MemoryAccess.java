package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.type.IrType;

/** An instruction that reads or writes one value at one address. */
public sealed interface MemoryAccess permits LoadInst, StoreInst, CompareExchangeInst, AtomicRmwInst {
    /** Returns this access as the instruction that it is. */
    default NonTerminator instruction() {
        return (NonTerminator) this;
    }

    /** Returns the address. */
    Value pointer();

    /** Returns the type of what is read or written. */
    IrType accessedType();

    /** Returns the alignment of the address, in bytes. */
    default long alignment() {
        return Alignments.bytes(Head.alignment(instruction().head()));
    }

    /** Returns the ordering; for a {@code cmpxchg}, the one on success. */
    default AtomicOrdering ordering() {
        return Head.ordering(instruction().head());
    }

    /** Returns the name of the sync scope, which is empty for the whole system. */
    default String syncScope() {
        return instruction().store().strings().text(instruction().detail());
    }

    /** Returns whether the access is {@code volatile}. */
    default boolean isVolatile() {
        return instruction().has(InstructionFlag.VOLATILE);
    }

    /** Returns whether the access has an ordering. */
    default boolean isAtomic() {
        return ordering() != AtomicOrdering.NOT_ATOMIC;
    }

    /** Returns whether the access is neither volatile nor atomic. */
    default boolean isSimple() {
        return !isVolatile() && !isAtomic();
    }

    /** Returns whether the access is not volatile, and at most {@code unordered}. */
    default boolean isUnordered() {
        return Effects.isUnordered(instruction().head());
    }
}
