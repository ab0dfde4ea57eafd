package io.llvmkit.tablegen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class or a multiclass. It is filled in while it is parsed, since a class can refer to itself. */
final class Template {
    record Parameter(Variable variable, Type type, @Nullable Expr fallback) {}

    /** A template with arguments for some of its parameters. */
    record Use(Place place, Template template, Map<Variable, Expr> arguments) {}

    final String name;

    final Variable recordName = new Variable("NAME", true);
    final List<Parameter> parameters = new ArrayList<>();
    final Set<String> fieldNames = new HashSet<>();
    final Set<Template> ancestors = new HashSet<>();

    /** The statements of a multiclass, or the body of a class. Empty while a class is only declared. */
    List<Statement> body = List.of();

    /** Whether the parser is past the list of parents, so that deriving from this cannot form a cycle. */
    boolean canBeParent;

    /** The variables around the definition. */
    Env env = Env.EMPTY;

    Template(String name) {
        this.name = name;
    }
}
