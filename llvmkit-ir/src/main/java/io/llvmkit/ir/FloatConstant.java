package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.support.number.ApFloat;

/** A scalar floating-point number. */
public final class FloatConstant extends Constant {
    FloatConstant(ModuleStore store, int ref) {
        super(store, ref);
    }

    @Override
    public FloatType type() {
        return (FloatType) super.type();
    }

    /** Returns the number. */
    public ApFloat value() {
        return pool().floatValue(original);
    }

    /** Returns the nearest {@code double}. */
    public double doubleValue() {
        return value().toDouble();
    }
}
