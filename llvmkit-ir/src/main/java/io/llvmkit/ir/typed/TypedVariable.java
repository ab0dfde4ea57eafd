package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.Variable;

/** A {@link Variable} whose type javac knows. As an operand, it stands for the value that it has there. */
public final class TypedVariable<T> extends Operand<T> {
    private final FunctionBuilder builder;
    private final Variable variable;

    TypedVariable(FunctionBuilder builder, Variable variable, TypeToken<T> token) {
        super(token);
        this.builder = builder;
        this.variable = variable;
    }

    /** Returns the value that the variable has here. */
    public Typed<T> get() {
        return new Typed<>(variable.get(), token());
    }

    /** Gives the variable a value, from here on. */
    public void set(Operand<T> value) {
        variable.set(value.valueIn(builder));
    }

    @Override
    public String toString() {
        return variable.toString();
    }

    @Override
    Value valueIn(FunctionBuilder user) {
        return variable.get();
    }
}
