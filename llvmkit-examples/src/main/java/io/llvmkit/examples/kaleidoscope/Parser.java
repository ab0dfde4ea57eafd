package io.llvmkit.examples.kaleidoscope;

import io.llvmkit.examples.kaleidoscope.Syntax.Binding;
import io.llvmkit.examples.kaleidoscope.Syntax.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Parses by recursive descent, and operators by their precedence. */
final class Parser {
    private static final int MAX_NESTING = 200;
    private static final int DEFAULT_PRECEDENCE = 30;

    private final Lexer lexer;
    private final Map<String, Integer> precedences =
            new HashMap<>(Map.of("=", 2, "<", 10, ">", 10, "+", 20, "-", 20, "*", 40, "/", 40));
    private boolean equalsAssigns = true;
    private Token next;
    private int nesting;

    Parser(Lexer lexer) {
        this.lexer = lexer;
        this.next = lexer.next();
    }

    List<Syntax.Item> program() {
        List<Syntax.Item> items = new ArrayList<>();
        while (next.kind() != Token.Kind.END) {
            if (next.is("def") || next.is("extern")) {
                items.add(definition(take().is("def")));
            } else if (!skip(";")) {
                items.add(expression());
            }
        }
        return items;
    }

    private Syntax.Definition definition(boolean hasBody) {
        Token at = next;
        String name;
        int operands = 0;
        if (skip("unary")) {
            name = "unary" + expect(Token.Kind.OPERATOR, "an operator").text();
            operands = 1;
        } else if (skip("binary")) {
            name = "binary" + binaryOperator();
            operands = 2;
        } else {
            name = expect(Token.Kind.NAME, "the name of a function").text();
        }
        expect("(");
        List<Token> parameters = new ArrayList<>();
        while (!skip(")")) {
            Token parameter = expect(Token.Kind.NAME, "a parameter or ')'");
            if (parameters.stream().anyMatch(other -> other.is(parameter.text()))) {
                throw parameter.error("there is already a parameter " + parameter);
            }
            parameters.add(parameter);
            skip(",");
        }
        if (operands != 0 && parameters.size() != operands) {
            throw at.error(
                    "a " + at.text() + " operator needs " + (operands == 1 ? "one parameter" : "two parameters"));
        }
        return new Syntax.Definition(at, name, parameters, hasBody ? expression() : null);
    }

    private String binaryOperator() {
        String operator = expect(Token.Kind.OPERATOR, "an operator").text();
        int precedence = DEFAULT_PRECEDENCE;
        if (next.kind() == Token.Kind.NUMBER) {
            precedence = (int) Double.parseDouble(next.text());
            if (precedence < 1 || precedence > 100) {
                throw next.error("a precedence must be from 1 to 100");
            }
            take();
        }
        precedences.put(operator, precedence);
        equalsAssigns &= !operator.equals("=");
        return operator;
    }

    private Expression expression() {
        return operators(1);
    }

    /** Parses an operand, and the operators after it that bind at least so tightly. */
    private Expression operators(int weakest) {
        Expression left = nested(this::operand);
        while (precedences.getOrDefault(next.text(), 0) >= weakest) {
            Token operator = take();
            int precedence = precedences.getOrDefault(operator.text(), 0);
            if (!operator.is("=") || !equalsAssigns) {
                left = new Syntax.Binary(operator, left, nested(() -> operators(precedence + 1)));
            } else if (left instanceof Syntax.Name target) {
                left = new Syntax.Assignment(operator, target.at(), nested(() -> operators(precedence)));
            } else {
                throw operator.error("only a variable can be assigned to");
            }
        }
        return left;
    }

    private Expression operand() {
        Token at = take();
        return switch (at.kind()) {
            case NUMBER -> new Syntax.Numeral(at);
            case OPERATOR -> new Syntax.Unary(at, nested(this::operand));
            case NAME -> skip("(") ? call(at) : new Syntax.Name(at);
            default ->
                switch (at.text()) {
                    case "(" -> before(")");
                    case "if" -> new Syntax.If(at, before("then"), before("else"), expression());
                    case "for" -> forLoop(at);
                    case "var" -> variables(at);
                    default -> throw at.error("expected an expression, but found " + at);
                };
        };
    }

    private Expression call(Token name) {
        List<Expression> arguments = new ArrayList<>();
        if (!next.is(")")) {
            do {
                arguments.add(expression());
            } while (skip(","));
        }
        expect(")");
        return new Syntax.Call(name, arguments);
    }

    private Expression forLoop(Token at) {
        Token name = expect(Token.Kind.NAME, "the name of the counter");
        expect("=");
        var counter = new Binding(name, before(","));
        Expression condition = expression();
        Expression step = skip(",") ? expression() : null;
        expect("in");
        return new Syntax.For(at, counter, condition, step, expression());
    }

    private Expression variables(Token at) {
        List<Binding> bindings = new ArrayList<>();
        do {
            bindings.add(
                    new Binding(expect(Token.Kind.NAME, "the name of a variable"), skip("=") ? expression() : null));
        } while (skip(","));
        expect("in");
        return new Syntax.Var(at, bindings, expression());
    }

    private Expression before(String word) {
        Expression expression = expression();
        expect(word);
        return expression;
    }

    private Expression nested(Supplier<Expression> part) {
        if (++nesting > MAX_NESTING) {
            throw next.error("expressions nest more than " + MAX_NESTING + " levels deep");
        }
        Expression expression = part.get();
        nesting--;
        return expression;
    }

    private void expect(String word) {
        if (!skip(word)) {
            throw next.error("expected '" + word + "', but found " + next);
        }
    }

    private Token expect(Token.Kind kind, String what) {
        if (next.kind() != kind) {
            throw next.error("expected " + what + ", but found " + next);
        }
        return take();
    }

    private boolean skip(String word) {
        boolean present = next.is(word);
        if (present) {
            take();
        }
        return present;
    }

    private Token take() {
        Token taken = next;
        next = lexer.next();
        return taken;
    }
}
