package io.llvmkit.ir.typed;

/**
 * A number that javac can tell from others: the lanes of a vector, or an address space. {@link Types} has the usual ones. For
 * another, declare a marker: {@code interface N12 {}} and {@code new Count<N12>(12)}.
 *
 * @param <N> the marker
 * @param value the number
 */
@SuppressWarnings("UnusedTypeParameter") // Only javac needs it.
public record Count<N>(int value) {}
