package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.LoopScope;
import io.llvmkit.ir.typed.Types.I1;

/** The ways out of the body of a {@linkplain TypedBuilder#loop loop}; see {@link LoopScope}. */
public final class TypedLoop {
    private final FunctionBuilder builder;
    private final LoopScope scope;

    TypedLoop(FunctionBuilder builder, LoopScope scope) {
        this.builder = builder;
        this.scope = scope;
    }

    /** Leaves the loop, which ends the current block. */
    public void breakLoop() {
        scope.breakLoop();
    }

    /** Leaves the loop if a condition holds. */
    public void breakIf(Operand<I1> condition) {
        scope.breakIf(condition.valueIn(builder));
    }

    /** Leaves the loop unless a condition holds. */
    public void breakUnless(Operand<I1> condition) {
        scope.breakUnless(condition.valueIn(builder));
    }

    /** Starts the next round, which ends the current block. */
    public void continueLoop() {
        scope.continueLoop();
    }

    /** Starts the next round if a condition holds. */
    public void continueIf(Operand<I1> condition) {
        scope.continueIf(condition.valueIn(builder));
    }
}
