package io.llvmkit.ir.typed;

import io.llvmkit.ir.typed.Types.I1;

/**
 * The families of {@link Types}, by which the methods of a {@link TypedBuilder} say what they take. They are named only in
 * generic helpers, and in the marker of a type of your own; see {@link TypeToken#unchecked}. Nothing implements them.
 */
public final class Kinds {
    private Kinds() {}

    /** A type whose values can be kept in a variable or in memory. {@code void} and functions are not. */
    public interface Data {}

    /** What {@code icmp} takes. {@code M} is what a comparison gives: {@code I1}, or a vector of it. */
    public interface Ordered<M> extends Data {}

    /** An integer {@code E} or a vector of it, whose comparisons give {@code M}. */
    public interface Ints<M, E> extends Ordered<M> {}

    /** A floating-point number {@code E} or a vector of it, whose comparisons give {@code M}. */
    public interface Floats<M, E> extends Data {}

    /** A number. {@code N} is the family of those that can be extended to it. */
    public interface Above<N> {}

    /** The integer {@code T}, to which the family {@code N} can be extended. */
    public interface Int<T, N> extends Ints<I1, T>, Above<N> {}

    /** The floating-point number {@code T}, to which the family {@code N} can be extended. */
    public interface Real<T, N> extends Floats<I1, T>, Above<N> {}

    /** A vector of {@code N} lanes of {@code E}. */
    public interface Vec<N, E> extends Data {}

    /** The fields of {@code S}, together or spread. */
    public interface Fields<S> {}

    /** The numbers of fewer than 128 bits. */
    public interface Below128 {}

    /** The numbers of fewer than 64 bits. */
    public interface Below64 extends Below128 {}

    /** The numbers of fewer than 32 bits. */
    public interface Below32 extends Below64 {}

    /** The numbers of fewer than 16 bits. */
    public interface Below16 extends Below32 {}

    /** The numbers of fewer than 8 bits. */
    public interface Below8 extends Below16 {}

    /** No number. */
    public interface Below1 extends Below8 {}
}
