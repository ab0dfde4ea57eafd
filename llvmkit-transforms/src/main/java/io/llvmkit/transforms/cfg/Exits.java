package io.llvmkit.transforms.cfg;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.CleanupReturnInst;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.ResumeInst;
import io.llvmkit.ir.ReturnInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.transforms.util.Exceptions;
import io.llvmkit.transforms.util.Instructions;
import io.llvmkit.transforms.util.Merging;
import java.util.ArrayList;
import java.util.List;

/** Gives a function one {@code ret} and one {@code resume}, and removes the cleanups that only go on unwinding. */
final class Exits {
    /** An empty cleanup holds at most this many lifetime markers. */
    private static final int MAX_MARKERS = 64;

    private Exits() {}

    static void unify(IrFunction function, CfgEditor editor) {
        List<Terminator> returns = new ArrayList<>();
        List<Terminator> resumes = new ArrayList<>();
        for (BasicBlock block : function.blocks()) {
            Terminator exit = block.terminator();
            if (exit instanceof ResumeInst) {
                resumes.add(exit);
            } else if (exit instanceof ReturnInst
                    && exit.previous().filter(Instructions::mustPrecedeReturn).isEmpty()
                    && (exit.operandCount() == 0 || Instructions.fitsPhi(exit.operand(0)))) {
                returns.add(exit);
            }
        }
        unify(returns, "common.ret", editor);
        unify(resumes, "common.resume", editor);
    }

    private static void unify(List<Terminator> exits, String name, CfgEditor editor) {
        if (exits.size() < 2) {
            return;
        }
        Terminator last = exits.get(exits.size() - 1);
        BasicBlock common = editor.addBlockAfter(last.block(), name);
        Terminator only = editor.copy(last, common);
        PhiInst phi = last.operandCount() == 0
                ? null
                : editor.builder(InsertionPoint.atStart(common))
                        .phi(last.operand(0).type());
        for (Terminator exit : exits) {
            BasicBlock block = exit.block();
            MetadataNode location = exit.debugLocation().orElse(null);
            Merging.combine(only, exit, editor);
            if (phi != null) {
                editor.addIncoming(phi, exit.operand(0), block);
            }
            editor.erase(exit);
            editor.setDebugLocation(editor.builder(InsertionPoint.atEnd(block)).br(common), location);
        }
        if (phi != null) {
            editor.setOperand(only, 0, phi);
        }
    }

    /** Makes calls of the invokes that unwind to a block, if that does no more than unwind to the caller. */
    static boolean dropEmptyCleanup(BasicBlock block, Reshaping work) {
        IrInstruction pad = block.isExceptionPad() ? block.firstNonPhi().orElseThrow() : null;
        boolean isCleanup =
                pad instanceof LandingPadInst ? pad.operandCount() == 0 : pad != null && pad.is(Opcode.CLEANUPPAD);
        return pad != null && isCleanup && onlyPassesOn(pad) && stopUnwindingTo(block, work);
    }

    private static boolean onlyPassesOn(IrInstruction pad) {
        Value exception = pad;
        IrInstruction at = pad.next().orElseThrow();
        for (int step = 0; step < MAX_MARKERS; step++) {
            if (at instanceof BranchInst branch && !branch.isConditional() && !Reshaping.hasWidePhis(branch.target())) {
                Value before = exception;
                for (PhiInst phi : branch.target().phis()) {
                    exception = phi.valueFor(branch.block()).equals(before) ? phi : exception;
                }
                at = branch.target().firstNonPhi().orElseThrow();
            } else if (Instructions.isLifetimeMarker(at) && at instanceof CallInst) {
                at = at.next().orElseThrow();
            } else {
                return (at instanceof ResumeInst
                                || (at instanceof CleanupReturnInst leave && leave.successorCount() == 0))
                        && at.operand(0).equals(exception);
            }
        }
        return false;
    }

    static boolean stopUnwindingTo(BasicBlock pad, Reshaping work) {
        boolean changed = false;
        for (BasicBlock predecessor : pad.predecessors()) {
            if (predecessor.terminator() instanceof InvokeInst invoke && !Exceptions.areAsynchronous(work.function)) {
                work.editor.replaceWithCall(invoke);
                work.revisit(predecessor);
                work.revisit(pad);
                changed = true;
            }
        }
        return changed;
    }
}
