package io.llvmkit.ir.pass;

import io.llvmkit.ir.verify.VerifiedModule;
import java.util.List;

/** A pass or a pipeline that changes nothing, so that a module stays verified. */
public final class Inspection extends Pass {
    Inspection(Step step) {
        super(step);
    }

    /** Runs this with the default options, and returns its argument. */
    public VerifiedModule run(VerifiedModule module) {
        return run(module, RunOptions.DEFAULT);
    }

    /**
     * Runs this, and returns its argument.
     *
     * @throws PassException if a pass throws
     */
    public VerifiedModule run(VerifiedModule module, RunOptions options) {
        Visit.runOnModule(step, module.module(), options);
        return module;
    }

    @Override
    public Inspection parallelSafe() {
        return new Inspection(step.marked(false, true));
    }

    @Override
    public Inspection at(Level level) {
        return new Inspection(Adaptors.lift(step, level));
    }

    @Override
    public Inspection andThen(Inspection next) {
        return new Inspection(Step.sequence(List.of(step, next.step)));
    }
}
