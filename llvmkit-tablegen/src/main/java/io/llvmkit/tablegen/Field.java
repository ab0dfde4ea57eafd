package io.llvmkit.tablegen;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A field of a record, or a template argument. It is computed on first use, so that it sees the last {@code let} of
 * every field that it refers to.
 */
final class Field {
    final String name;
    final Type type;
    private Place place;
    private Supplier<Value> formula = () -> Value.Unset.UNSET;
    private @Nullable Value value;
    private @Nullable TableGenException failure;
    private boolean computing;

    Field(String name, Type type, Place place) {
        this.name = name;
        this.type = type;
        this.place = place;
    }

    /** Replaces the formula. The place is where a value of the wrong type is reported. */
    Field assign(Place where, Supplier<Value> newFormula) {
        place = where;
        formula = newFormula;
        return this;
    }

    /** Returns a field that keeps the present formula. */
    Field copy() {
        return new Field(name, type, place).assign(place, formula);
    }

    Value value() {
        if (value != null) return value;
        if (failure != null) throw failure;
        if (computing) throw place.error("the value of '" + name + "' depends on itself");
        computing = true;
        try {
            Value computed = formula.get();
            Value converted = type.convert(computed);
            if (converted == null)
                throw place.error("'" + name + "' has type " + type + ", and cannot hold " + Values.brief(computed));
            value = converted;
            return converted;
        } catch (TableGenException e) {
            failure = e;
            throw e;
        }
    }
}
