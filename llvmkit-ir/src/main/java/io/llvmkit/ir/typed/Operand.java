package io.llvmkit.ir.typed;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.Value;
import io.llvmkit.support.LlvmkitException;
import java.util.List;

/**
 * What a {@link TypedBuilder} takes where it needs a {@code T}: a {@link Typed} value, a {@link TypedVariable}, which is read
 * there, or a literal of {@link Types}, which belongs to no module.
 */
public abstract sealed class Operand<T> permits Typed, TypedVariable, Literal, Composite, Several {
    private final TypeToken<T> token;

    Operand(TypeToken<T> token) {
        this.token = token;
    }

    /** Returns the type. */
    public final TypeToken<T> token() {
        return token;
    }

    /** Returns this as a constant of a module, and refuses what is not constant. */
    public Constant toConstant(ModuleView module) {
        throw new LlvmkitException("not-constant", "'" + this + "' is not a constant");
    }

    @Override
    public String toString() {
        return token.toString();
    }

    abstract Value valueIn(FunctionBuilder builder);

    /** Adds the IR arguments that this stands for in a call. */
    void addArguments(FunctionBuilder builder, List<Value> arguments) {
        arguments.add(valueIn(builder));
    }

    static List<Value> valuesOf(List<Operand<?>> operands, FunctionBuilder builder) {
        return operands.stream().map(operand -> operand.valueIn(builder)).toList();
    }
}
