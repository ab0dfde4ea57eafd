package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApInt;

/** A scalar integer of any width. */
public final class IntConstant extends Constant {
    final int typeId;

    IntConstant(ModuleStore store, int ref) {
        super(store, ref);
        typeId = store.constants().type(ref);
    }

    @Override
    public IntegerType type() {
        return (IntegerType) super.type();
    }

    /** Returns the integer. */
    public ApInt value() {
        return pool().intValue(original);
    }

    /** Returns whether {@link #longValue()} is the whole signed value. */
    public boolean fitsLong() {
        return pool().fitsLong(original);
    }

    /** Returns the low 64 bits, sign-extended from a narrower type. So {@code true} is -1. */
    public long longValue() {
        return pool().longValue(original);
    }

    /** Returns the low 64 bits, zero-extended from a narrower type. */
    public long unsignedValue() {
        return pool().unsignedValue(original);
    }

    @Override
    int ref() {
        return original;
    }
}
