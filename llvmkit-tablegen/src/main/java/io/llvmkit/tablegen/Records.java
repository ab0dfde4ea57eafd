package io.llvmkit.tablegen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The records that a TableGen source defines. */
public final class Records {
    /** Records and global variables share one namespace. */
    private final Map<String, Value> globals = new HashMap<>();

    private final List<Def> defs = new ArrayList<>();
    private final List<String> dumps = new ArrayList<>();
    private int anonymousNames;

    Records() {}

    /** Returns all records, anonymous ones too, in the order that they were completed. */
    public List<Def> all() {
        return Collections.unmodifiableList(defs);
    }

    /** Returns the record of this name. */
    public Optional<Def> find(String name) {
        return globals.get(name) instanceof Def def && def.name().equals(name) ? Optional.of(def) : Optional.empty();
    }

    /** Returns the records that derive from a class, sorted by name. */
    public List<Def> instancesOf(String className) {
        return defs.stream()
                .filter(def -> def.isA(className))
                .sorted(Comparator.comparing(Def::name))
                .toList();
    }

    /** Returns the messages of the {@code dump} statements, in order. */
    public List<String> dumps() {
        return Collections.unmodifiableList(dumps);
    }

    @Nullable
    Value global(String name) {
        return globals.get(name);
    }

    void define(String name, Value value, Place place) {
        if (globals.putIfAbsent(name, value) != null) throw Scopes.redefinition(name, place);
    }

    void addCompleted(Def def) {
        defs.add(def);
    }

    void addDump(String message) {
        dumps.add(message);
    }

    String anonymousName() {
        String name;
        do {
            name = "anonymous_" + anonymousNames++;
        } while (globals.containsKey(name));
        return name;
    }
}
