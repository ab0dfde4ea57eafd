package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.Value;
import io.llvmkit.support.LlvmkitException;
import java.util.List;

/** What the body of a function gets for a spread struct or for {@code ...}: no single value, but some of its arguments. */
final class Parameters<T> extends Typed<T> {
    final List<Value> arguments;

    Parameters(IrFunction function, List<Value> arguments, TypeToken<T> token) {
        super(function, token);
        this.arguments = arguments;
    }

    @Override
    public Value value() {
        throw new LlvmkitException(
                "several-values", "a spread struct or '...' is not one value; use get, gather or vaArg");
    }

    @Override
    public String toString() {
        return arguments.toString();
    }

    @Override
    Object identity() {
        return arguments;
    }

    @Override
    Value valueIn(FunctionBuilder builder) {
        return Composite.assemble(token().type(), arguments, builder);
    }

    @Override
    void addArguments(FunctionBuilder builder, List<Value> all) {
        if (!(token() instanceof SpreadToken)) {
            throw new LlvmkitException("several-values", "the '...' of a function cannot be passed on; pass a va_list");
        }
        all.addAll(arguments);
    }
}
