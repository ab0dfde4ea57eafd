package io.llvmkit.ir;

import io.llvmkit.ir.spec.Opcode;

/** The ways out of the body of a {@linkplain FunctionBuilder#loop structured loop}. They work from nested loops too. */
public final class LoopScope {
    final Join next;
    final Join exit;
    private final FunctionBuilder builder;
    private boolean ended;

    LoopScope(FunctionBuilder builder, Join next, Join exit) {
        this.builder = builder;
        this.next = next;
        this.exit = exit;
    }

    /** Leaves the loop, which ends the current block. */
    public void breakLoop() {
        jump(exit);
    }

    /** Leaves the loop if a condition holds. */
    public void breakIf(Value condition) {
        jumpIf(condition, true, exit);
    }

    /** Leaves the loop unless a condition holds. */
    public void breakUnless(Value condition) {
        jumpIf(condition, false, exit);
    }

    /** Starts the next round, which ends the current block. */
    public void continueLoop() {
        jump(next);
    }

    /** Starts the next round if a condition holds. */
    public void continueIf(Value condition) {
        jumpIf(condition, true, next);
    }

    void end() {
        ended = true;
    }

    private void jump(Join join) {
        requireInside();
        builder.emitter.requirePlace(Opcode.BR);
        builder.br(join.target());
    }

    private void jumpIf(Value condition, boolean expected, Join join) {
        requireInside();
        builder.requireBranchOn(condition);
        BasicBlock away = join.target();
        BasicBlock rest = builder.addBlock("loop.body");
        builder.condBr(condition, expected ? away : rest, expected ? rest : away);
        builder.goOnIn(rest);
    }

    private void requireInside() {
        if (ended) {
            throw Refusals.of("loop-ended", "the body of this loop has been built, so nothing more can leave it");
        }
    }
}
