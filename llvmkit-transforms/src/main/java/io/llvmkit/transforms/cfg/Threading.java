package io.llvmkit.transforms.cfg;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantFolding;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.Mapping;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.value.ValueTracking;
import io.llvmkit.transforms.util.ControlFlow;
import io.llvmkit.transforms.util.Copies;
import io.llvmkit.transforms.util.DeadCode;
import io.llvmkit.transforms.util.Instructions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes the way of a branch that is known beforehand: always, or when its block is entered from certain others. */
final class Threading {
    /** How many blocks back a deciding branch is looked for. */
    private static final int MAX_DISTANCE = 4;

    /** The most instructions that a block may have, besides phis and its terminator, to be copied. */
    private static final int MAX_COPIED = 5;

    private static final int MAX_PREDECESSORS = 64;

    private Threading() {}

    static boolean foldKnownBranch(Terminator terminator, Reshaping work) {
        Value condition = terminator.operand(0);
        BasicBlock block = terminator.block();
        BasicBlock predecessor = block.singlePredecessor().orElse(null);
        Value known = predecessor == null ? condition : valueOnEdge(condition, predecessor, block, true);
        BasicBlock target = known instanceof Constant constant && constant.isUndefOrPoison()
                ? terminator.successor(terminator instanceof BranchInst ? 1 : 0)
                : ControlFlow.targetFor(terminator, known);
        if (target == null
                && terminator instanceof BranchInst branch
                && branch.trueTarget().equals(branch.falseTarget())) {
            target = branch.trueTarget();
        }
        if (target != null) {
            work.jumpTo(terminator, target);
        }
        return target != null;
    }

    /** Returns the constant that the branches before an edge show a value to be, or else the value. */
    private static Value valueOnEdge(Value value, BasicBlock source, BasicBlock target, boolean mayInfer) {
        BasicBlock from = source;
        BasicBlock to = target;
        for (int step = 0; step < MAX_DISTANCE && from != null && value instanceof LocalValue; step++) {
            if (from.terminator() instanceof BranchInst branch
                    && branch.isConditional()
                    && !branch.trueTarget().equals(branch.falseTarget())) {
                boolean holds = branch.trueTarget().equals(to);
                Optional<Boolean> result = branch.condition().equals(value)
                        ? Optional.of(holds)
                        : mayInfer ? implied(branch.condition(), holds, value) : Optional.empty();
                if (result.isPresent()) {
                    return value.module().constants().bool(result.get());
                }
            }
            to = from;
            from = from.singlePredecessor().orElse(null);
        }
        return value;
    }

    private static Optional<Boolean> implied(Value premise, boolean holds, Value goal) {
        return premise instanceof IntCompareInst first
                        && goal instanceof IntCompareInst second
                        && first.left().equals(second.left())
                ? ValueTracking.of(second.function()).implied(first, holds, second)
                : Optional.empty();
    }

    /** Gives the predecessors that decide where a small block goes a copy of it, which goes straight there. */
    static boolean thread(BasicBlock block, Reshaping work) {
        Terminator terminator = block.terminator();
        int edges = block.predecessorCount(MAX_PREDECESSORS);
        if (edges < 2 || edges == MAX_PREDECESSORS || work.isLoopHeader(block) || !Reshaping.canRetarget(terminator)) {
            return false;
        }
        List<IrInstruction> content = Copies.contentOf(block, MAX_COPIED);
        if (content == null) {
            return false;
        }
        BasicBlock target = null;
        Set<BasicBlock> deciding = new LinkedHashSet<>();
        for (BasicBlock predecessor : block.predecessors()) {
            BasicBlock way = ControlFlow.targetFor(terminator, conditionFrom(predecessor, block));
            if (way != null
                    && (target == null ? canThreadTo(way, block, work) : way.equals(target))
                    && Reshaping.canRetarget(predecessor.terminator())) {
                target = way;
                deciding.add(predecessor);
            }
        }
        if (target == null || feedsItself(block)) {
            return false;
        }
        List<IrInstruction> escaping = new ArrayList<>(content);
        escaping.removeIf(
                each -> each.uses().stream().allMatch(use -> use.block().equals(block)));
        if (!work.mayThread(!escaping.isEmpty())) {
            return false;
        }
        copyOnto(work.editor.splitPredecessors(block, deciding, ""), block, content, target, work);
        ControlFlow.resolveTrivialPhis(block, work.editor);
        work.revisit(block);
        return true;
    }

    /** A value from an earlier run of the block would be mistaken for that of this run. */
    private static boolean feedsItself(BasicBlock block) {
        for (PhiInst phi : block.phis()) {
            for (Value incoming : phi.operands()) {
                if (Instructions.isIn(block, incoming)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean canThreadTo(BasicBlock target, BasicBlock block, Reshaping work) {
        return !target.equals(block)
                && !Reshaping.hasWidePhis(target)
                && !(work.isLoopHeader(target) && work.has(SimplifyCfg.Option.KEEP_LOOPS));
    }

    private static Value conditionFrom(BasicBlock predecessor, BasicBlock block) {
        Value condition = block.terminator().operand(0);
        if (!Instructions.isIn(block, condition)) {
            return valueOnEdge(condition, predecessor, block, false);
        }
        if (condition instanceof PhiInst phi) {
            return valueOnEdge(phi.valueFor(predecessor), predecessor, block, false);
        }
        if (condition instanceof IntCompareInst compare
                && compare.left() instanceof PhiInst phi
                && Instructions.isIn(block, phi)
                && phi.valueFor(predecessor) instanceof Constant left
                && compare.right() instanceof Constant right) {
            Optional<Constant> result = ConstantFolding.basic(phi.module()).compare(compare.predicate(), left, right);
            return result.isPresent() ? result.get() : condition;
        }
        return condition;
    }

    /** Makes a block that only jumps to {@code block} do its work instead, and go on to a target. */
    private static void copyOnto(
            BasicBlock edge, BasicBlock block, List<IrInstruction> content, BasicBlock target, Reshaping work) {
        CfgEditor editor = work.editor;
        var mapping = new Mapping();
        Copies.appendBody(block, edge, mapping, editor);
        for (PhiInst phi : target.phis()) {
            editor.addIncoming(phi, mapping.get(phi.valueFor(block)), edge);
        }
        editor.setSuccessor(edge.terminator(), 0, target);
        Copies.repairUses(content, edge, mapping, editor);
        for (IrInstruction copy : edge.instructions().reversed().toList()) {
            DeadCode.eraseIfDead(copy, editor);
        }
        work.revisit(edge);
        work.revisitNeighbours(edge);
    }
}
