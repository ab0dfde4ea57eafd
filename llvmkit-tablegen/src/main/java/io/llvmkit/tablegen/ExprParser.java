package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Expr.Literal;
import io.llvmkit.tablegen.Expr.Range;
import io.llvmkit.tablegen.Token.Kind;
import io.llvmkit.tablegen.Value.Int;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses types, values and template arguments. */
final class ExprParser {
    private final Tokens tokens;
    private final Scopes scopes;

    ExprParser(Tokens tokens, Scopes scopes) {
        this.tokens = tokens;
        this.scopes = scopes;
    }

    Type type() {
        if (tokens.accept("bit")) return Type.Simple.BIT;
        if (tokens.accept("int")) return Type.Simple.INT;
        if (tokens.accept("string") || tokens.accept("code")) return Type.Simple.STRING;
        if (tokens.accept("dag")) return Type.Simple.DAG;
        if (tokens.accept("list")) return new Type.ListOf(typeArgument());
        if (tokens.accept("bits")) return bitsType();
        Token name = tokens.expect(Kind.IDENTIFIER, "a type");
        Type alias = scopes.aliases.get(name.text());
        return alias != null ? alias : new Type.RecordOf(scopes.classNamed(name).name);
    }

    private Type typeArgument() {
        tokens.expect("<");
        Type type = tokens.nested(this::type);
        tokens.expect(">");
        return type;
    }

    private Type bitsType() {
        tokens.expect("<");
        Token token = tokens.expect(Kind.NUMBER, "a number of bits");
        long width = number(token);
        if (width < 0 || width > Limits.MAX_BITS)
            throw token.place().error("the number of bits must be from 0 to " + Limits.MAX_BITS);
        tokens.expect(">");
        return new Type.BitsOf((int) width);
    }

    Expr value() {
        return tokens.nested(() -> suffixes(simpleValue(), false));
    }

    /** Parses the name of a record, where a brace opens the body instead of selecting bits. */
    Expr name() {
        return scopes.withoutGlobalUses(() -> tokens.nested(() -> suffixes(simpleValue(), true)));
    }

    /** Whether the next token ends a record's name or a trailing paste. */
    boolean atEndOfName() {
        return tokens.at(":") || tokens.at(";") || tokens.at("{");
    }

    private Expr suffixes(Expr first, boolean isName) {
        Expr value = first;
        while (true) {
            Place place = tokens.place();
            if (!isName && tokens.accept("{")) {
                value = new Expr.SelectBits(place, value, ranges("}"));
            } else if (tokens.accept("[")) {
                value = slice(place, value);
            } else if (tokens.accept(".")) {
                value = new Expr.FieldOf(place, value, tokens.identifier().text());
            } else if (tokens.accept("#")) {
                value = new Expr.Paste(place, value, atEndOfName() ? null : name());
            } else {
                return value;
            }
        }
    }

    private Expr slice(Place place, Expr list) {
        var ranges = new ArrayList<>(List.of(range()));
        boolean single = !tokens.accept(",");
        if (single) tokens.expect("]");
        else ranges.addAll(tokens.separated("]", this::range));
        return new Expr.Slice(place, list, ranges, single && ranges.get(0).end() == null);
    }

    List<Range> ranges(String close) {
        if (tokens.at(close)) throw tokens.unexpected("an index or a range");
        return tokens.separated(close, this::range);
    }

    Range range() {
        Expr start = value();
        if (tokens.accept("...") || tokens.accept("-")) return new Range(start, value());
        if (!tokens.at(Kind.NUMBER) || !tokens.peek().text().startsWith("-")) return new Range(start, null);
        // In "0-3" the hyphen was read as the sign of the second number.
        Token end = tokens.next();
        return new Range(start, new Literal(end.place(), new Int(-number(end))));
    }

    private Expr simpleValue() {
        Place place = tokens.place();
        if (tokens.accept("?")) return new Literal(place, Value.Unset.UNSET);
        if (tokens.at("true") || tokens.at("false"))
            return new Literal(place, Int.of(tokens.next().is("true")));
        if (tokens.accept("{")) return new Expr.BitsOf(place, tokens.separated("}", this::value));
        if (tokens.accept("(")) return new Expr.DagOf(place, dagNode(), tokens.separated(")", this::dagNode));
        if (tokens.accept("["))
            return new Expr.ListOf(place, tokens.separated("]", this::value), tokens.at("<") ? typeArgument() : null);
        return switch (tokens.peek().kind()) {
            case NUMBER -> new Literal(place, numberValue(tokens.next()));
            case STRING -> new Literal(place, adjacentStrings());
            case CODE -> new Literal(place, new Value.Text(tokens.next().text()));
            case OPERATOR -> operation(tokens.next());
            case IDENTIFIER -> {
                Token name = tokens.next();
                yield tokens.at("<")
                        ? new Expr.Instance(place, use(name, scopes.classNamed(name)))
                        : scopes.resolve(name);
            }
            case FIXED, DAG_NAME, END -> throw tokens.unexpected("a value");
        };
    }

    private Value adjacentStrings() {
        var text = new StringBuilder();
        while (tokens.at(Kind.STRING)) text.append(tokens.next().text());
        return new Value.Text(text.toString());
    }

    /** A binary literal has as many bits as digits. */
    private static Value numberValue(Token token) {
        String text = token.text();
        if (!text.startsWith("0b")) return new Int(number(token));
        var bits = new ArrayList<Value>();
        for (int i = text.length() - 1; i >= 2; i--) bits.add(Int.of(text.charAt(i) == '1'));
        return new Value.Bits(bits);
    }

    private static long number(Token token) {
        String text = token.text();
        try {
            if (text.startsWith("0x")) return Long.parseUnsignedLong(text.substring(2), 16);
            if (text.startsWith("0b")) return Long.parseUnsignedLong(text.substring(2), 2);
            return text.startsWith("-") ? Long.parseLong(text) : Long.parseUnsignedLong(text);
        } catch (NumberFormatException e) {
            throw token.place().error("this number does not fit in 64 bits");
        }
    }

    private Expr.Node dagNode() {
        if (tokens.at(Kind.DAG_NAME))
            return new Expr.Node(
                    new Literal(tokens.place(), Value.Unset.UNSET),
                    tokens.next().text());
        Expr value = value();
        return new Expr.Node(
                value,
                tokens.accept(":") ? tokens.expect(Kind.DAG_NAME, "a $name").text() : null);
    }

    /** Parses the arguments, if any, that follow a template's name. */
    Template.Use use(Token name, Template template) {
        Map<Variable, Expr> arguments = new LinkedHashMap<>();
        if (tokens.accept("<")) {
            boolean byName = false;
            while (!tokens.accept(">")) {
                if (!arguments.isEmpty()) tokens.expect(",");
                byName = argument(template, arguments, byName);
            }
        }
        for (Template.Parameter parameter : template.parameters)
            if (parameter.fallback() == null && !arguments.containsKey(parameter.variable()))
                throw name.place()
                        .error("'" + template.name + "' needs a value for '" + parameter.variable().name + "'");
        return new Template.Use(name.place(), template, arguments);
    }

    /** Parses one argument, and returns whether it was given by name. */
    private boolean argument(Template template, Map<Variable, Expr> arguments, boolean afterNamed) {
        Token first = tokens.peek();
        Place place = first.place();
        Expr value = value();
        if (!tokens.accept("=")) {
            if (afterNamed) throw place.error("an argument without a name cannot follow one with a name");
            if (arguments.size() == template.parameters.size())
                throw place.error("'" + template.name + "' takes at most " + arguments.size() + " arguments");
            arguments.put(template.parameters.get(arguments.size()).variable(), value);
            return false;
        }
        scopes.unuse(value);
        Variable parameter = template.parameters.stream()
                .map(Template.Parameter::variable)
                .filter(variable -> variable.name.equals(first.text()))
                .findFirst()
                .orElseThrow(() -> place.error("'" + template.name + "' has no parameter " + first.describe()));
        if (arguments.put(parameter, value()) != null) throw place.error(first.describe() + " is given twice");
        return true;
    }

    private Expr operation(Token token) {
        Operator operator = Operator.spelled(token.text());
        if (operator == null) throw token.place().error("there is no operator " + token.describe());
        boolean typed = operator.needsType() || (operator == Operator.GETDAGOP && tokens.at("<"));
        Type type = typed ? typeArgument() : null;
        tokens.expect("(");
        var variables = new ArrayList<Variable>();
        var operands = new ArrayList<Expr>();
        switch (operator) {
            case FOREACH, FILTER -> {
                Token item = variableName();
                operands.add(leadingOperand());
                operands.add(lastOperand(List.of(item), variables));
            }
            case FOLDL -> {
                operands.add(leadingOperand());
                operands.add(leadingOperand());
                operands.add(lastOperand(List.of(variableName(), variableName()), variables));
            }
            case COND -> tokens.separated(")", this::condCase).forEach(operands::addAll);
            default -> operands.addAll(tokens.separated(")", this::value));
        }
        operator.checkOperandCount(operands.size(), token);
        return new Expr.Operation(token.place(), operator, type, variables, operands);
    }

    private List<Expr> condCase() {
        Expr condition = value();
        tokens.expect(":");
        return List.of(condition, value());
    }

    private Token variableName() {
        Token name = tokens.identifier();
        tokens.expect(",");
        return name;
    }

    private Expr leadingOperand() {
        Expr operand = value();
        tokens.expect(",");
        return operand;
    }

    private Expr lastOperand(List<Token> names, List<Variable> declared) {
        Expr operand = scopes.within(() -> {
            for (Token name : names) declared.add(scopes.declare(name, false));
            return value();
        });
        tokens.expect(")");
        return operand;
    }
}
