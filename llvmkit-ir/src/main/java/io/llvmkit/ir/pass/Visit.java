package io.llvmkit.ir.pass;

import static java.util.Objects.requireNonNull;

import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.analysis.CallGraph;
import io.llvmkit.ir.analysis.Loop;
import io.llvmkit.ir.analysis.Stamp;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.ir.spec.AttributeKind;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The stay of a pipeline at one module, component, function or loop. It runs the single passes, on one thread. */
final class Visit {
    final RunOptions options;
    private final ModuleView view;

    /** Lends the editors. No pass ever sees it. */
    private final CfgEditor lender;

    private CallGraph.@Nullable Scc scc;
    private @Nullable IrFunction function;
    private @Nullable LoopWalk loopWalk;
    private boolean isOptimisable = true;

    /** Whether text is kept until it is this function's turn. */
    private boolean holdsText;

    private @Nullable StringBuilder text;

    // Of the pass that is running.
    private @Nullable Loop loop;
    private @Nullable Undo undo;
    private @Nullable BodyEditor editor;

    private Visit(RunOptions options, ModuleView view, CfgEditor lender) {
        this.options = options;
        this.view = view;
        this.lender = lender;
    }

    static void runOnModule(Step step, IrModule module, RunOptions options) {
        StoreAccess access = StoreAccess.get();
        if (step.grade() != Grade.INSPECT) {
            access.requireActive(module);
        }
        ModuleEditor lender = access.lend(module, ModuleEditor.class, null, null);
        try {
            Adaptors.lift(step, Level.MODULE).run(new Visit(options, (ModuleView) access.viewOf(module), lender));
        } finally {
            access.revoke(lender);
            forgetAnalyses(access.storeOf(module));
        }
    }

    static boolean runOnFunction(Step step, IrFunction function, CfgEditor editor) {
        StoreAccess.get().requireActive(editor);
        Stamp before = Stamp.ofBody(function);
        CfgEditor lender = StoreAccess.get().lend(editor, CfgEditor.class, function, null);
        try {
            step.run(new Visit(RunOptions.DEFAULT, function.module(), lender).into(function, false));
        } finally {
            StoreAccess.get().revoke(lender);
        }
        return !before.isCurrent();
    }

    Visit into(CallGraph.Scc component) {
        var inner = new Visit(options, view, lender);
        inner.scc = component;
        return inner;
    }

    Visit into(IrFunction defined, boolean inParallel) {
        var inner = new Visit(options, view, lender);
        inner.function = defined;
        inner.isOptimisable = !defined.hasAttribute(AttributeKind.OPTNONE);
        inner.holdsText = inParallel;
        return inner;
    }

    Visit into(LoopWalk walk, Undo shared) {
        Visit inner = into(function(), false);
        inner.loopWalk = walk;
        inner.undo = shared;
        return inner;
    }

    ModuleView view() {
        return view;
    }

    /** Returns the defined functions of the module or the component. */
    List<IrFunction> functions() {
        return Adaptors.defined(scc == null ? view.functions() : scc.functions());
    }

    CallGraph.Scc scc() {
        return new CallGraph.Scc(functions(), requireNonNull(scc).isRecursive());
    }

    IrFunction function() {
        return requireNonNull(function);
    }

    Loop loop() {
        return requireNonNull(loop);
    }

    /** Returns a stamp that any edit of a pass at this level ends. */
    Stamp stamp() {
        return function == null ? Stamp.ofModule(view) : Stamp.ofBody(function);
    }

    /** Returns the editor of the pass that is running. */
    <E extends BodyEditor> E lend(Class<E> grade) {
        if (function != null && loopWalk == null) {
            undo = new Undo(function);
        }
        E lent = StoreAccess.get().lend(lender, grade, function, undo);
        editor = lent;
        return lent;
    }

    StringBuilder text() {
        if (text == null) {
            text = new StringBuilder();
        }
        return text;
    }

    void flush() {
        if (text != null && !text.isEmpty()) {
            options.output().accept(text.toString());
            text = null;
        }
    }

    void runPass(Step pass, Consumer<Visit> code) {
        if ((!isOptimisable && !pass.required()) || !findSubject()) {
            return;
        }
        if (options.listeners().isEmpty()) {
            runGuarded(pass, code);
        } else {
            runObserved(pass, code);
        }
        if (!holdsText) {
            flush();
        }
    }

    private boolean findSubject() {
        if (loopWalk != null) {
            loop = loopWalk.current();
            return loop != null;
        }
        return scc == null || !functions().isEmpty();
    }

    private void runObserved(Step pass, Consumer<Visit> code) {
        List<IrFunction> subjects = function != null ? List.of(function) : scc != null ? functions() : List.of();
        var event = new PassEvent(Pass.of(pass), view, subjects, subject());
        boolean runs = true;
        for (PassListener listener : options.listeners()) {
            runs &= pass.required() || listener.shouldRun(event);
        }
        if (!runs) {
            return;
        }
        options.listeners().forEach(listener -> listener.beforePass(event));
        Stamp before = stamp();
        try {
            runGuarded(pass, code);
        } catch (PassException e) {
            options.listeners().forEach(listener -> listener.passFailed(event, e));
            throw e;
        }
        boolean changed = !before.isCurrent();
        // In reverse, so that the last listener, such as a timer, is closest to the pass on both sides.
        for (int i = options.listeners().size() - 1; i >= 0; i--) {
            options.listeners().get(i).afterPass(event, changed);
        }
    }

    private void runGuarded(Step pass, Consumer<Visit> code) {
        if (loopWalk == null) {
            undo = null;
        }
        try {
            code.accept(this);
        } catch (VirtualMachineError e) {
            if (!(e instanceof StackOverflowError)) {
                throw e;
            }
            throw failure(pass, e);
        } catch (Throwable e) {
            throw failure(pass, e);
        } finally {
            if (editor != null) {
                StoreAccess.get().revoke(editor);
                editor = null;
            }
        }
    }

    private PassException failure(Step pass, Throwable cause) {
        boolean restored = undo == null || undo.rollBack();
        return PassException.of(pass.name(), subject(), function, cause, restored);
    }

    private String subject() {
        if (function != null) {
            return (loop == null ? "" : "a loop of ") + function.toNameString();
        }
        if (scc == null) {
            return "the module";
        }
        List<IrFunction> members = functions();
        return members.isEmpty()
                ? "an erased component"
                : "the component of " + members.get(0).toNameString();
    }

    private static void forgetAnalyses(ModuleStore store) {
        store.analyses = null;
        for (FunctionData function : store.globals().functions()) {
            function.analyses = null;
        }
    }
}
