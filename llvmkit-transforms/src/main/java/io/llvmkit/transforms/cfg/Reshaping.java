package io.llvmkit.transforms.cfg;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BlockSet;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.CallBranchInst;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.IndirectBranchInst;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.IrBuilder;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.transforms.util.ControlFlow;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One round over a function: the blocks that are still to be looked at, and what the rules share. */
final class Reshaping {
    /**
     * Changing one edge takes time that grows with the phis and the switch at its ends. Rules that go edge by edge leave
     * wider ones alone, so that the pass stays linear.
     */
    static final int MAX_WIDTH = 256;

    /** Repairing SSA form may walk every block. This many such steps are allowed in all. */
    private static final int REPAIR_STEPS = 1 << 20;

    private static final int MAX_NEIGHBOURS = 8;

    final IrFunction function;
    final CfgEditor editor;
    private final Set<SimplifyCfg.Option> options;
    private final Deque<BasicBlock> queue;
    private final BlockSet queued;
    private final BlockSet loopHeaders;
    private int threadingsLeft;
    private int repairsLeft;

    Reshaping(IrFunction function, CfgEditor editor, Set<SimplifyCfg.Option> options) {
        this.function = function;
        this.editor = editor;
        this.options = options;
        queue = new ArrayDeque<>(ControlFlowGraph.ANALYSIS.get(function).reversePostOrder());
        queued = new BlockSet(function);
        loopHeaders = new BlockSet(function);
        for (BasicBlock block : queue) {
            queued.add(block);
            Terminator terminator = block.terminator();
            for (int i = terminator.successorCount() - 1; i >= 0; i--) {
                if (queued.contains(terminator.successor(i))) {
                    loopHeaders.add(terminator.successor(i));
                }
            }
        }
        threadingsLeft = 2 * queue.size();
        repairsLeft = REPAIR_STEPS / queue.size();
    }

    boolean has(SimplifyCfg.Option option) {
        return options.contains(option);
    }

    @Nullable
    BasicBlock next() {
        BasicBlock block = queue.poll();
        while (block != null && block.isErased()) {
            block = queue.poll();
        }
        if (block != null) {
            queued.remove(block);
        }
        return block;
    }

    void revisit(BasicBlock block) {
        if (queued.add(block)) {
            queue.add(block);
        }
    }

    /** Call this before a block loses edges. */
    void revisitSuccessors(BasicBlock block) {
        block.successors().forEach(this::revisit);
    }

    void revisitNeighbours(BasicBlock block) {
        revisitSuccessors(block);
        if (block.predecessorCount(MAX_NEIGHBOURS) < MAX_NEIGHBOURS) {
            block.predecessors().forEach(this::revisit);
        }
    }

    boolean isLoopHeader(BasicBlock block) {
        return loopHeaders.contains(block);
    }

    void markLoopHeader(BasicBlock block) {
        loopHeaders.add(block);
    }

    /** Counts one threading, unless there have been too many: around a cycle there need be no end to them. */
    boolean mayThread(boolean needsRepair) {
        return threadingsLeft-- > 0 && (!needsRepair || repairsLeft-- > 0);
    }

    /** Returns a builder in front of an instruction, with its location. */
    IrBuilder before(IrInstruction instruction) {
        IrBuilder builder = editor.builder(InsertionPoint.before(instruction));
        builder.setDebugLocation(instruction.debugLocation().orElse(null));
        return builder;
    }

    void jumpTo(Terminator terminator, BasicBlock target) {
        revisitSuccessors(terminator.block());
        ControlFlow.jumpTo(terminator, target, editor);
    }

    /** Erases a block without predecessors, or leaves it for the end of the round, which erases many at once. */
    boolean eraseOrphan(BasicBlock block) {
        for (BasicBlock successor : block.successors()) {
            if (hasWidePhis(successor)) {
                return true;
            }
        }
        revisitSuccessors(block);
        editor.replaceWithUnreachable(block.firstNonPhi().orElseThrow());
        for (PhiInst phi : block.phis()) {
            editor.replace(phi, editor.constants().poison(phi.type()));
        }
        editor.erase(block);
        return true;
    }

    static boolean hasWidePhis(BasicBlock block) {
        return block.instructions().first() instanceof PhiInst phi && phi.incomingCount() > MAX_WIDTH;
    }

    /** Returns whether the phis of a block have the same values for two of its predecessors. */
    static boolean phisAgree(BasicBlock block, BasicBlock first, BasicBlock second) {
        if (hasWidePhis(block)) {
            return false;
        }
        for (PhiInst phi : block.phis()) {
            if (!phi.valueFor(first).equals(phi.valueFor(second))) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the edges of a terminator can be led elsewhere. Those that go by address cannot. */
    static boolean canRetarget(Terminator terminator) {
        return !(terminator instanceof IndirectBranchInst || terminator instanceof CallBranchInst)
                && terminator.successorCount() <= MAX_WIDTH;
    }

    /** Returns where a block jumps unconditionally, or null. */
    static @Nullable BasicBlock jumpTarget(BasicBlock block) {
        return block.terminator() instanceof BranchInst branch && !branch.isConditional() ? branch.target() : null;
    }
}
