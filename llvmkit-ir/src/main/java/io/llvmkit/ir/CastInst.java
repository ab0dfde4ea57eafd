package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.type.IrType;

/** A conversion to the type of this instruction, such as {@code zext} or {@code ptrtoint}. */
public final class CastInst extends NonTerminator {
    CastInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns what is converted. */
    public Value value() {
        return stored(0);
    }

    /** Returns the type that is converted from. */
    public IrType sourceType() {
        return value().type();
    }
}
