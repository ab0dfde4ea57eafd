package io.llvmkit.transforms.util;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import org.jspecify.annotations.Nullable;

/** Small changes to control flow that several passes make. */
public final class ControlFlow {
    private ControlFlow() {}

    /** Erases the blocks that cannot be reached, resolves the phis that this leaves one value, and returns whether any went. */
    public static boolean eraseUnreachableBlocks(IrFunction function, CfgEditor editor) {
        if (editor.eraseUnreachableBlocks(function) == 0) {
            return false;
        }
        for (BasicBlock block : function.blocks()) {
            resolveTrivialPhis(block, editor);
        }
        return true;
    }

    /** Appends to each block that can be reached the blocks that only its jump leads to. */
    public static void mergeChains(IrFunction function, CfgEditor editor) {
        for (BasicBlock block : ControlFlowGraph.ANALYSIS.get(function).reversePostOrder()) {
            boolean merged = !block.isErased();
            while (merged) {
                merged = absorbSuccessor(block, editor);
            }
        }
    }

    /** Appends to a block the one that only its jump leads to, and returns whether there was such a one. */
    public static boolean absorbSuccessor(BasicBlock block, CfgEditor editor) {
        if (block.terminator() instanceof BranchInst jump
                && !jump.isConditional()
                && isOnlyEnteredFrom(jump.target(), block)
                && !startsConvergence(jump.target())) {
            editor.mergeIntoPredecessor(jump.target());
            return true;
        }
        return false;
    }

    /** Returns whether a block has a call that no other convergent call of its block may precede. */
    private static boolean startsConvergence(BasicBlock block) {
        for (CallSite call : block.calls()) {
            if (call.intrinsicName().equals("llvm.experimental.convergence.loop")) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a block is entered by just one edge, from another block, and never by its address. */
    public static boolean isOnlyEnteredFrom(BasicBlock block, BasicBlock predecessor) {
        return predecessor.equals(block.singlePredecessor().orElse(null))
                && !block.equals(predecessor)
                && !block.hasAddressTaken();
    }

    /** Replaces each phi of a block that has only one value besides itself, and returns whether there was any. */
    public static boolean resolveTrivialPhis(BasicBlock block, BodyEditor editor) {
        boolean changed = false;
        for (PhiInst phi : block.phis()) {
            Value only = onlyValue(phi);
            if (only != null) {
                editor.replace(phi, only);
                changed = true;
            }
        }
        return changed;
    }

    /** Returns the one value that a phi has besides itself, poison if it has none, or null if it has several. */
    public static @Nullable Value onlyValue(PhiInst phi) {
        Value only = null;
        for (int i = 0, count = phi.incomingCount(); i < count; i++) {
            Value value = phi.incomingValue(i);
            if (!value.equals(only) && !value.equals(phi)) {
                if (only != null) {
                    return null;
                }
                only = value;
            }
        }
        // Only code that cannot be reached gets all its values from its own block.
        return only == null
                        || (only instanceof IrInstruction source
                                && source.block().equals(phi.block()))
                ? phi.module().constants().poison(phi.type())
                : only;
    }

    /** Returns where a branch or a switch goes if its condition is a constant, or null for another terminator or value. */
    public static @Nullable BasicBlock targetFor(Terminator terminator, Value condition) {
        if (!(condition instanceof IntConstant constant)) {
            return null;
        }
        if (terminator instanceof BranchInst branch && branch.isConditional()) {
            return constant.isZero() ? branch.falseTarget() : branch.trueTarget();
        }
        return terminator instanceof SwitchInst choice ? choice.targetFor(constant) : null;
    }

    /** Returns the condition of a conditional branch or a switch, or null for any other instruction. */
    public static @Nullable Value conditionOf(IrInstruction instruction) {
        if (instruction instanceof BranchInst branch) {
            return branch.isConditional() ? branch.condition() : null;
        }
        return instruction instanceof SwitchInst choice ? choice.condition() : null;
    }

    /** Makes a branch or a switch that can only go one way a jump, and returns whether it did. */
    public static boolean foldTerminator(BasicBlock block, CfgEditor editor) {
        Terminator terminator = block.terminator();
        Value condition = conditionOf(terminator);
        if (condition == null) {
            return false;
        }
        BasicBlock target = targetFor(terminator, condition);
        if (target == null) {
            target = terminator.successor(0);
            for (int i = terminator.successorCount() - 1; i > 0; i--) {
                if (!terminator.successor(i).equals(target)) {
                    return false;
                }
            }
        }
        jumpTo(terminator, target, editor);
        return true;
    }

    /** Replaces a branch or a switch with a jump, and erases its condition if nothing else needs that. */
    public static void jumpTo(Terminator terminator, BasicBlock target, CfgEditor editor) {
        Value condition = conditionOf(terminator);
        editor.replaceWithBranch(terminator, target);
        if (condition != null) {
            DeadCode.eraseIfDead(condition, editor);
        }
    }
}
