package io.llvmkit.ir.pass;

import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.VerifiedModule;
import java.util.ArrayList;
import java.util.List;

/** A pass or a pipeline that may change a module, which must then be verified again. */
public final class Transform extends Pass {
    Transform(Step step) {
        super(step);
    }

    /** Returns any passes one after the other, as {@link #andThen(Transform)} joins them. */
    public static Transform of(Pass... passes) {
        List<Step> steps = new ArrayList<>();
        for (Pass pass : passes) {
            steps.add(pass.step);
        }
        return new Transform(Step.sequence(steps));
    }

    /** Runs this with the default options, and returns the module. */
    public IrModule run(VerifiedModule module) {
        return run(module, RunOptions.DEFAULT);
    }

    /**
     * Runs this, and returns the module, which was changed in place.
     *
     * @throws PassException if a pass throws
     */
    public IrModule run(VerifiedModule module, RunOptions options) {
        IrModule owner = module.module();
        Visit.runOnModule(step, owner, options);
        return owner;
    }

    /**
     * Runs function or loop passes on one valid function, as another pass may do with its own editor. No listener sees them.
     *
     * @return whether the function was changed
     * @throws IllegalArgumentException if this is of an outer level
     */
    public boolean runOn(IrFunction function, CfgEditor editor) {
        return Visit.runOnFunction(Adaptors.lift(step, Level.FUNCTION), function, editor);
    }

    /** Returns this as something that is never skipped, neither for {@code optnone} nor by a listener. */
    public Transform required() {
        return new Transform(step.marked(true, false));
    }

    /** Returns this repeated on each part until a round makes no edit, but at most {@code maxRounds} times. */
    public Transform untilUnchanged(int maxRounds) {
        return new Transform(step.repeated(maxRounds, true));
    }

    @Override
    public Transform parallelSafe() {
        return new Transform(step.marked(false, true));
    }

    @Override
    public Transform at(Level level) {
        return new Transform(Adaptors.lift(step, level));
    }

    @Override
    public Transform andThen(Inspection next) {
        return of(this, next);
    }
}
