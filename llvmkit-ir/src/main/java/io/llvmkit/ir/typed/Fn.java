package io.llvmkit.ir.typed;

/**
 * A function's type as javac sees it: the result {@code R}, and then the parameters. Each is also the interface of the
 * lambda that builds such a function.
 */
public interface Fn {
    /** A function of no parameters. */
    @FunctionalInterface
    interface Of0<R> extends Fn {
        /** Builds the body. */
        Returned<R> build(TypedBuilder<R> builder);
    }

    /** A function of one parameter. */
    @FunctionalInterface
    interface Of1<R, A> extends Fn {
        /** Builds the body. */
        Returned<R> build(TypedBuilder<R> builder, Typed<A> a);
    }

    /** A function of two parameters. */
    @FunctionalInterface
    interface Of2<R, A, B> extends Fn {
        /** Builds the body. */
        Returned<R> build(TypedBuilder<R> builder, Typed<A> a, Typed<B> b);
    }

    /** A function of three parameters. */
    @FunctionalInterface
    interface Of3<R, A, B, C> extends Fn {
        /** Builds the body. */
        Returned<R> build(TypedBuilder<R> builder, Typed<A> a, Typed<B> b, Typed<C> c);
    }

    /** A function of four parameters. */
    @FunctionalInterface
    interface Of4<R, A, B, C, D> extends Fn {
        /** Builds the body. */
        Returned<R> build(TypedBuilder<R> builder, Typed<A> a, Typed<B> b, Typed<C> c, Typed<D> d);
    }

    /** A function of five parameters. */
    @FunctionalInterface
    interface Of5<R, A, B, C, D, E> extends Fn {
        /** Builds the body. */
        Returned<R> build(TypedBuilder<R> builder, Typed<A> a, Typed<B> b, Typed<C> c, Typed<D> d, Typed<E> e);
    }

    /** A function of six parameters. */
    @FunctionalInterface
    interface Of6<R, A, B, C, D, E, F> extends Fn {
        /** Builds the body. */
        Returned<R> build(
                TypedBuilder<R> builder, Typed<A> a, Typed<B> b, Typed<C> c, Typed<D> d, Typed<E> e, Typed<F> f);
    }

    /** A function of seven parameters. */
    @FunctionalInterface
    interface Of7<R, A, B, C, D, E, F, G> extends Fn {
        /** Builds the body. */
        Returned<R> build(
                TypedBuilder<R> builder,
                Typed<A> a,
                Typed<B> b,
                Typed<C> c,
                Typed<D> d,
                Typed<E> e,
                Typed<F> f,
                Typed<G> g);
    }

    /** A function of eight parameters. */
    @FunctionalInterface
    interface Of8<R, A, B, C, D, E, F, G, H> extends Fn {
        /** Builds the body. */
        Returned<R> build(
                TypedBuilder<R> builder,
                Typed<A> a,
                Typed<B> b,
                Typed<C> c,
                Typed<D> d,
                Typed<E> e,
                Typed<F> f,
                Typed<G> g,
                Typed<H> h);
    }
}
