package io.llvmkit.ir.match;

import io.llvmkit.ir.Value;
import org.jspecify.annotations.Nullable;

/**
 * A matcher of an operation with two operands, which takes them in the order written.
 *
 * @param <R> what a match returns
 */
public final class PairMatcher<R> implements ValueMatcher<R> {
    private final Attempt<R> attempt;

    /** Matches the operands of a value in one of their two orders. */
    @FunctionalInterface
    interface Attempt<R> {
        @Nullable
        R bind(Value value, boolean swapped);
    }

    PairMatcher(Attempt<R> attempt) {
        this.attempt = attempt;
    }

    @Override
    public @Nullable R bind(Value value) {
        return attempt.bind(value, false);
    }

    /**
     * Also tries the operands the other way round, if they do not match or the binder refuses them. A comparison is then
     * seen with its swapped predicate.
     */
    public ValueMatcher<R> commutative() {
        return or(value -> attempt.bind(value, true));
    }
}
