package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Value.Dag;
import io.llvmkit.tablegen.Value.Int;
import io.llvmkit.tablegen.Value.Items;
import io.llvmkit.tablegen.Value.Node;
import io.llvmkit.tablegen.Value.Text;
import io.llvmkit.tablegen.Value.Unset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Applies bang operators: itself those that control evaluation or work on numbers and records. */
final class Operations {
    private final Evaluator evaluator;
    private final Records records;
    private final Limits limits;

    Operations(Evaluator evaluator, Records records, Limits limits) {
        this.evaluator = evaluator;
        this.records = records;
        this.limits = limits;
    }

    Value apply(Expr.Operation operation, Env env) {
        List<Expr> operands = operation.operands();
        return switch (operation.operator()) {
            case IF -> evaluator.evaluate(operands.get(evaluator.test(operands.get(0), env) ? 1 : 2), env);
            case COND -> cond(operation, env);
            case AND -> shortCircuit(operands, env, 0, (a, b) -> a & b);
            case OR -> shortCircuit(operands, env, -1, (a, b) -> a | b);
            case FOREACH -> foreach(operation, env);
            case FILTER -> filter(operation, env);
            case FOLDL -> fold(operation, env);
            default -> strict(new Operands(operation, evaluator.evaluateAll(operands, env)));
        };
    }

    private Value strict(Operands in) {
        return switch (in.operator()) {
            case ADD -> reduce(in, Long::sum);
            case SUB -> reduce(in, (a, b) -> a - b);
            case MUL -> reduce(in, (a, b) -> a * b);
            case XOR -> reduce(in, (a, b) -> a ^ b);
            case DIV -> divide(in);
            case SHL -> shift(in, (a, b) -> a << b);
            case SRA -> shift(in, (a, b) -> a >> b);
            case SRL -> shift(in, (a, b) -> a >>> b);
            case NOT -> Int.of(in.integer(0) == 0);
            case LOGTWO -> logTwo(in);
            case EQ -> Int.of(equal(in));
            case NE -> Int.of(!equal(in));
            case LT -> Int.of(compare(in) < 0);
            case LE -> Int.of(compare(in) <= 0);
            case GT -> Int.of(compare(in) > 0);
            case GE -> Int.of(compare(in) >= 0);
            case CAST -> cast(in);
            case ISA -> Int.of(in.get(0) != Unset.UNSET && in.type().convert(in.get(0)) != null);
            case EXISTS ->
                Int.of(records.find(in.string(0)).map(in.type()::convert).isPresent());
            case INSTANCES -> instances(in);
            case INITIALIZED -> Int.of(in.get(0) != Unset.UNSET);
            case REPR -> new Text(represent(in.get(0)));
            case MATCH ->
                Int.of(TextOperations.matcher(in.string(1), in.place(1), limits).test(in.string(0)));
            case FIND, INTERLEAVE, STRCONCAT, SUBST, SUBSTR, TOLOWER, TOUPPER -> TextOperations.apply(in);
            case CON, DAG, GETDAGARG, GETDAGNAME, GETDAGOP, GETDAGOPNAME -> DagOperations.apply(in);
            case SETDAGARG, SETDAGNAME, SETDAGOP, SETDAGOPNAME -> DagOperations.apply(in);
            default -> ListOperations.apply(in);
        };
    }

    private Value cond(Expr.Operation operation, Env env) {
        List<Expr> cases = operation.operands();
        for (int i = 0; i < cases.size(); i += 2)
            if (evaluator.test(cases.get(i), env)) return evaluator.evaluate(cases.get(i + 1), env);
        throw operation.place().error("no condition of this '!cond' is true");
    }

    /** Combines the operands until the result reaches the value that no further operand could change. */
    private Value shortCircuit(List<Expr> operands, Env env, long settled, LongBinaryOperator combine) {
        long result = ~settled;
        for (int i = 0; i < operands.size() && result != settled; i++)
            result = combine.applyAsLong(result, evaluator.integer(operands.get(i), env));
        return new Int(result);
    }

    /** Evaluates the last operand with the last variable bound to an item. */
    private Value body(Expr.Operation operation, Env env, Value item) {
        limits.spend(1, operation.place());
        Variable variable = operation.variables().get(operation.variables().size() - 1);
        return evaluator.evaluate(operation.operands().get(operation.operands().size() - 1), env.with(variable, item));
    }

    private Value foreach(Expr.Operation operation, Env env) {
        Value sequence = evaluator.evaluate(operation.operands().get(0), env);
        UnaryOperator<Value> function = item -> body(operation, env, item);
        if (sequence instanceof Dag dag) return map(dag, function, operation.place());
        var items = new ArrayList<>(Values.list(sequence, operation.place()));
        items.replaceAll(function);
        return new Items(items);
    }

    private Dag map(Dag dag, UnaryOperator<Value> function, Place place) {
        limits.enter(place);
        try {
            var operator = new Node(
                    function.apply(dag.operator().value()), dag.operator().name());
            var arguments = new ArrayList<>(dag.arguments());
            arguments.replaceAll(node -> new Node(
                    node.value() instanceof Dag inner ? map(inner, function, place) : function.apply(node.value()),
                    node.name()));
            return new Dag(operator, arguments);
        } finally {
            limits.leave();
        }
    }

    private Value filter(Expr.Operation operation, Env env) {
        Place place = operation.place();
        var kept = new ArrayList<Value>();
        for (Value item : Values.list(evaluator.evaluate(operation.operands().get(0), env), place))
            if (Values.integer(body(operation, env, item), place) != 0) kept.add(item);
        return new Items(kept);
    }

    private Value fold(Expr.Operation operation, Env env) {
        Value result = evaluator.evaluate(operation.operands().get(0), env);
        for (Value item : Values.list(evaluator.evaluate(operation.operands().get(1), env), operation.place()))
            result = body(operation, env.with(operation.variables().get(0), result), item);
        return result;
    }

    private static Value reduce(Operands in, LongBinaryOperator combine) {
        long result = in.integer(0);
        for (int i = 1; i < in.count(); i++) result = combine.applyAsLong(result, in.integer(i));
        return new Int(result);
    }

    private static Value divide(Operands in) {
        if (in.integer(1) == 0) throw in.place(1).error("the divisor is zero");
        if (in.integer(0) == Long.MIN_VALUE && in.integer(1) == -1)
            throw in.place().error("the quotient does not fit in 64 bits");
        return reduce(in, (a, b) -> a / b);
    }

    private static Value shift(Operands in, LongBinaryOperator shift) {
        if (in.integer(1) < 0 || in.integer(1) >= Long.SIZE)
            throw in.place(1).error("a shift must be by 0 to 63 bits, not " + in.integer(1));
        return reduce(in, shift);
    }

    private static Value logTwo(Operands in) {
        if (in.integer(0) <= 0) throw in.place(0).error("'!logtwo' needs a positive number, not " + in.integer(0));
        return new Int(Long.SIZE - 1 - Long.numberOfLeadingZeros(in.integer(0)));
    }

    private static boolean equal(Operands in) {
        return in.get(0) instanceof Def def ? def.equals(Values.def(in.get(1), in.place(1))) : compare(in) == 0;
    }

    private static int compare(Operands in) {
        if (in.get(0) instanceof Text text) return text.value().compareTo(in.string(1));
        return Long.compare(in.integer(0), in.integer(1));
    }

    private Value cast(Operands in) {
        Value value = in.get(0);
        if (in.type() == Type.Simple.STRING && value != Unset.UNSET)
            return new Text(Values.spelling(value, in.place(0)));
        if (in.type() instanceof Type.RecordOf && value instanceof Text name)
            value = records.find(name.value()).orElseThrow(() -> in.place(0).unresolved("no record is named " + name));
        return Values.convert(value, in.type(), in.place(0));
    }

    private Value instances(Operands in) {
        if (!(in.type() instanceof Type.RecordOf type)) throw in.place().error("'!instances' needs a class");
        limits.spend(records.all().size(), in.place());
        Predicate<String> wanted =
                in.count() == 0 ? name -> true : TextOperations.matcher(in.string(0), in.place(0), limits);
        return new Items(records.instancesOf(type.className()).stream()
                .filter(def -> wanted.test(def.name()))
                .map(Value.class::cast)
                .toList());
    }

    /** Returns what {@code !repr} gives: for a record, its classes and fields too. */
    static String represent(Value value) {
        if (!(value instanceof Def def)) return value.toString();
        var text = new StringBuilder(def.name()).append(" {");
        if (!def.classes.isEmpty()) text.append("\t// ").append(String.join(" ", def.classes));
        text.append('\n');
        for (Field field : def.fields.values()) {
            text.append("  " + field.type + " " + field.name + " = " + field.value() + ";\n");
            Limits.checkSize(text.length(), def.place);
        }
        return text.append("}\n").toString();
    }
}
