package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.typed.Kinds.Data;
import io.llvmkit.ir.typed.Kinds.Int;
import io.llvmkit.ir.typed.Types.I1;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Builds the body of a function that returns {@code R}, with operands whose types javac checks. Each method does what its
 * namesake in {@link FunctionBuilder} does; {@link #dynamic()} leads there for all the rest.
 */
public final class TypedBuilder<R> extends TypedCalls {
    TypedBuilder(FunctionBuilder dynamic) {
        super(dynamic);
    }

    /** Returns a typed view of a builder, and refuses one whose function has another result. */
    public static <R> TypedBuilder<R> of(FunctionBuilder builder, TypeToken<R> result) {
        Mistakes.requireType(
                builder.function().resultType(),
                result.type(),
                "the result of '" + builder.function().name() + "'");
        return new TypedBuilder<>(builder);
    }

    /** Returns the dynamic builder, which stands at the same place. */
    public FunctionBuilder dynamic() {
        return dynamic;
    }

    /** Names a value, unless it is constant or has a name, and returns it. */
    public <T extends Data> Typed<T> named(String name, Typed<T> typed) {
        dynamic.named(name, typed.value());
        return typed;
    }

    /** Returns a variable that is set to a value here. */
    public <T extends Data> TypedVariable<T> variable(String name, Operand<T> initial) {
        return new TypedVariable<>(dynamic, dynamic.variable(name, value(initial)), initial.token());
    }

    /** Builds code that runs if a condition holds. */
    public void ifThen(Operand<I1> condition, Runnable then) {
        dynamic.ifThen(value(condition), then);
    }

    /** Builds code that runs if a condition holds, and code that runs if it does not. */
    public void ifThenElse(Operand<I1> condition, Runnable then, Runnable otherwise) {
        dynamic.ifThenElse(value(condition), then, otherwise);
    }

    /** Builds {@code condition ? ifTrue : ifFalse}, of which only one side runs. */
    public <T extends Data> Typed<T> choose(
            Operand<I1> condition, Supplier<? extends Operand<T>> ifTrue, Supplier<? extends Operand<T>> ifFalse) {
        List<Operand<T>> first = new ArrayList<>(1);
        Supplier<Value> remembering = () -> {
            first.add(ifTrue.get());
            return value(first.get(0));
        };
        Value merged = dynamic.choose(value(condition), remembering, () -> value(ifFalse.get()));
        return like(first.get(0), merged);
    }

    /** Builds a loop that runs until its body leaves it. */
    public void loop(Consumer<TypedLoop> body) {
        dynamic.loop(scope -> body.accept(new TypedLoop(dynamic, scope)));
    }

    /** Builds a loop that computes a condition before each round, and runs while that holds. */
    public void whileLoop(Supplier<? extends Operand<I1>> condition, Consumer<TypedLoop> body) {
        dynamic.whileLoop(() -> value(condition.get()), scope -> body.accept(new TypedLoop(dynamic, scope)));
    }

    /** Builds a loop that counts up by one from a signed integer to just below another. The body gets the counter. */
    public <T extends Int<T, ?>> void forRange(
            Operand<T> from, Operand<T> limit, BiConsumer<Typed<T>, TypedLoop> body) {
        dynamic.forRange(
                value(from),
                value(limit),
                (index, scope) -> body.accept(like(from, index), new TypedLoop(dynamic, scope)));
    }

    /** Returns a value from the function. As in C++, a function without a result may return the call of another such. */
    public Returned<R> ret(Operand<R> result) {
        return returned(result.token() instanceof VoidToken ? dynamic.retVoid() : dynamic.ret(value(result)));
    }

    /** Returns from a function without a result: {@code b.ret(VOID)}. */
    public Returned<R> ret(VoidToken<R> nothing) {
        return returned(dynamic.retVoid());
    }

    /** Says that control never gets here. It adds nothing after a terminator, as when both sides of an {@code if} return. */
    public Returned<R> unreachable() {
        return returned(dynamic.isTerminated() ? dynamic.block().terminator() : dynamic.unreachable());
    }

    private Returned<R> returned(Terminator unused) {
        return new Returned<>();
    }
}
