package io.llvmkit.ir.pass;

import io.llvmkit.ir.analysis.Stamp;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** A node in the tree of a pipeline: a pass, a sequence, a repetition, or a way into an inner level. */
record Step(
        String name,
        Level level,
        Grade grade,
        boolean required,
        boolean parallelSafe,
        List<Step> children,
        Action action) {

    static final String REPEAT = "repeat";
    static final String UNTIL_UNCHANGED = "until-unchanged";

    /** What a step does. It is given the step, whose children and marks may differ from those that it was made with. */
    interface Action {
        void run(Step step, Visit visit);
    }

    static Step leaf(String name, Level level, Grade grade, Consumer<Visit> code) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("a pass needs a name");
        }
        return new Step(
                name,
                level,
                grade,
                grade == Grade.INSPECT,
                false,
                List.of(),
                (step, visit) -> visit.runPass(step, code));
    }

    static Step composite(String name, Level level, List<Step> children, Action action) {
        Grade grade = Grade.INSPECT;
        boolean required = true;
        boolean parallelSafe = true;
        for (Step child : children) {
            grade = child.grade.compareTo(grade) > 0 ? child.grade : grade;
            required &= child.required;
            parallelSafe &= child.parallelSafe;
        }
        return new Step(name, level, grade, required, parallelSafe, List.copyOf(children), action);
    }

    /** Returns steps in order, at the outermost of their levels. Without any, it fits every level. */
    static Step sequence(List<Step> steps) {
        Level level = Level.LOOP;
        for (Step step : steps) {
            level = step.level.compareTo(level) < 0 ? step.level : level;
        }
        return sequence(steps, level);
    }

    static Step sequence(List<Step> steps, Level level) {
        List<Step> flat = new ArrayList<>();
        for (Step step : steps) {
            flat.addAll(Adaptors.lift(step, level).parts());
        }
        return flat.size() == 1 ? flat.get(0) : composite("", level, flat, Step::runChildren);
    }

    /** Returns the members of a sequence, or else just this. */
    List<Step> parts() {
        return name.isEmpty() ? children : List.of(this);
    }

    Step repeated(int rounds, boolean untilUnchanged) {
        if (rounds < 1) {
            throw new IllegalArgumentException("there must be at least one round, not " + rounds);
        }
        String word = (untilUnchanged ? UNTIL_UNCHANGED : REPEAT) + "<" + rounds + ">";
        return children.isEmpty() && name.isEmpty()
                ? this
                : composite(word, level, parts(), (step, visit) -> {
                    for (int round = 0; round < rounds; round++) {
                        Stamp before = visit.stamp();
                        step.runChildren(visit);
                        if (untilUnchanged && before.isCurrent()) {
                            return;
                        }
                    }
                });
    }

    Step marked(boolean asRequired, boolean asParallelSafe) {
        List<Step> marked = new ArrayList<>();
        for (Step child : children) {
            marked.add(child.marked(asRequired, asParallelSafe));
        }
        return new Step(name, level, grade, required || asRequired, parallelSafe || asParallelSafe, marked, action);
    }

    void run(Visit visit) {
        action.run(this, visit);
    }

    void runChildren(Visit visit) {
        for (int i = 0; i < children.size(); i++) {
            children.get(i).run(visit);
        }
    }

    @Override
    public String toString() {
        var text = name.isEmpty() || children.isEmpty()
                ? new StringJoiner(",", name, "")
                : new StringJoiner(",", name + "(", ")");
        for (Step child : children) {
            text.add(child.toString());
        }
        return text.toString();
    }
}
