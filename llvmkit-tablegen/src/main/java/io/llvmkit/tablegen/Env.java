package io.llvmkit.tablegen;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The variables in scope and the record being built, as an immutable chain. */
final class Env {
    static final Env EMPTY = new Env(null, null, () -> Value.Unset.UNSET, null);

    private final @Nullable Env outer;
    private final @Nullable Variable variable;
    private final Supplier<Value> value;
    private final @Nullable Def record;

    private Env(@Nullable Env outer, @Nullable Variable variable, Supplier<Value> value, @Nullable Def record) {
        this.outer = outer;
        this.variable = variable;
        this.value = value;
        this.record = record;
    }

    Env with(Variable bound, Value boundValue) {
        return new Env(this, bound, () -> boundValue, record);
    }

    /** Binds a variable whose value may depend on fields that are not final yet. */
    Env withLazy(Variable bound, Field holder) {
        return new Env(this, bound, holder::value, record);
    }

    Env inside(Def def) {
        return new Env(outer, variable, value, def);
    }

    Def record() {
        return Objects.requireNonNull(record);
    }

    /** Looks up a variable that the parser found in scope. */
    Value get(Variable wanted) {
        Env env = this;
        while (env.variable != wanted) env = Objects.requireNonNull(env.outer);
        return env.value.get();
    }
}
