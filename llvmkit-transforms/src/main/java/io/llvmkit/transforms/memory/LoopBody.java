package io.llvmkit.transforms.memory;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.analysis.Loop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the instructions of a loop do to memory, and which of them are sure to run once it is entered. */
final class LoopBody {
    /** A loop with more accesses is taken to read and write everything. */
    private static final int MAX_ACCESSES = 256;

    /** With more exits and latches only the header is sure to run. */
    private static final int MAX_ENDS = 16;

    final Loop loop;

    /** The blocks, each after those that dominate it. */
    final List<BasicBlock> blocks;

    private final List<Access> accesses = new ArrayList<>();
    private final DominatorTree tree;
    private final List<BasicBlock> ends = new ArrayList<>();
    private @Nullable IrInstruction firstStopInHeader;
    private boolean mayStop;
    private boolean hasInnerCycle;

    LoopBody(Loop loop) {
        this.loop = loop;
        this.tree = DominatorTree.ANALYSIS.get(loop.function());
        ControlFlowGraph graph = ControlFlowGraph.ANALYSIS.get(loop.function());
        this.blocks = new ArrayList<>(loop.blocks());
        blocks.sort(Comparator.comparingInt(graph::reversePostOrderIndex));
        for (BasicBlock block : blocks) {
            for (Access access : Access.allOf(block)) {
                accesses.add(access);
                if (access.mayStop && !mayStop) {
                    mayStop = true;
                    firstStopInHeader = block.equals(loop.header()) ? access.instruction : null;
                }
            }
            boolean isEnd = false;
            for (BasicBlock next : block.successors()) {
                if (next.equals(loop.header()) || !loop.contains(next)) {
                    isEnd = true;
                } else {
                    hasInnerCycle |= graph.reversePostOrderIndex(next) <= graph.reversePostOrderIndex(block);
                }
            }
            if (isEnd) {
                ends.add(block);
            }
        }
    }

    /** Returns whether an instruction of the loop may throw, or never finish. */
    boolean mayStop() {
        return mayStop;
    }

    /** Returns the accesses that are still in the loop, or an empty list if there are too many. */
    List<Access> accesses() {
        return accesses.size() > MAX_ACCESSES
                ? List.of()
                : accesses.stream().filter(this::isInside).toList();
    }

    /** Returns whether no access that is still in the loop passes a test. */
    boolean hasNo(Predicate<Access> test) {
        if (accesses.size() > MAX_ACCESSES) {
            return false;
        }
        for (Access access : accesses) {
            if (test.test(access) && isInside(access)) {
                return false;
            }
        }
        return true;
    }

    private boolean isInside(Access access) {
        return loop.contains(access.instruction.block());
    }

    /** Returns whether an instruction runs in the first round. */
    boolean isSureToRun(IrInstruction instruction) {
        BasicBlock block = instruction.block();
        if (block.equals(loop.header())) {
            return firstStopInHeader == null || instruction.comesBefore(firstStopInHeader);
        }
        return !mayStop
                && !hasInnerCycle
                && ends.size() <= MAX_ENDS
                && ends.stream().allMatch(end -> tree.dominates(block, end));
    }
}
