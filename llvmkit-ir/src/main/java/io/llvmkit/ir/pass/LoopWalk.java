package io.llvmkit.ir.pass;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.analysis.Loop;
import io.llvmkit.ir.analysis.LoopInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs loop passes on each loop that a function has at the start, inner ones first. Passes change edges, and may give a loop
 * another header, so a loop is followed by the blocks that were in it and in no inner one.
 */
final class LoopWalk {
    private final IrFunction function;
    private final List<BasicBlock> ownBlocks = new ArrayList<>();
    private final int depth;

    private LoopWalk(Loop loop) {
        function = loop.function();
        depth = loop.depth();
        ownBlocks.add(loop.header());
    }

    static void run(Step step, Visit visit) {
        LoopInfo nest = LoopInfo.ANALYSIS.get(visit.function());
        if (nest.topLevelLoops().isEmpty()) {
            return;
        }
        List<LoopWalk> walks = new ArrayList<>();
        Map<Loop, LoopWalk> byLoop = new HashMap<>();
        for (Loop loop : nest.postOrder()) {
            var walk = new LoopWalk(loop);
            walks.add(walk);
            byLoop.put(loop, walk);
        }
        for (BasicBlock block : visit.function().blocks()) {
            nest.loopOf(block).map(byLoop::get).ifPresent(walk -> walk.ownBlocks.add(block));
        }
        // One copy of the body serves all loops: one for each would take quadratic time.
        var undo = new Undo(visit.function());
        for (LoopWalk walk : walks) {
            step.runChildren(visit.into(walk, undo));
        }
    }

    /** Returns the loop as it is now, or null if it is a loop no more. */
    @Nullable
    Loop current() {
        LoopInfo nest = LoopInfo.ANALYSIS.get(function);
        for (BasicBlock block : ownBlocks) {
            if (!block.isErased() && nest.depth(block) == depth) {
                return nest.loopOf(block).orElseThrow();
            }
        }
        return null;
    }
}
