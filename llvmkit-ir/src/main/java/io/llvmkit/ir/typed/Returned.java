package io.llvmkit.ir.typed;

/** Shows javac that the body of a function which returns {@code R} ends in {@link TypedBuilder#ret} or its like. */
@SuppressWarnings("UnusedTypeParameter") // Only javac needs it.
public final class Returned<R> {
    Returned() {}
}
