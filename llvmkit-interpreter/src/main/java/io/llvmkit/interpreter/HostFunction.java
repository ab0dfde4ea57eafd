package io.llvmkit.interpreter;

import org.jspecify.annotations.Nullable;

/** A function that the program calls, written in Java. An exception that it throws reaches the caller of the interpreter. */
@FunctionalInterface
public interface HostFunction {
    /** Returns the result, which is converted as an argument of {@link Interpreter#call} is, and ignored for {@code void}. */
    @Nullable
    Object call(HostCall call);
}
