package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Statement.Assign;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Builds one record: collects a formula for each field from its classes and body, then computes them all. */
final class RecordBuilder {
    /** The work charged for each step and record, which keeps the memory of a run in bounds too. */
    private static final int STEP_COST = 10;

    private static final int RECORD_COST = 100;
    private static final int FAILURE_COST = 2_000;

    private final Def def;
    private final Evaluator evaluator;
    private final Records records;
    private final Limits limits;
    private final List<Runnable> checks = new ArrayList<>();
    private final List<Field> arguments = new ArrayList<>();
    private final Set<String> mayStayUnresolved = new HashSet<>();

    RecordBuilder(Def def, Evaluator evaluator, Records records, Limits limits) {
        this.def = def;
        this.evaluator = evaluator;
        this.records = records;
        this.limits = limits;
        limits.spend(RECORD_COST + def.name().length(), def.place);
    }

    void apply(List<Statement> steps, Env outer) {
        limits.spend(1 + (long) STEP_COST * steps.size(), def.place);
        Env env = outer.inside(def);
        for (Statement step : steps) env = apply(step, env);
    }

    private Env apply(Statement step, Env env) {
        if (step instanceof Statement.DefineLocal local) {
            var variable = new Field(local.variable().name, Type.Simple.ANY, def.place);
            variable.assign(def.place, () -> evaluator.evaluate(local.value(), env));
            return env.withLazy(local.variable(), variable);
        }
        if (step instanceof Statement.Inherit inherit) inherit(inherit.parent(), env);
        else if (step instanceof Statement.Declare declaration) declare(declaration);
        else if (step instanceof Assign assignment) assign(assignment, env);
        else checks.add(() -> evaluator.check(step, env));
        return env;
    }

    void inherit(Template.Use parent, Env env) {
        Template template = parent.template();
        Env inside = evaluator.bind(parent, env, template.env.inside(def), new Value.Text(def.name()), arguments::add);
        limits.enter(parent.place());
        try {
            apply(template.body, inside);
        } finally {
            limits.leave();
        }
        def.classes.add(template.name);
    }

    /** A second declaration keeps the type of the first, and clears its value. */
    private void declare(Statement.Declare declaration) {
        Place place = declaration.place();
        if (declaration.type() instanceof Type.BitsOf bits) limits.spend(bits.width(), place);
        if (declaration.mayStayUnresolved()) mayStayUnresolved.add(declaration.name());
        def.fields
                .computeIfAbsent(declaration.name(), name -> new Field(name, declaration.type(), place))
                .assign(place, () -> Value.Unset.UNSET);
    }

    private void assign(Assign assignment, Env env) {
        Place place = assignment.place();
        Field field = def.field(assignment.name(), place);
        if (assignment.bits().isEmpty()) {
            field.assign(place, () -> evaluator.evaluate(assignment.value(), env));
            return;
        }
        if (!(field.type instanceof Type.BitsOf))
            throw place.error("'" + field.name + "' has type " + field.type + ", so it has no bits to set");
        Field before = field.copy();
        field.assign(place, () -> withBitsSet(before, assignment, env));
    }

    private Value withBitsSet(Field before, Assign assignment, Env env) {
        Place place = assignment.place();
        List<Value> positions = evaluator.expand(assignment.bits(), env);
        if (new HashSet<>(positions).size() != positions.size()) throw place.error("a bit is set more than once");
        var part = new Field("the selected part of " + before.name, new Type.BitsOf(positions.size()), place);
        part.assign(place, () -> evaluator.evaluate(assignment.value(), env));
        limits.enter(place);
        try {
            var bits = new ArrayList<>(((Value.Bits) before.value()).bits());
            limits.spend(bits.size(), place);
            int source = positions.size();
            for (Value position : positions) {
                int target = Values.index(Values.integer(position, place), bits.size(), place);
                bits.set(target, ((Value.Bits) part.value()).bits().get(--source));
            }
            return new Value.Bits(bits);
        } finally {
            limits.leave();
        }
    }

    /**
     * Computes the fields and checks the assertions.
     *
     * @param isInstance whether the record is a class used as a value. Those serve as functions, so a field of theirs
     *     that has no value, such as an element past the end of a list, is an error only where it is used
     */
    void complete(boolean isInstance) {
        records.define(def.name(), def, def.place);
        for (Field argument : arguments) compute(argument, true);
        for (Field field : def.fields.values()) compute(field, isInstance || mayStayUnresolved.contains(field.name));
        checks.forEach(Runnable::run);
        records.addCompleted(def);
    }

    private void compute(Field field, boolean mayStayUnresolved) {
        try {
            field.value();
        } catch (TableGenException e) {
            if (!mayStayUnresolved || !e.isUnresolved()) throw e;
            limits.spend(FAILURE_COST, def.place);
        }
    }
}
