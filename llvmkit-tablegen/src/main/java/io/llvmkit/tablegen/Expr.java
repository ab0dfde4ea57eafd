package io.llvmkit.tablegen;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression, with every name already resolved to a variable, a field or a global. */
sealed interface Expr {
    Place place();

    record Literal(Place place, Value value) implements Expr {}

    record Local(Place place, Variable variable) implements Expr {}

    /** A field of the record being built. */
    record OwnField(Place place, String name) implements Expr {}

    /** A record or a global variable; or, in a record's name and after a paste, just its spelling. */
    record Global(Place place, String name) implements Expr {}

    record BitsOf(Place place, List<Expr> highestFirst) implements Expr {}

    record ListOf(Place place, List<Expr> items, @Nullable Type element) implements Expr {}

    record DagOf(Place place, Node operator, List<Node> arguments) implements Expr {}

    /** A class with arguments, which stands for an anonymous record. */
    record Instance(Place place, Template.Use use) implements Expr {}

    record FieldOf(Place place, Expr record, String name) implements Expr {}

    record SelectBits(Place place, Expr value, List<Range> highestFirst) implements Expr {}

    /** Elements of a list; {@code single} if the syntax allows the result to be one element rather than a list. */
    record Slice(Place place, Expr list, List<Range> ranges, boolean single) implements Expr {}

    record Paste(Place place, Expr left, @Nullable Expr right) implements Expr {}

    /** A bang operator, with the variables that it binds for its last operand. */
    record Operation(
            Place place, Operator operator, @Nullable Type type, List<Variable> variables, List<Expr> operands)
            implements Expr {}

    /** A part of a dag. */
    record Node(Expr value, @Nullable String name) {}

    /** An inclusive range in either direction. Without an end, the start is one index or a list of them. */
    record Range(Expr start, @Nullable Expr end) {}
}
