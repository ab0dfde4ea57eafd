package io.llvmkit.transforms.cfg;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallInst;
import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Speculation;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.DebugSalvage;
import io.llvmkit.transforms.util.Instructions;
import io.llvmkit.transforms.util.Merging;
import java.util.ArrayList;
import java.util.List;

/** Runs a few cheap instructions unconditionally, where that saves a branch. */
final class IfConversion {
    /** The most instructions and selects with which a choice is flattened, if its blocks then merge into one. */
    private static final int MAX_SPECULATED = 4;

    private static final int MAX_SELECTS = 3;

    /** A second condition may bring one instruction besides itself. */
    private static final int MAX_CONDITION_SIZE = 2;

    private IfConversion() {}

    /** Turns an if, with or without an else, into selects. */
    static boolean flatten(BranchInst branch, Reshaping work) {
        BasicBlock head = branch.block();
        BasicBlock join = joinAfter(branch.trueTarget(), head);
        if (!join.equals(joinAfter(branch.falseTarget(), head))) {
            return false;
        }
        BasicBlock ifTrue = branch.trueTarget().equals(join) ? head : branch.trueTarget();
        BasicBlock ifFalse = branch.falseTarget().equals(join) ? head : branch.falseTarget();
        if (join.equals(head) || ifTrue.equals(ifFalse) || Reshaping.hasWidePhis(join)) {
            return false;
        }
        boolean merges = join.predecessorCount(3) == 2;
        List<NonTerminator> speculated = new ArrayList<>();
        int limit = merges ? MAX_SPECULATED : 1;
        if ((!ifTrue.equals(head) && !collect(ifTrue, limit, speculated))
                || (!ifFalse.equals(head) && !collect(ifFalse, limit, speculated))) {
            return false;
        }
        List<PhiInst> differing = new ArrayList<>();
        for (PhiInst phi : join.phis()) {
            if (!phi.valueFor(ifTrue).equals(phi.valueFor(ifFalse))) {
                differing.add(phi);
                if (differing.size() > (merges ? MAX_SELECTS : 1) || !Instructions.fitsPhi(phi)) {
                    return false;
                }
            }
        }
        hoist(speculated, branch, work);
        BasicBlock kept = ifTrue.equals(head) ? ifFalse : ifTrue;
        IrBuilder builder = work.before(branch);
        for (PhiInst phi : differing) {
            Value chosen = builder.select(branch.condition(), phi.valueFor(ifTrue), phi.valueFor(ifFalse));
            work.editor.setIncomingValue(phi, kept, chosen);
        }
        for (BasicBlock arm : List.of(ifTrue, ifFalse)) {
            if (!arm.equals(head)) {
                forgetVariables(arm, kept, work);
            }
        }
        BasicBlock other = kept.equals(ifTrue) ? ifFalse : ifTrue;
        work.jumpTo(branch, kept);
        if (!other.equals(head)) {
            work.eraseOrphan(other);
        }
        return true;
    }

    /** Returns where an arm of a branch leads on to, or the block itself if it is not just an arm. */
    private static BasicBlock joinAfter(BasicBlock block, BasicBlock head) {
        BasicBlock target = Reshaping.jumpTarget(block);
        return target != null && ControlFlow.isOnlyEnteredFrom(block, head) ? target : block;
    }

    /** Turns two branches in a row, which share a target, into one on both conditions. */
    static boolean joinConditions(BranchInst first, Reshaping work) {
        return joinConditions(first, 0, work) || joinConditions(first, 1, work);
    }

    private static boolean joinConditions(BranchInst first, int edge, Reshaping work) {
        BasicBlock middle = first.successor(edge);
        BasicBlock shared = first.successor(1 - edge);
        List<NonTerminator> speculated = new ArrayList<>();
        if (!(middle.terminator() instanceof BranchInst second)
                || !second.isConditional()
                || second.trueTarget().equals(shared) == second.falseTarget().equals(shared)
                || !ControlFlow.isOnlyEnteredFrom(middle, first.block())
                || !collect(middle, MAX_CONDITION_SIZE, speculated)
                || !Reshaping.phisAgree(shared, first.block(), middle)) {
            return false;
        }
        hoist(speculated, first, work);
        forgetVariables(middle, middle, work);
        boolean isOr = second.trueTarget().equals(shared);
        IrBuilder builder = work.before(second);
        Value early = isOr == (edge == 1) ? first.condition() : inverse(first.condition(), builder);
        // Selects, since the second condition may be poison where the first decides.
        Value both = isOr
                ? builder.select(early, builder.bool(true), second.condition())
                : builder.select(early, second.condition(), builder.bool(false));
        work.editor.setOperand(second, 0, both);
        work.editor.setAttachment(second, AttachmentKind.PROF, null);
        work.jumpTo(first, middle);
        return true;
    }

    private static Value inverse(Value condition, IrBuilder builder) {
        return condition instanceof IntCompareInst compare
                ? builder.icmp(compare.predicate().inverse(), compare.left(), compare.right())
                : builder.not(condition);
    }

    /** Adds the instructions of a block to a list, if all are cheap and safe and the list stays within a limit. */
    private static boolean collect(BasicBlock block, int limit, List<NonTerminator> speculated) {
        for (IrInstruction instruction : block.instructions()) {
            if (instruction instanceof NonTerminator each) {
                if (speculated.size() >= limit || !isCheap(each) || !Speculation.isSafeToSpeculate(each)) {
                    return false;
                }
                speculated.add(each);
            }
        }
        return true;
    }

    private static boolean isCheap(NonTerminator instruction) {
        if (instruction instanceof CallInst call) {
            return call.intrinsic().isPresent() && !call.hasSideEffects() && Instructions.canDuplicate(call);
        }
        return !instruction.opcode().isIntegerDivision()
                && !instruction.is(Opcode.FDIV)
                && !instruction.is(Opcode.FREM);
    }

    private static void hoist(List<NonTerminator> instructions, BranchInst branch, Reshaping work) {
        for (NonTerminator instruction : instructions) {
            Merging.speculate(instruction, work.editor);
            work.editor.move(instruction, InsertionPoint.before(branch));
        }
    }

    /** What an emptied block assigned to variables now holds on some paths only, so their values become unknown. */
    private static void forgetVariables(BasicBlock emptied, BasicBlock kept, Reshaping work) {
        for (DebugRecord record : emptied.terminator().debugRecords()) {
            if (record.kind() == DebugRecordKind.LABEL) {
                work.editor.erase(record);
                continue;
            }
            if (record.kind() != DebugRecordKind.DECLARE) {
                DebugSalvage.mapValues(record, value -> work.editor.constants().poison(value.type()), work.editor);
            }
            work.editor.move(record, InsertionPoint.beforeTerminator(kept));
        }
    }
}
