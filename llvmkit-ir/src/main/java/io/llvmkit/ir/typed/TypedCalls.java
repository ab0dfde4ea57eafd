package io.llvmkit.ir.typed;

import io.llvmkit.ir.CallOptions;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.typed.Types.Ptr;
import java.util.ArrayList;
import java.util.List;

/** The calls of a {@link TypedBuilder}. */
abstract class TypedCalls extends TypedMemory {
    TypedCalls(FunctionBuilder dynamic) {
        super(dynamic);
    }

    /** Calls a function of no parameters, or a pointer to one. */
    public <R> Typed<R> call(Operand<Ptr<Fn.Of0<R>>> callee) {
        return callWith(callee);
    }

    /** Calls a function of one parameter, or a pointer to one. */
    public <R, A> Typed<R> call(Operand<Ptr<Fn.Of1<R, A>>> callee, Operand<A> a) {
        return callWith(callee, a);
    }

    /** Calls a function of two parameters, or a pointer to one. */
    public <R, A, B> Typed<R> call(Operand<Ptr<Fn.Of2<R, A, B>>> callee, Operand<A> a, Operand<B> b) {
        return callWith(callee, a, b);
    }

    /** Calls a function of three parameters, or a pointer to one. */
    public <R, A, B, C> Typed<R> call(
            Operand<Ptr<Fn.Of3<R, A, B, C>>> callee, Operand<A> a, Operand<B> b, Operand<C> c) {
        return callWith(callee, a, b, c);
    }

    /** Calls a function of four parameters, or a pointer to one. */
    public <R, A, B, C, D> Typed<R> call(
            Operand<Ptr<Fn.Of4<R, A, B, C, D>>> callee, Operand<A> a, Operand<B> b, Operand<C> c, Operand<D> d) {
        return callWith(callee, a, b, c, d);
    }

    /** Calls a function of five parameters, or a pointer to one. */
    public <R, A, B, C, D, E> Typed<R> call(
            Operand<Ptr<Fn.Of5<R, A, B, C, D, E>>> callee,
            Operand<A> a,
            Operand<B> b,
            Operand<C> c,
            Operand<D> d,
            Operand<E> e) {
        return callWith(callee, a, b, c, d, e);
    }

    /** Calls a function of six parameters, or a pointer to one. */
    public <R, A, B, C, D, E, F> Typed<R> call(
            Operand<Ptr<Fn.Of6<R, A, B, C, D, E, F>>> callee,
            Operand<A> a,
            Operand<B> b,
            Operand<C> c,
            Operand<D> d,
            Operand<E> e,
            Operand<F> f) {
        return callWith(callee, a, b, c, d, e, f);
    }

    /** Calls a function of seven parameters, or a pointer to one. */
    public <R, A, B, C, D, E, F, G> Typed<R> call(
            Operand<Ptr<Fn.Of7<R, A, B, C, D, E, F, G>>> callee,
            Operand<A> a,
            Operand<B> b,
            Operand<C> c,
            Operand<D> d,
            Operand<E> e,
            Operand<F> f,
            Operand<G> g) {
        return callWith(callee, a, b, c, d, e, f, g);
    }

    /** Calls a function of eight parameters, or a pointer to one. */
    public <R, A, B, C, D, E, F, G, H> Typed<R> call(
            Operand<Ptr<Fn.Of8<R, A, B, C, D, E, F, G, H>>> callee,
            Operand<A> a,
            Operand<B> b,
            Operand<C> c,
            Operand<D> d,
            Operand<E> e,
            Operand<F> f,
            Operand<G> g,
            Operand<H> h) {
        return callWith(callee, a, b, c, d, e, f, g, h);
    }

    private <R> Typed<R> callWith(Operand<?> callee, Operand<?>... arguments) {
        Signature<?> signature = (Signature<?>) callee.token().inner();
        Value address = value(callee);
        List<Value> values = new ArrayList<>();
        for (Operand<?> argument : arguments) {
            argument.addArguments(dynamic, values);
        }
        return new Typed<>(
                dynamic.call(signature.type(), address, values, CallOptions.DEFAULT), signature.result.cast());
    }
}
