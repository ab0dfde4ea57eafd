package io.llvmkit.ir.typed;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.typed.Types.Ptr;

/** A function whose signature javac knows. As a value it is its address, so it can be called, passed and stored. */
public final class TypedFunction<F> extends Typed<Ptr<F>> {
    private final ModuleEditor module;
    private final IrFunction function;
    private final Signature<F> signature;

    TypedFunction(ModuleEditor module, IrFunction function, Signature<F> signature) {
        super(function, new TypeToken<>(function.type(), () -> signature));
        this.module = module;
        this.function = function;
        this.signature = signature;
    }

    @Override
    public IrFunction value() {
        return function;
    }

    /** Builds the body of a declared function, which may call itself. If that throws, it stays a declaration. */
    public void define(F body) {
        signature.build(module, function, body);
    }
}
