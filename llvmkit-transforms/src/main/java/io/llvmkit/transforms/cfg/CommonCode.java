package io.llvmkit.transforms.cfg;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.InlineAsm;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.DeadCode;
import io.llvmkit.transforms.util.Instructions;
import io.llvmkit.transforms.util.Merging;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves what both arms of a branch start with above it, and what all ways into a block end with into that block. */
final class CommonCode {
    private static final int MAX_PREDECESSORS = 32;

    private CommonCode() {}

    static boolean hoist(BranchInst branch, Reshaping work) {
        if (work.has(SimplifyCfg.Option.HOIST_COMMON_INSTS)
                && ControlFlow.isOnlyEnteredFrom(branch.trueTarget(), branch.block())
                && ControlFlow.isOnlyEnteredFrom(branch.falseTarget(), branch.block())
                && branch.trueTarget().instructions().first() instanceof NonTerminator kept
                && branch.falseTarget().instructions().first() instanceof NonTerminator gone
                && Instructions.areIdentical(kept, gone)
                && canMerge(kept)) {
            Merging.combine(kept, gone, work.editor);
            work.editor.move(kept, InsertionPoint.before(branch));
            work.editor.replace(gone, kept);
            work.revisitSuccessors(branch.block());
            return true;
        }
        return false;
    }

    /** Sinks one instruction from each predecessor. They may differ in one operand, which becomes a phi. */
    static boolean sink(BasicBlock block, Reshaping work) {
        int edges = work.has(SimplifyCfg.Option.SINK_COMMON_INSTS) ? block.predecessorCount(MAX_PREDECESSORS) : 0;
        if (edges < 2 || edges == MAX_PREDECESSORS || work.isLoopHeader(block)) {
            return false;
        }
        List<NonTerminator> row = new ArrayList<>();
        for (BasicBlock predecessor : block.predecessors()) {
            if (Reshaping.jumpTarget(predecessor) == null
                    || predecessor.equals(block)
                    || !(predecessor.terminator().previous().orElse(null) instanceof NonTerminator last)
                    || !Instructions.isSameOperation(row.isEmpty() ? last : row.get(0), last)) {
                return false;
            }
            row.add(last);
        }
        NonTerminator model = row.get(0);
        PhiInst result = model.hasOneUse() && model.users().get(0) instanceof PhiInst phi ? phi : null;
        int varying = varyingOperand(row, block);
        if (!canMerge(model) || varying < -1 || !row.stream().allMatch(each -> onlyFeeds(each, result, block))) {
            return false;
        }
        CfgEditor editor = work.editor;
        NonTerminator sunk = editor.copy(model, block.firstInsertionPoint());
        if (varying >= 0) {
            PhiInst phi = editor.builder(InsertionPoint.atStart(block))
                    .phi(model.operand(varying).type());
            row.forEach(each -> editor.addIncoming(phi, each.operand(varying), each.block()));
            editor.setOperand(sunk, varying, phi);
        }
        if (result != null) {
            editor.replace(result, sunk);
        }
        for (NonTerminator each : row) {
            Merging.combine(sunk, each, editor);
            work.revisit(each.block());
            DeadCode.erase(each, editor);
        }
        return true;
    }

    private static boolean canMerge(NonTerminator instruction) {
        return Instructions.canDuplicate(instruction)
                && !(instruction instanceof CallInst call
                        && (call.hasFunctionAttribute(AttributeKind.NOMERGE)
                                || call.hasFunctionAttribute(AttributeKind.RETURNS_TWICE)
                                || !call.bundles().isEmpty()
                                || call.callee() instanceof InlineAsm));
    }

    private static boolean onlyFeeds(NonTerminator instruction, @Nullable PhiInst phi, BasicBlock block) {
        return phi == null
                ? !instruction.isUsed()
                : instruction.hasOneUse()
                        && phi.block().equals(block)
                        && phi.valueFor(instruction.block()).equals(instruction);
    }

    /** Returns the one operand in which instructions differ, -1 if there is none, or -2 if no phi can make up for them. */
    private static int varyingOperand(List<NonTerminator> row, BasicBlock block) {
        int varying = -1;
        for (int i = 0; i < row.get(0).operandCount(); i++) {
            Value operand = row.get(0).operand(i);
            boolean differs = false;
            boolean canVary = varying < 0;
            for (NonTerminator each : row) {
                differs |= !each.operand(i).equals(operand);
                canVary &= canVary(each, i);
            }
            if (differs ? !canVary : Instructions.isIn(block, operand)) {
                return -2;
            }
            varying = differs ? i : varying;
        }
        return varying;
    }

    private static boolean canVary(NonTerminator instruction, int index) {
        Value operand = instruction.operand(index);
        if (!Instructions.fitsPhi(operand) || operand instanceof AllocaInst) {
            return false;
        }
        if (instruction instanceof CallInst call) {
            return index > 0 && call.intrinsic().isEmpty();
        }
        // The index of a field must be a constant, and a constant divisor is far cheaper than any other.
        return !(operand instanceof Constant)
                || !(instruction instanceof GetElementPtrInst
                        || instruction.opcode().isIntegerDivision());
    }
}
