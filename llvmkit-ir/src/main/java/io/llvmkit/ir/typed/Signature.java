package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.FunctionForm;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The type of a function, as in {@code returning(I32).taking(I32, I32)}. {@code F} is one of the {@link Fn} interfaces. */
public final class Signature<F> extends TypeToken<F> implements FunctionForm<F, TypedFunction<F>> {
    final TypeToken<?> result;
    private final BiConsumer<F, Entry> starter;

    Signature(TypeToken<?> result, List<TypeToken<?>> parameters, BiConsumer<F, Entry> starter) {
        super(typeOf(result, parameters), null);
        this.result = result;
        this.starter = starter;
    }

    @Override
    public FunctionType type() {
        return (FunctionType) super.type();
    }

    /** Returns the typed handle of a function, such as a parsed one, and refuses one of another type. */
    @Override
    public TypedFunction<F> handle(ModuleEditor module, IrFunction function) {
        Mistakes.requireType(function.functionType(), type(), "the function '" + function.name() + "'");
        return new TypedFunction<>(module, function, this);
    }

    @Override
    public void build(ModuleEditor module, IrFunction function, F body) {
        FunctionBuilder builder = module.define(handle(module, function).value());
        try {
            starter.accept(body, new Entry(builder));
            builder.close();
        } catch (RuntimeException failure) {
            module.eraseBody(function);
            throw failure;
        }
    }

    private static FunctionType typeOf(TypeToken<?> result, List<TypeToken<?>> parameters) {
        int dots = parameters.indexOf(Types.VARARGS);
        if (dots >= 0 && dots != parameters.size() - 1) {
            throw new LlvmkitException("misplaced-varargs", "VARARGS must be the last parameter");
        }
        List<IrType> types = new ArrayList<>();
        parameters.forEach(parameter ->
                types.addAll(isSeveral(parameter) ? parameter.type().children() : List.of(parameter.type())));
        return FunctionType.of(result.type(), types, dots >= 0);
    }

    /** Such a parameter has the type of a struct, and stands for its fields. {@code ...} has none. */
    private static boolean isSeveral(TypeToken<?> parameter) {
        return parameter instanceof SpreadToken || parameter.equals(Types.VARARGS);
    }

    /** Hands the arguments of a function to its body, from left to right. */
    static final class Entry {
        private final FunctionBuilder builder;
        private int taken;

        Entry(FunctionBuilder builder) {
            this.builder = builder;
        }

        <R> TypedBuilder<R> builder() {
            return new TypedBuilder<>(builder);
        }

        <T> Typed<T> next(TypeToken<T> token) {
            if (!isSeveral(token)) {
                return new Typed<>(builder.argument(taken++), token);
            }
            int first = taken;
            taken += token.type().children().size();
            IrFunction function = builder.function();
            return new Parameters<>(function, List.copyOf(function.arguments().subList(first, taken)), token);
        }
    }
}
