package io.llvmkit.ir.pass;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.analysis.Analysis;
import io.llvmkit.ir.analysis.ModuleAnalysis;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A pass, or a pipeline of them: an immutable value that can be run any number of times, on many modules at once.
 *
 * <p>The factory that makes a pass decides its {@link Grade}, and so the editor that its code gets. That editor is the only
 * one that works while the code runs, and stops working when it returns. A pass does not say what it changed or preserved.
 *
 * <p>If the code throws, the run ends with a {@link PassException}. A function is then as it was before that pass, or before
 * the pipeline of loop passes. What a module or SCC pass had done stays.
 */
public abstract sealed class Pass permits Inspection, Transform {
    final Step step;

    Pass(Step step) {
        this.step = step;
    }

    /** Returns a pass that reads each defined function. */
    public static Inspection inspect(String name, Inspect code) {
        return new Inspection(Step.leaf(name, Level.FUNCTION, Grade.INSPECT, visit -> code.run(visit.function())));
    }

    /** As {@link #inspect(String, Inspect)}, with the result of an analysis. */
    public static <A> Inspection inspect(String name, Analysis<A> analysis, Inspect.With<A> code) {
        return new Inspection(Step.leaf(
                name,
                Level.FUNCTION,
                Grade.INSPECT,
                visit -> code.run(visit.function(), analysis.get(visit.function()))));
    }

    /** As {@link #inspect(String, Inspect)}, with the results of two analyses. */
    public static <A, B> Inspection inspect(
            String name, Analysis<A> first, Analysis<B> second, Inspect.WithTwo<A, B> code) {
        return new Inspection(Step.leaf(
                name,
                Level.FUNCTION,
                Grade.INSPECT,
                visit -> code.run(visit.function(), first.get(visit.function()), second.get(visit.function()))));
    }

    /** As {@link #inspect(String, Inspect)}, for each loop. */
    public static Inspection inspectLoop(String name, Inspect.OfLoop code) {
        return new Inspection(Step.leaf(name, Level.LOOP, Grade.INSPECT, visit -> code.run(visit.loop())));
    }

    /** Returns a pass that reads each component of the call graph, callees first. */
    public static Inspection inspectScc(String name, Inspect.OfScc code) {
        return new Inspection(Step.leaf(name, Level.SCC, Grade.INSPECT, visit -> code.run(visit.scc())));
    }

    /** Returns a pass that reads the module. */
    public static Inspection inspectModule(String name, Inspect.OfModule code) {
        return new Inspection(Step.leaf(name, Level.MODULE, Grade.INSPECT, visit -> code.run(visit.view())));
    }

    /** Returns a pass that writes about each defined function. The text goes to {@link RunOptions#withOutput}, in order. */
    public static Inspection print(String name, BiConsumer<IrFunction, StringBuilder> code) {
        return new Inspection(
                Step.leaf(name, Level.FUNCTION, Grade.INSPECT, visit -> code.accept(visit.function(), visit.text())));
    }

    /** As {@link #print}, for the module. */
    public static Inspection printModule(String name, BiConsumer<ModuleView, StringBuilder> code) {
        return new Inspection(
                Step.leaf(name, Level.MODULE, Grade.INSPECT, visit -> code.accept(visit.view(), visit.text())));
    }

    /** Returns a pass that changes the instructions of each defined function. */
    public static Transform patchBody(String name, PatchBody code) {
        return new Transform(Step.leaf(
                name,
                Level.FUNCTION,
                Grade.PATCH_BODY,
                visit -> code.run(visit.function(), visit.lend(BodyEditor.class))));
    }

    /** As {@link #patchBody(String, PatchBody)}, with the result of an analysis. */
    public static <A> Transform patchBody(String name, Analysis<A> analysis, PatchBody.With<A> code) {
        return new Transform(Step.leaf(
                name,
                Level.FUNCTION,
                Grade.PATCH_BODY,
                visit -> code.run(visit.function(), visit.lend(BodyEditor.class), analysis.get(visit.function()))));
    }

    /** As {@link #patchBody(String, PatchBody)}, with the results of two analyses. */
    public static <A, B> Transform patchBody(
            String name, Analysis<A> first, Analysis<B> second, PatchBody.WithTwo<A, B> code) {
        return new Transform(Step.leaf(
                name,
                Level.FUNCTION,
                Grade.PATCH_BODY,
                visit -> code.run(
                        visit.function(),
                        visit.lend(BodyEditor.class),
                        first.get(visit.function()),
                        second.get(visit.function()))));
    }

    /** As {@link #patchBody(String, PatchBody)}, for each loop. */
    public static Transform patchLoop(String name, PatchBody.OfLoop code) {
        return new Transform(Step.leaf(
                name, Level.LOOP, Grade.PATCH_BODY, visit -> code.run(visit.loop(), visit.lend(BodyEditor.class))));
    }

    /** Returns a pass that changes instructions, blocks and edges of each defined function. */
    public static Transform reshapeCfg(String name, ReshapeCfg code) {
        return new Transform(Step.leaf(
                name,
                Level.FUNCTION,
                Grade.RESHAPE_CFG,
                visit -> code.run(visit.function(), visit.lend(CfgEditor.class))));
    }

    /** As {@link #reshapeCfg(String, ReshapeCfg)}, with the result of an analysis. */
    public static <A> Transform reshapeCfg(String name, Analysis<A> analysis, ReshapeCfg.With<A> code) {
        return new Transform(Step.leaf(
                name,
                Level.FUNCTION,
                Grade.RESHAPE_CFG,
                visit -> code.run(visit.function(), visit.lend(CfgEditor.class), analysis.get(visit.function()))));
    }

    /** As {@link #reshapeCfg(String, ReshapeCfg)}, with the results of two analyses. */
    public static <A, B> Transform reshapeCfg(
            String name, Analysis<A> first, Analysis<B> second, ReshapeCfg.WithTwo<A, B> code) {
        return new Transform(Step.leaf(
                name,
                Level.FUNCTION,
                Grade.RESHAPE_CFG,
                visit -> code.run(
                        visit.function(),
                        visit.lend(CfgEditor.class),
                        first.get(visit.function()),
                        second.get(visit.function()))));
    }

    /** As {@link #reshapeCfg(String, ReshapeCfg)}, for each loop. */
    public static Transform reshapeLoop(String name, ReshapeCfg.OfLoop code) {
        return new Transform(Step.leaf(
                name, Level.LOOP, Grade.RESHAPE_CFG, visit -> code.run(visit.loop(), visit.lend(CfgEditor.class))));
    }

    /** Returns a pass that changes anything in the module. */
    public static Transform rewriteModule(String name, RewriteModule code) {
        return new Transform(
                Step.leaf(name, Level.MODULE, Grade.REWRITE_MODULE, visit -> code.run(visit.lend(ModuleEditor.class))));
    }

    /** As {@link #rewriteModule(String, RewriteModule)}, with the result of an analysis. */
    public static <A> Transform rewriteModule(String name, ModuleAnalysis<A> analysis, RewriteModule.With<A> code) {
        return rewriteModule(name, module -> code.run(module, analysis.get(module)));
    }

    /**
     * Returns a pass that is run for each component of the call graph, callees first, and changes anything in the module. The
     * components are those from before the walk, less the functions that have been erased or have lost their bodies.
     */
    public static Transform rewriteScc(String name, RewriteModule.OfScc code) {
        return new Transform(Step.leaf(
                name, Level.SCC, Grade.REWRITE_MODULE, visit -> code.run(visit.scc(), visit.lend(ModuleEditor.class))));
    }

    /** Returns the name of a pass, the word before the brackets of a nested pipeline, or nothing for a plain sequence. */
    public final String name() {
        return step.name();
    }

    /** Returns what this is run on. */
    public final Level level() {
        return step.level();
    }

    /** Returns the highest grade of any pass in this. */
    public final Grade grade() {
        return step.grade();
    }

    /** Returns the parts of a pipeline, in order. A single pass has none. */
    public final List<Pass> children() {
        return step.children().stream().map(Pass::of).toList();
    }

    /** Returns whether no pass in this is ever skipped, by {@code optnone} or a listener. Inspections never are. */
    public final boolean isRequired() {
        return step.required();
    }

    /** Returns whether every pass in this is {@linkplain #parallelSafe parallel-safe}. */
    public final boolean isParallelSafe() {
        return step.parallelSafe();
    }

    /**
     * Returns this with the promise that it can run on many functions at once. Its code shares no mutable state, reads no
     * body but its own, and does not ask for the users of constants or globals, or for the lists of the module. Nor does it
     * bring in several kinds of attachment that neither LLVM nor the module has, whose order would depend on timing.
     */
    public abstract Pass parallelSafe();

    /**
     * Returns this as a pass of the same or an outer level, which runs it on each part: {@code function(...)} in text.
     *
     * @throws IllegalArgumentException if the level is an inner one
     */
    public abstract Pass at(Level level);

    /**
     * Returns this and then another, at the outer of their levels. So two function passes both finish one function before
     * they start on the next.
     */
    public final Transform andThen(Transform next) {
        return Transform.of(this, next);
    }

    /** As {@link #andThen(Transform)}, with a pass that only reads. */
    public abstract Pass andThen(Inspection next);

    /** Returns the text of the pipeline, as {@link PassRegistry#parse} reads it. */
    @Override
    public final String toString() {
        return step.toString();
    }

    static Pass of(Step step) {
        return step.grade() == Grade.INSPECT ? new Inspection(step) : new Transform(step);
    }
}
