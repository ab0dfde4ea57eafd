package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.Value;
import java.util.List;
import java.util.function.Function;

/** Any number of arguments of a call: a spread struct, or what is passed for {@code ...}. */
final class Several<T> extends Operand<T> {
    private final Function<FunctionBuilder, List<Value>> values;

    Several(TypeToken<T> token, Function<FunctionBuilder, List<Value>> values) {
        super(token);
        this.values = values;
    }

    @Override
    Value valueIn(FunctionBuilder builder) {
        return Composite.assemble(token().type(), values.apply(builder), builder);
    }

    @Override
    void addArguments(FunctionBuilder builder, List<Value> arguments) {
        arguments.addAll(values.apply(builder));
    }
}
