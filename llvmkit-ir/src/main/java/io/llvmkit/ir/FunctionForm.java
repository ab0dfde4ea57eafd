package io.llvmkit.ir;

import io.llvmkit.ir.type.FunctionType;

/**
 * A function's type that knows how such a function is written, for {@link ModuleEditor#define(String, FunctionForm, Object)}.
 * The signatures of {@code io.llvmkit.ir.typed} are such forms.
 *
 * @param <B> the code that builds a body
 * @param <F> the handle of a function
 */
public interface FunctionForm<B, F> {
    /** Returns the type. */
    FunctionType type();

    /** Returns the handle of a function, and refuses one of another type. */
    F handle(ModuleEditor module, IrFunction function);

    /** Builds the body of a function that has none. If that fails, it still has none. */
    void build(ModuleEditor module, IrFunction function, B body);
}
