package io.llvmkit.ir.typed;

import java.util.List;

/** The first half of a {@link Signature}, from {@link Types#returning}. */
public final class Returning<R> {
    private final TypeToken<R> result;

    Returning(TypeToken<R> result) {
        this.result = result;
    }

    /** Returns the signature with no parameters. */
    public Signature<Fn.Of0<R>> taking() {
        return new Signature<>(result, List.of(), (body, in) -> body.build(in.builder()));
    }

    /** Returns the signature with one parameter. */
    public <A> Signature<Fn.Of1<R, A>> taking(TypeToken<A> a) {
        return new Signature<>(result, List.of(a), (body, in) -> body.build(in.builder(), in.next(a)));
    }

    /** Returns the signature with two parameters. */
    public <A, B> Signature<Fn.Of2<R, A, B>> taking(TypeToken<A> a, TypeToken<B> b) {
        return new Signature<>(result, List.of(a, b), (body, in) -> body.build(in.builder(), in.next(a), in.next(b)));
    }

    /** Returns the signature with three parameters. */
    public <A, B, C> Signature<Fn.Of3<R, A, B, C>> taking(TypeToken<A> a, TypeToken<B> b, TypeToken<C> c) {
        return new Signature<>(
                result, List.of(a, b, c), (body, in) -> body.build(in.builder(), in.next(a), in.next(b), in.next(c)));
    }

    /** Returns the signature with four parameters. */
    public <A, B, C, D> Signature<Fn.Of4<R, A, B, C, D>> taking(
            TypeToken<A> a, TypeToken<B> b, TypeToken<C> c, TypeToken<D> d) {
        return new Signature<>(
                result,
                List.of(a, b, c, d),
                (body, in) -> body.build(in.builder(), in.next(a), in.next(b), in.next(c), in.next(d)));
    }

    /** Returns the signature with five parameters. */
    public <A, B, C, D, E> Signature<Fn.Of5<R, A, B, C, D, E>> taking(
            TypeToken<A> a, TypeToken<B> b, TypeToken<C> c, TypeToken<D> d, TypeToken<E> e) {
        return new Signature<>(
                result,
                List.of(a, b, c, d, e),
                (body, in) -> body.build(in.builder(), in.next(a), in.next(b), in.next(c), in.next(d), in.next(e)));
    }

    /** Returns the signature with six parameters. */
    public <A, B, C, D, E, F> Signature<Fn.Of6<R, A, B, C, D, E, F>> taking(
            TypeToken<A> a, TypeToken<B> b, TypeToken<C> c, TypeToken<D> d, TypeToken<E> e, TypeToken<F> f) {
        return new Signature<>(
                result,
                List.of(a, b, c, d, e, f),
                (body, in) -> body.build(
                        in.builder(), in.next(a), in.next(b), in.next(c), in.next(d), in.next(e), in.next(f)));
    }

    /** Returns the signature with seven parameters. */
    public <A, B, C, D, E, F, G> Signature<Fn.Of7<R, A, B, C, D, E, F, G>> taking(
            TypeToken<A> a,
            TypeToken<B> b,
            TypeToken<C> c,
            TypeToken<D> d,
            TypeToken<E> e,
            TypeToken<F> f,
            TypeToken<G> g) {
        return new Signature<>(
                result,
                List.of(a, b, c, d, e, f, g),
                (body, in) -> body.build(
                        in.builder(),
                        in.next(a),
                        in.next(b),
                        in.next(c),
                        in.next(d),
                        in.next(e),
                        in.next(f),
                        in.next(g)));
    }

    /** Returns the signature with eight parameters. */
    public <A, B, C, D, E, F, G, H> Signature<Fn.Of8<R, A, B, C, D, E, F, G, H>> taking(
            TypeToken<A> a,
            TypeToken<B> b,
            TypeToken<C> c,
            TypeToken<D> d,
            TypeToken<E> e,
            TypeToken<F> f,
            TypeToken<G> g,
            TypeToken<H> h) {
        return new Signature<>(
                result,
                List.of(a, b, c, d, e, f, g, h),
                (body, in) -> body.build(
                        in.builder(),
                        in.next(a),
                        in.next(b),
                        in.next(c),
                        in.next(d),
                        in.next(e),
                        in.next(f),
                        in.next(g),
                        in.next(h)));
    }
}
