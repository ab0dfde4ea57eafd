package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.internal.cfg.Dominators;
import io.llvmkit.ir.internal.cfg.FlowGraph;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The natural loops of a function, and how they nest. As in LLVM, a cycle that can be entered at two blocks is no loop.
 * Loops side by side are in reverse post-order. Once an edge has changed, every question throws, also to a {@link Loop}.
 */
public final class LoopInfo {
    /** The cached loops. */
    public static final Analysis<LoopInfo> ANALYSIS = Analysis.ofEdges("loops", LoopInfo::new);

    final BlockIds ids;
    final FlowGraph graph;

    /** The blocks in loops, as positions in reverse post-order, arranged so that those of each loop lie together. */
    final int[] members;

    private final @Nullable Loop[] innermost;
    private final List<Loop> outermost = new ArrayList<>();

    private LoopInfo(IrFunction function) {
        ids = new BlockIds(function, "loop nest");
        Dominators tree = DominatorTree.ANALYSIS.get(function).numbered();
        graph = tree.graph();
        innermost = new Loop[graph.nodeLimit()];
        members = new int[graph.reachableCount()];
        var pending = new IntArrayList();
        for (int position = graph.reachableCount() - 1; position >= 0; position--) {
            int header = tree.preOrder(position);
            for (int i = 0; i < graph.predecessorCount(header); i++) {
                if (tree.dominates(header, graph.predecessor(header, i))
                        && tree.isReachable(graph.predecessor(header, i))) {
                    pending.push(graph.predecessor(header, i));
                }
            }
            if (!pending.isEmpty()) {
                discover(new Loop(this, header), pending);
            }
        }
        arrange();
    }

    /** Returns the loops that are in no other. */
    public List<Loop> topLevelLoops() {
        ids.requireCurrent();
        return Collections.unmodifiableList(outermost);
    }

    /** Returns all loops, each straight before those inside it. */
    public List<Loop> preOrder() {
        return walk(true);
    }

    /** Returns all loops, each straight after those inside it. */
    public List<Loop> postOrder() {
        List<Loop> loops = walk(false);
        Collections.reverse(loops);
        return loops;
    }

    /** Returns the innermost loop that a block is in. */
    public Optional<Loop> loopOf(BasicBlock block) {
        return Optional.ofNullable(innermost[ids.idOf(block)]);
    }

    /** Returns how many loops a block is in. */
    public int depth(BasicBlock block) {
        Loop loop = innermost[ids.idOf(block)];
        return loop == null ? 0 : loop.depth;
    }

    /** Returns whether a block is the header of a loop. */
    public boolean isHeader(BasicBlock block) {
        Loop loop = innermost[ids.idOf(block)];
        return loop != null && loop.header == block.index();
    }

    @Nullable
    Loop innermost(int block) {
        return innermost[block];
    }

    int blockAt(int reversePostOrderIndex) {
        return graph.postOrder(graph.reachableCount() - 1 - reversePostOrderIndex);
    }

    /** Walks back from the latches. The loops inside are known already, and are each crossed in one step. */
    private void discover(Loop loop, IntArrayList pending) {
        innermost[loop.header] = loop;
        loop.size = 1;
        while (!pending.isEmpty()) {
            int block = pending.popInt();
            Loop inner = innermost[block];
            if (inner == null) {
                innermost[block] = loop;
                loop.size++;
            } else {
                inner = inner.outermostSoFar();
                if (inner.header == loop.header) {
                    continue;
                }
                inner.nestIn(loop);
                block = inner.header;
            }
            for (int i = 0; i < graph.predecessorCount(block); i++) {
                if (graph.isReachable(graph.predecessor(block, i))) {
                    pending.push(graph.predecessor(block, i));
                }
            }
        }
    }

    private void arrange() {
        int end = 0;
        for (int position = 0; position < members.length; position++) {
            Loop loop = innermost[blockAt(position)];
            if (loop == null) {
                continue;
            }
            if (loop.header == blockAt(position)) {
                Loop parent = loop.parent;
                if (parent == null) {
                    outermost.add(loop);
                    loop.start = end;
                    end += loop.size;
                } else {
                    parent.children.add(loop);
                    loop.depth = parent.depth + 1;
                    loop.start = parent.start + parent.placed;
                    parent.placed += loop.size;
                }
            }
            members[loop.start + loop.placed++] = position;
        }
    }

    private List<Loop> walk(boolean firstChildFirst) {
        ids.requireCurrent();
        List<Loop> loops = new ArrayList<>();
        Deque<Loop> pending = new ArrayDeque<>();
        for (List<Loop> next = outermost; ; next = loops.get(loops.size() - 1).children) {
            for (int i = 0; i < next.size(); i++) {
                pending.push(next.get(firstChildFirst ? next.size() - 1 - i : i));
            }
            if (pending.isEmpty()) {
                return loops;
            }
            loops.add(pending.pop());
        }
    }
}
