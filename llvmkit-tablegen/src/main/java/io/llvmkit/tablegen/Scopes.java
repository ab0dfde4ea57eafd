package io.llvmkit.tablegen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** What each name means at the parser's position. */
final class Scopes {
    /** Within one scope a variable hides a field, and a field hides a template argument. */
    private record Scope(Map<String, Variable> variables, Set<String> fields, Map<String, Variable> parameters) {}

    final Map<String, Template> classes = new HashMap<>();
    final Map<String, Template> multiclasses = new HashMap<>();
    final Map<String, Type> aliases = new HashMap<>();
    private final Deque<Scope> open = new ArrayDeque<>();
    private final List<Expr> globalUses = new ArrayList<>();

    /** How often the parser has met {@code NAME} or a variable made from it. */
    private int nameUses;

    <T> T within(Supplier<T> parser) {
        return withinRecord(Set.of(), parser);
    }

    /** Parses in a scope that sees the fields, including those added to the set on the way. */
    <T> T withinRecord(Set<String> fields, Supplier<T> parser) {
        open.push(new Scope(new HashMap<>(), fields, new HashMap<>()));
        T parsed = parser.get();
        open.pop();
        return parsed;
    }

    boolean isGlobal() {
        return open.isEmpty();
    }

    int nameUses() {
        return nameUses;
    }

    Variable declare(Token name, boolean holdsName) {
        Scope scope = open.getFirst();
        var variable = new Variable(name.text(), holdsName);
        if (scope.fields().contains(name.text()) || scope.variables().putIfAbsent(name.text(), variable) != null)
            throw redefinition(name.text(), name.place());
        return variable;
    }

    void declareParameter(Variable parameter, Place place) {
        if (open.getFirst().parameters().putIfAbsent(parameter.name, parameter) != null)
            throw redefinition(parameter.name, place);
    }

    Expr resolve(Token name) {
        for (Scope scope : open) {
            Variable variable = scope.variables().get(name.text());
            if (variable == null && scope.fields().contains(name.text()))
                return new Expr.OwnField(name.place(), name.text());
            if (variable == null) variable = scope.parameters().get(name.text());
            if (variable != null) {
                if (variable.holdsName) nameUses++;
                return new Expr.Local(name.place(), variable);
            }
        }
        var global = new Expr.Global(name.place(), name.text());
        globalUses.add(global);
        return global;
    }

    /** Parses something in which an unknown name is not a use of a global. */
    <T> T withoutGlobalUses(Supplier<T> parser) {
        int before = globalUses.size();
        T parsed = parser.get();
        globalUses.subList(before, globalUses.size()).clear();
        return parsed;
    }

    /** Takes back the last name resolved, which turned out to be the name of an argument. */
    void unuse(Expr name) {
        int last = globalUses.size() - 1;
        if (last >= 0 && name instanceof Expr.Global && name.equals(globalUses.get(last))) globalUses.remove(last);
    }

    /** Returns the uses of globals since the last call. */
    List<Expr> takeGlobalUses() {
        List<Expr> uses = List.copyOf(globalUses);
        globalUses.clear();
        return uses;
    }

    Template classNamed(Token name) {
        return find(classes, "class", name);
    }

    Template multiclassNamed(Token name) {
        return find(multiclasses, "multiclass", name);
    }

    private static Template find(Map<String, Template> templates, String kind, Token name) {
        Template found = templates.get(name.text());
        if (found == null) throw name.place().error("there is no " + kind + " named '" + name.text() + "'");
        return found;
    }

    static TableGenException redefinition(String name, Place place) {
        return place.error("'" + name + "' is already defined");
    }
}
