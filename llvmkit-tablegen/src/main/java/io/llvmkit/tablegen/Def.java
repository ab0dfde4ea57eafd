package io.llvmkit.tablegen;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A concrete record. Records compare by identity.
 *
 * <p>The accessors throw a {@link TableGenException} that points at the record when it lacks the field, or the field
 * holds another kind of value.
 */
public final class Def implements Value {
    private final String name;
    private final boolean anonymous;
    final Place place;
    final Map<String, Field> fields = new LinkedHashMap<>();
    final Set<String> classes = new LinkedHashSet<>();

    Def(String name, boolean anonymous, Place place) {
        this.name = name;
        this.anonymous = anonymous;
        this.place = place;
    }

    /** Returns the record's name, which for an anonymous record is {@code anonymous_} and a number. */
    public String name() {
        return name;
    }

    /** Returns whether the source gave this record no name. */
    public boolean isAnonymous() {
        return anonymous;
    }

    /** Returns every class that the record derives from, each after its own superclasses. */
    public List<String> superclasses() {
        return List.copyOf(classes);
    }

    /** Returns whether the record derives from the class, directly or not. */
    public boolean isA(String className) {
        return classes.contains(className);
    }

    /** Returns the names of the fields, in order of declaration. */
    public Set<String> fieldNames() {
        return Collections.unmodifiableSet(fields.keySet());
    }

    /** Returns a field's value. */
    public Value get(String field) {
        return field(field, place).value();
    }

    /** Returns an {@code int}, {@code bit} or {@code bits} field. */
    public long integer(String field) {
        return Values.integer(get(field), place);
    }

    /** Returns a {@code string} field. */
    public String string(String field) {
        return Values.string(get(field), place);
    }

    /** Returns a field that holds a record. */
    public Def def(String field) {
        return Values.def(get(field), place);
    }

    /** Returns a field that holds a list of records. */
    public List<Def> defs(String field) {
        return Values.list(get(field), place).stream()
                .map(item -> Values.def(item, place))
                .toList();
    }

    /** Returns a field that holds a list of integers. */
    public List<Long> integers(String field) {
        return Values.list(get(field), place).stream()
                .map(item -> Values.integer(item, place))
                .toList();
    }

    /** Returns an error that points at this record, for a back end to throw. */
    public TableGenException error(String message) {
        return place.error(message);
    }

    Field field(String field, Place use) {
        Field found = fields.get(field);
        if (found == null) throw use.unresolved("record '" + name + "' has no field '" + field + "'");
        return found;
    }

    @Override
    public String toString() {
        return name;
    }
}
