package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Value.Bits;
import io.llvmkit.tablegen.Value.Int;
import io.llvmkit.tablegen.Value.Items;
import io.llvmkit.tablegen.Value.Text;
import io.llvmkit.tablegen.Value.Unset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Computes the values of expressions. */
final class Evaluator {
    private record InstanceKey(Template template, Map<Variable, Value> arguments) {}

    private final Records records;
    private final Limits limits;
    private final Operations operations;

    /** A class used as a value gives the same record whenever the arguments are the same. */
    private final Map<InstanceKey, Def> instances = new HashMap<>();

    Evaluator(Records records, Limits limits) {
        this.records = records;
        this.limits = limits;
        this.operations = new Operations(this, records, limits);
    }

    Value evaluate(Expr expr, Env env) {
        if (expr instanceof Expr.Literal literal) return literal.value();
        Place place = expr.place();
        limits.enter(place);
        try {
            if (expr instanceof Expr.Local local) return env.get(local.variable());
            if (expr instanceof Expr.OwnField own) return ownField(env.record().field(own.name(), place), place);
            if (expr instanceof Expr.Global global) return global(global);
            if (expr instanceof Expr.FieldOf access)
                return Values.def(evaluate(access.record(), env), place)
                        .field(access.name(), place)
                        .value();
            if (expr instanceof Expr.Instance instance) return instance(instance.use(), env);
            return limits.admit(construct(expr, env), place);
        } finally {
            limits.leave();
        }
    }

    private Value construct(Expr expr, Env env) {
        if (expr instanceof Expr.Operation operation) return operations.apply(operation, env);
        if (expr instanceof Expr.ListOf list) return list(list, env);
        if (expr instanceof Expr.Slice slice) return slice(slice, env);
        if (expr instanceof Expr.Paste paste) return paste(evaluate(paste.left(), env), paste, env);
        if (expr instanceof Expr.BitsOf bits) return bits(bits, env);
        if (expr instanceof Expr.SelectBits selection) return selectBits(selection, env);
        return dag((Expr.DagOf) expr, env);
    }

    List<Value> evaluateAll(List<Expr> exprs, Env env) {
        var values = new ArrayList<Value>(exprs.size());
        for (Expr expr : exprs) values.add(evaluate(expr, env));
        return values;
    }

    long integer(Expr expr, Env env) {
        return Values.integer(evaluate(expr, env), expr.place());
    }

    boolean test(Expr condition, Env env) {
        return integer(condition, env) != 0;
    }

    /** Runs an {@code assert} or a {@code dump}. */
    void check(Statement statement, Env env) {
        if (statement instanceof Statement.Dump dump) {
            Value message = evaluate(dump.message(), env);
            String text = message instanceof Text string ? string.value() : Operations.represent(message);
            limits.spend(text.length(), dump.message().place());
            records.addDump(text);
        } else if (statement instanceof Statement.Assert assertion && !test(assertion.condition(), env)) {
            Place place = assertion.condition().place();
            throw place.error("assertion does not hold: " + Values.string(evaluate(assertion.message(), env), place));
        }
    }

    /**
     * Binds a template's parameters on top of {@code inside}. The arguments see the caller's scope, and the defaults
     * see the parameters before them. Nothing is computed, unless {@code onBound} does so.
     */
    Env bind(Template.Use use, Env caller, Env inside, Value recordName, Consumer<Field> onBound) {
        Env env = inside.with(use.template().recordName, recordName);
        limits.spend(use.template().parameters.size(), use.place());
        for (Template.Parameter parameter : use.template().parameters) {
            Expr given = use.arguments().get(parameter.variable());
            Expr source = given != null ? given : parameter.fallback();
            if (source == null)
                throw use.place().error("'" + use.template().name + "' is used before its parameters are declared");
            Env scope = given != null ? caller : env;
            var argument = new Field(parameter.variable().name, parameter.type(), source.place());
            onBound.accept(argument.assign(source.place(), () -> evaluate(source, scope)));
            env = env.withLazy(parameter.variable(), argument);
        }
        return env;
    }

    private Def instance(Template.Use use, Env env) {
        Map<Variable, Value> values = new LinkedHashMap<>();
        use.arguments()
                .forEach((parameter, argument) ->
                        values.put(parameter, limits.admit(evaluate(argument, env), argument.place())));
        var key = new InstanceKey(use.template(), values);
        Def def = instances.get(key);
        if (def != null) return def;

        Map<Variable, Expr> literals = new HashMap<>();
        values.forEach((parameter, value) -> literals.put(parameter, new Expr.Literal(use.place(), value)));
        def = new Def(records.anonymousName(), true, use.place());
        instances.put(key, def);
        var builder = new RecordBuilder(def, this, records, limits);
        builder.inherit(new Template.Use(use.place(), use.template(), literals), env);
        builder.complete(true);
        return def;
    }

    /** Reading an unset bit of one's own field gives a reference to that bit. */
    private Value ownField(Field field, Place place) {
        Value value = field.value();
        if (value == Unset.UNSET && field.type != Type.Simple.BIT)
            throw place.unresolved("this needs the value of '" + field.name + "', which is unset");
        if (value == Unset.UNSET) return new Value.FieldBit(field.name, 0);
        if (!(value instanceof Bits known) || !known.bits().contains(Unset.UNSET)) return value;
        var bits = new ArrayList<>(known.bits());
        for (int i = 0; i < bits.size(); i++)
            if (bits.get(i) == Unset.UNSET) bits.set(i, new Value.FieldBit(field.name, i));
        return new Bits(bits);
    }

    private Value global(Expr.Global global) {
        Value value = records.global(global.name());
        if (value == null) throw global.place().error("nothing is named '" + global.name() + "' here");
        return value;
    }

    /** Computes a record's name, or the right side of a paste. There, a global name stands for its own spelling. */
    String name(Expr expr, Env env) {
        if (expr instanceof Expr.Global global) return global.name();
        if (!(expr instanceof Expr.Paste paste)) return Values.spelling(evaluate(expr, env), expr.place());
        limits.enter(paste.place());
        try {
            return Values.string(paste(new Text(name(paste.left(), env)), paste, env), paste.place());
        } finally {
            limits.leave();
        }
    }

    private Value paste(Value left, Expr.Paste paste, Env env) {
        Expr right = paste.right();
        if (left instanceof Items list) {
            var items = new ArrayList<>(list.items());
            if (right != null) items.addAll(Values.list(evaluate(right, env), right.place()));
            return new Items(items);
        }
        String text = Values.spelling(left, paste.left().place()) + (right == null ? "" : name(right, env));
        Limits.checkSize(text.length(), paste.place());
        return new Text(text);
    }

    private Value dag(Expr.DagOf dag, Env env) {
        Value.Node operator = node(dag.operator(), env);
        if (operator.value() != Unset.UNSET)
            Values.def(operator.value(), dag.operator().value().place());
        return new Value.Dag(
                operator,
                dag.arguments().stream().map(argument -> node(argument, env)).toList());
    }

    private Value.Node node(Expr.Node node, Env env) {
        return new Value.Node(evaluate(node.value(), env), node.name());
    }

    private Value list(Expr.ListOf list, Env env) {
        Value items = new Items(evaluateAll(list.items(), env));
        Type element = list.element();
        return element == null ? items : Values.convert(items, new Type.ListOf(element), list.place());
    }

    private Value bits(Expr.BitsOf literal, Env env) {
        var bits = new ArrayList<Value>();
        for (int i = literal.highestFirst().size() - 1; i >= 0; i--) {
            Expr part = literal.highestFirst().get(i);
            Value value = evaluate(part, env);
            if (value instanceof Bits several) bits.addAll(several.bits());
            else bits.add(Values.convert(value, Type.Simple.BIT, part.place()));
            Limits.checkSize(bits.size(), part.place());
        }
        return new Bits(bits);
    }

    private Value selectBits(Expr.SelectBits selection, Env env) {
        Place place = selection.place();
        Value value = evaluate(selection.value(), env);
        if (value instanceof Int) value = Values.convert(value, new Type.BitsOf(Long.SIZE), place);
        if (!(value instanceof Bits source)) throw Values.expected("bits or an integer", value, place);
        List<Value> selected = pick(source.bits(), expand(selection.highestFirst(), env), place);
        Collections.reverse(selected);
        return new Bits(selected);
    }

    private Value slice(Expr.Slice slice, Env env) {
        Place place = slice.place();
        List<Value> items = Values.list(evaluate(slice.list(), env), place);
        if (!slice.single()) return new Items(pick(items, expand(slice.ranges(), env), place));
        Value index = evaluate(slice.ranges().get(0).start(), env);
        if (index instanceof Items indexes) return new Items(pick(items, indexes.items(), place));
        return pick(items, List.of(index), place).get(0);
    }

    private static List<Value> pick(List<Value> items, List<Value> indexes, Place place) {
        var picked = new ArrayList<Value>(indexes.size());
        for (Value index : indexes)
            picked.add(items.get(Values.index(Values.integer(index, place), items.size(), place)));
        return picked;
    }

    /** Returns the members of the ranges, one after another. */
    List<Value> expand(List<Expr.Range> ranges, Env env) {
        var members = new ArrayList<Value>();
        for (Expr.Range range : ranges) {
            Place place = range.start().place();
            Value start = evaluate(range.start(), env);
            Expr end = range.end();
            if (end == null && start instanceof Items list) {
                members.addAll(list.items());
            } else {
                long from = Values.integer(start, place);
                long to = end == null ? from : integer(end, env);
                if (from < 0 || to < 0) throw place.error("a range cannot hold negative numbers");
                int last = Limits.checkSize(Math.abs(to - from), place);
                for (int i = 0; i <= last; i++) members.add(new Int(from < to ? from + i : from - i));
            }
            limits.spend(Limits.checkSize(members.size(), place), place);
        }
        return members;
    }
}
