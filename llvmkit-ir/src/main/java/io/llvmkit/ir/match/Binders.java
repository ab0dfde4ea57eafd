package io.llvmkit.ir.match;

import org.jspecify.annotations.Nullable;

/** The functions that combine the bindings of operands. Each may return null to refuse the match. */
public final class Binders {
    private Binders() {}

    /** Turns one binding into another. */
    @FunctionalInterface
    public interface One<A, R> {
        /** Returns the result of the match, or null to refuse it. */
        @Nullable
        R bind(A first);
    }

    /** Combines two bindings. */
    @FunctionalInterface
    public interface Two<A, B, R> {
        /** Returns the result of the match, or null to refuse it. */
        @Nullable
        R bind(A first, B second);
    }

    /** Combines three bindings. */
    @FunctionalInterface
    public interface Three<A, B, C, R> {
        /** Returns the result of the match, or null to refuse it. */
        @Nullable
        R bind(A first, B second, C third);
    }
}
