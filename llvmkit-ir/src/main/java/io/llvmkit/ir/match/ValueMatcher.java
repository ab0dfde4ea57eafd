package io.llvmkit.ir.match;

import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.InstructionFlag;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a shape of value and returns its parts. A matcher has no state, so it can be kept in a constant and used from
 * many threads. {@link Matchers} has the factories.
 *
 * @param <R> what a match returns
 */
@FunctionalInterface
public interface ValueMatcher<R> {
    /** Returns the bindings, or null if the value has another shape. */
    @Nullable
    R bind(Value value);

    /** Returns the bindings, if the value has this shape. */
    default Optional<R> match(Value value) {
        return Optional.ofNullable(bind(value));
    }

    /** Returns whether the value has this shape. */
    default boolean matches(Value value) {
        return bind(value) != null;
    }

    /** Also requires that the value is an instruction or an argument with exactly one use. */
    default ValueMatcher<R> oneUse() {
        return value -> value instanceof LocalValue local && local.hasOneUse() ? bind(value) : null;
    }

    /** Also requires that the value is an instruction with a flag. */
    default ValueMatcher<R> with(InstructionFlag flag) {
        return value -> value instanceof IrInstruction instruction && instruction.has(flag) ? bind(value) : null;
    }

    /** Also requires that the bindings pass a test. */
    default ValueMatcher<R> where(Predicate<? super R> test) {
        return map(bound -> test.test(bound) ? bound : null);
    }

    /** Turns the bindings into others. */
    default <S> ValueMatcher<S> map(Binders.One<? super R, ? extends S> binder) {
        return value -> {
            R bound = bind(value);
            return bound == null ? null : binder.bind(bound);
        };
    }

    /** Tries another matcher where this one fails. */
    default ValueMatcher<R> or(ValueMatcher<? extends R> other) {
        return value -> {
            R bound = bind(value);
            return bound != null ? bound : other.bind(value);
        };
    }
}
