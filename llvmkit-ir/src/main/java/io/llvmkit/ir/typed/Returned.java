package io.llvmkit.ir.typed;


/** Shows javac that the body of a function which returns {@code R} ends in {@link TypedBuilder#ret} or its like. */
public final class Returned<R> {
    Returned() {}
}
