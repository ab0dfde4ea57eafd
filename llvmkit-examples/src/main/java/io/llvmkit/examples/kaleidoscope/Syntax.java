package io.llvmkit.examples.kaleidoscope;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tree of a program. Every value is a double. */
final class Syntax {
    private Syntax() {}

    /** What stands at the top level. */
    sealed interface Item {}

    /** A function, or with no body an {@code extern}. An operator is named as in {@code binary|}. */
    record Definition(
            Token at,
            String name,
            List<Token> parameters,
            @Nullable Expression body) implements Item {}

    sealed interface Expression extends Item {
        Token at();
    }

    record Numeral(Token at) implements Expression {}

    record Name(Token at) implements Expression {}

    record Assignment(Token at, Token target, Expression value) implements Expression {}

    record Unary(Token at, Expression operand) implements Expression {}

    record Binary(Token at, Expression left, Expression right) implements Expression {}

    record Call(Token at, List<Expression> arguments) implements Expression {}

    record If(Token at, Expression condition, Expression then, Expression otherwise) implements Expression {}

    record For(
            Token at,
            Binding counter,
            Expression condition,
            @Nullable Expression step,
            Expression body) implements Expression {}

    record Var(Token at, List<Binding> bindings, Expression body) implements Expression {}

    record Binding(Token name, @Nullable Expression initial) {}
}
