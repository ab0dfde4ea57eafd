package io.llvmkit.transforms.inline;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.InlineAsm;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LandingPadInst;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.ResumeInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.InstructionFlag;
import java.util.ArrayList;
import java.util.List;

/** Leads the exceptions that leave an inlined body to the handler of the invoke that it replaces. */
final class Unwinding {
    private final InvokeInst invoke;
    private final BasicBlock handler;
    private final CfgEditor editor;

    Unwinding(InvokeInst invoke, CfgEditor editor) {
        this.invoke = invoke;
        this.handler = invoke.unwindTarget();
        this.editor = editor;
    }

    /** Redirects the blocks of the body, and replaces those of its calls that become invokes in the list. */
    void redirect(List<BasicBlock> blocks, List<CallSite> calls) {
        List<ResumeInst> resumes = new ArrayList<>();
        for (BasicBlock block : blocks) {
            if (block.firstNonPhi().orElseThrow() instanceof LandingPadInst inner) {
                alsoCatchForHandler(inner);
            }
            if (block.terminator() instanceof ResumeInst resume) {
                resumes.add(resume);
            }
        }
        if (!resumes.isEmpty()) {
            resumeInHandler(resumes);
        }
        List<PhiInst> phis = handler.phis();
        List<Value> values = new ArrayList<>();
        phis.forEach(phi -> values.add(phi.valueFor(invoke.block())));
        // Backwards, so that each split moves only the instructions up to the one before.
        for (int i = calls.size() - 1; i >= 0; i--) {
            if (calls.get(i) instanceof CallInst call
                    && call.mayThrow()
                    && !(call.callee() instanceof InlineAsm assembly && !assembly.has(InlineAsm.Flag.UNWIND))) {
                if (!call.block().successors().contains(handler)) {
                    for (int index = 0; index < phis.size(); index++) {
                        editor.addIncoming(phis.get(index), values.get(index), call.block());
                    }
                }
                calls.set(i, editor.replaceWithInvoke(call, handler, ""));
            }
        }
    }

    /** The two frames are now one, so the unwinder must stop here for all that the handler wants too. */
    private void alsoCatchForHandler(LandingPadInst inner) {
        LandingPadInst outer = (LandingPadInst) handler.firstNonPhi().orElseThrow();
        for (Constant clause : outer.clauses()) {
            if (!inner.clauses().contains(clause)) {
                editor.addClause(inner, clause);
            }
        }
        if (outer.isCleanup()) {
            editor.setFlag(inner, InstructionFlag.CLEANUP, true);
        }
    }

    /** Makes each resume jump to just after the handler's landing pad, with its exception in place of the pad's. */
    private void resumeInHandler(List<ResumeInst> resumes) {
        IrInstruction pad = handler.firstNonPhi().orElseThrow();
        BasicBlock body = editor.splitBlock(InsertionPoint.after(pad), "");
        List<IrInstruction> outer = new ArrayList<>(handler.phis());
        outer.add(pad);
        List<PhiInst> inner = new ArrayList<>();
        IrBuilder builder = editor.builder(InsertionPoint.atStart(body));
        for (IrInstruction value : outer) {
            PhiInst phi = builder.phi(value.type());
            editor.replaceAllUses(value, phi);
            editor.addIncoming(phi, value, handler);
            inner.add(phi);
        }
        for (ResumeInst resume : resumes) {
            for (int i = 0; i < outer.size(); i++) {
                Value value = outer.get(i) instanceof PhiInst phi ? phi.valueFor(invoke.block()) : resume.exception();
                editor.addIncoming(inner.get(i), value, resume.block());
            }
            editor.replaceWithBranch(resume, body);
        }
    }
}
