package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Statement.Name;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the statements outside of record bodies. */
final class Interpreter {
    /** What a {@code defm} in progress adds to each record, and then what the ones around it add. */
    private record Finish(
            List<Statement> steps, Env env, @Nullable Finish outer) {}

    private final Records records;
    private final Limits limits;
    private final Evaluator evaluator;

    /** The members so far of each enclosing {@code defset}. */
    private final List<List<Value>> openSets = new ArrayList<>();

    private @Nullable Finish finish;

    Interpreter(Records records, Limits limits) {
        this.records = records;
        this.limits = limits;
        this.evaluator = new Evaluator(records, limits);
    }

    /** Runs a statement, and returns the scope for the one after it. */
    Env run(Statement statement, Env env) {
        if (statement instanceof Statement.DefineLocal local)
            return env.with(local.variable(), evaluator.evaluate(local.value(), env));
        if (statement instanceof Statement.DefineSet set) return defineSet(set, env);
        if (statement instanceof Statement.DefineRecord def) {
            defineRecord(def, env);
        } else if (statement instanceof Statement.Define definition) {
            evaluator.evaluateAll(definition.globals(), env);
            definition.template().env = env;
        } else if (statement instanceof Statement.Expand defm) {
            expand(defm, env);
        } else if (statement instanceof Statement.DefineGlobal global) {
            records.define(global.name(), evaluator.evaluate(global.value(), env), global.place());
        } else if (statement instanceof Statement.Foreach loop) {
            Place place = loop.items().get(0).start().place();
            for (Value item : evaluator.expand(loop.items(), env))
                runAll(loop.body(), env.with(loop.variable(), item), place);
        } else if (statement instanceof Statement.If branch) {
            Expr condition = branch.condition();
            runAll(evaluator.test(condition, env) ? branch.then() : branch.otherwise(), env, condition.place());
        } else if (statement instanceof Statement.Block block) {
            runAll(block.body(), env, block.place());
        } else {
            evaluator.check(statement, env);
        }
        return env;
    }

    private Env runAll(List<Statement> statements, Env outer, Place place) {
        limits.enter(place);
        limits.spend(statements.size(), place);
        Env env = outer;
        for (Statement statement : statements) env = run(statement, env);
        limits.leave();
        return env;
    }

    private void defineRecord(Statement.DefineRecord statement, Env env) {
        Place place = statement.place();
        boolean anonymous = statement.name().written() == null;
        var def = new Def(anonymous ? records.anonymousName() : name(statement.name(), env), anonymous, place);
        var builder = new RecordBuilder(def, evaluator, records, limits);
        try {
            builder.apply(statement.body(), env);
            for (Finish defm = finish; defm != null; defm = defm.outer()) builder.apply(defm.steps(), defm.env());
            builder.complete(false);
        } catch (TableGenException e) {
            throw e.during("in the record '" + def.name() + "'", place);
        }
        for (List<Value> set : openSets) set.add(def);
    }

    private String name(Name name, Env env) {
        Expr prefix = name.prefix();
        Expr written = name.written();
        return (prefix == null ? "" : evaluator.name(prefix, env))
                + (written == null ? records.anonymousName() : evaluator.name(written, env));
    }

    private void expand(Statement.Expand defm, Env env) {
        Value name = limits.admit(new Value.Text(name(defm.name(), env)), defm.place());
        Finish outer = finish;
        finish = new Finish(defm.finish(), env, outer);
        for (Template.Use use : defm.multiclasses())
            runAll(use.template().body, evaluator.bind(use, env, use.template().env, name, Field::value), use.place());
        finish = outer;
    }

    /** A {@code defset} opens no scope, so the variables declared in it outlive it. */
    private Env defineSet(Statement.DefineSet set, Env env) {
        var members = new ArrayList<Value>();
        openSets.add(members);
        Env after = runAll(set.body(), env, set.place());
        openSets.remove(openSets.size() - 1);
        var list = new Field(set.name(), set.type(), set.place()).assign(set.place(), () -> new Value.Items(members));
        records.define(set.name(), list.value(), set.place());
        return after;
    }
}
