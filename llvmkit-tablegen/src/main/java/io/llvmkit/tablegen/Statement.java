package io.llvmkit.tablegen;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement, or a step in building a record. A {@code let ... in} leaves only its scope behind: the parser copies its
 * assignments into each record, class and {@code defm} that it encloses.
 */
sealed interface Statement {
    /** The definition of a class or multiclass, with the globals that must exist by then. */
    record Define(Template template, List<Expr> globals) implements Statement {}

    record DefineRecord(Place place, Name name, List<Statement> body) implements Statement {}

    /** A {@code defm}, or a multiclass's list of parents. Each record that results goes through {@code finish}. */
    record Expand(Place place, Name name, List<Template.Use> multiclasses, List<Statement> finish)
            implements Statement {}

    record DefineSet(Place place, String name, Type.ListOf type, List<Statement> body) implements Statement {}

    record DefineGlobal(Place place, String name, Expr value) implements Statement {}

    record DefineLocal(Variable variable, Expr value) implements Statement {}

    record Foreach(Variable variable, List<Expr.Range> items, List<Statement> body) implements Statement {}

    record If(Expr condition, List<Statement> then, List<Statement> otherwise) implements Statement {}

    record Block(Place place, List<Statement> body) implements Statement {}

    record Assert(Expr condition, Expr message) implements Statement {}

    record Dump(Expr message) implements Statement {}

    record Inherit(Template.Use parent) implements Statement {}

    record Declare(Place place, String name, Type type, boolean mayStayUnresolved) implements Statement {}

    /** Sets a field, or the given bits of it. */
    record Assign(Place place, String name, List<Expr.Range> bits, Expr value) implements Statement {}

    /** The name of a {@code def} or {@code defm}: the enclosing multiclass's, if it applies, then the written one. */
    record Name(@Nullable Expr prefix, @Nullable Expr written) {}
}
