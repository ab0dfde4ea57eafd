package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BranchInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.SwitchInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.internal.cfg.FlowGraph;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A natural loop: a header, and the blocks that it dominates and that lead back to it. Lists are snapshots without
 * duplicates. Once an edge of the function has changed every question throws, so take what you need first, and find the loop
 * again through {@link LoopInfo#ANALYSIS}.
 */
public final class Loop {
    final int header;
    final List<Loop> children = new ArrayList<>();

    @Nullable
    Loop parent;

    int depth = 1;

    // Its blocks are `size` of the nest's members, from `start` on.
    int start;
    int size;
    int placed;

    private final LoopInfo nest;
    private final BlockIds ids;
    private final FlowGraph graph;

    /** A loop around this one, as far out as was known when it was last asked for. */
    private @Nullable Loop shortcut;

    Loop(LoopInfo nest, int header) {
        this.nest = nest;
        this.ids = nest.ids;
        this.graph = nest.graph;
        this.header = header;
    }

    /** Returns the function. */
    public IrFunction function() {
        return ids.function;
    }

    /** Returns the one block at which the loop is entered. */
    public BasicBlock header() {
        return ids.block(header);
    }

    /** Returns the loop straight around this one. */
    public Optional<Loop> parent() {
        ids.requireCurrent();
        return Optional.ofNullable(parent);
    }

    /** Returns the loops straight inside this one. */
    public List<Loop> children() {
        ids.requireCurrent();
        return Collections.unmodifiableList(children);
    }

    /** Returns 1 for a loop that is in no other, 2 for one inside that, and so on. */
    public int depth() {
        ids.requireCurrent();
        return depth;
    }

    /** Returns the blocks, those of inner loops too, in reverse post-order. The header is first. */
    public List<BasicBlock> blocks() {
        return ids.blocks(IntArrayList.wrap(blockIds()));
    }

    /** Returns how many blocks there are, in constant time. */
    public int blockCount() {
        ids.requireCurrent();
        return size;
    }

    /** Returns whether a block is in this loop or one inside it, in constant time. */
    public boolean contains(BasicBlock block) {
        return contains(ids.idOf(block));
    }

    /** Returns whether a loop is this one or lies inside it. */
    public boolean contains(Loop other) {
        return contains(other.header());
    }

    /** Returns whether a value is anything but an instruction in this loop. */
    public boolean isInvariant(Value value) {
        ids.requireCurrent();
        return !(value instanceof IrInstruction instruction && contains(instruction.block()));
    }

    /** Returns the blocks in the loop that branch to the header. */
    public List<BasicBlock> latches() {
        return headerPredecessors(true);
    }

    /** Returns the latch, if there is just one. */
    public Optional<BasicBlock> latch() {
        return only(latches());
    }

    /** Returns the blocks outside the loop that branch to the header. */
    public List<BasicBlock> enteringBlocks() {
        return headerPredecessors(false);
    }

    /** Returns the block where code can be hoisted to: the only one that enters the loop, if it leads nowhere else. */
    public Optional<BasicBlock> preheader() {
        return only(enteringBlocks())
                .filter(block -> block.successorCount() == 1
                        && (block.terminator() instanceof BranchInst || block.terminator() instanceof SwitchInst));
    }

    /** Returns whether a block is in the loop and has a successor outside it. */
    public boolean isExiting(BasicBlock block) {
        int id = ids.idOf(block);
        for (int i = 0; contains(id) && i < graph.successorCount(id); i++) {
            if (!contains(graph.successor(id, i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the blocks in the loop that have a successor outside it. */
    public List<BasicBlock> exitingBlocks() {
        List<BasicBlock> exiting = new ArrayList<>(blocks());
        exiting.removeIf(block -> !isExiting(block));
        return exiting;
    }

    /** Returns the blocks outside the loop that have a predecessor in it. */
    public List<BasicBlock> exitBlocks() {
        var exits = new IntArrayList();
        var seen = new IntOpenHashSet();
        for (int block : blockIds()) {
            for (int i = 0; i < graph.successorCount(block); i++) {
                int next = graph.successor(block, i);
                if (!contains(next) && seen.add(next)) {
                    exits.add(next);
                }
            }
        }
        return ids.blocks(exits);
    }

    /** Returns whether only blocks of the loop lead to its exit blocks. */
    public boolean hasDedicatedExits() {
        for (BasicBlock exit : exitBlocks()) {
            for (int i = 0; i < graph.predecessorCount(exit.index()); i++) {
                if (!contains(graph.predecessor(exit.index(), i))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns whether the loop has a preheader, one latch and dedicated exits. */
    public boolean isSimplified() {
        return preheader().isPresent() && latch().isPresent() && hasDedicatedExits();
    }

    @Override
    public String toString() {
        return ids.isCurrent() ? "loop at " + header() : "stale loop";
    }

    void nestIn(Loop outer) {
        parent = outer;
        shortcut = outer;
        outer.size += size;
    }

    Loop outermostSoFar() {
        Loop loop = this;
        for (Loop next = shortcut; next != null; next = loop.shortcut) {
            if (next.shortcut != null) {
                loop.shortcut = next.shortcut;
            }
            loop = next;
        }
        return loop;
    }

    private boolean contains(int block) {
        Loop inner = nest.innermost(block);
        return inner != null && inner.start >= start && inner.start < start + size;
    }

    private int[] blockIds() {
        int[] blocks = Arrays.copyOfRange(nest.members, start, start + size);
        Arrays.sort(blocks);
        for (int i = 0; i < size; i++) {
            blocks[i] = nest.blockAt(blocks[i]);
        }
        return blocks;
    }

    private List<BasicBlock> headerPredecessors(boolean inside) {
        var found = new IntArrayList(2);
        for (int i = 0; i < graph.predecessorCount(header); i++) {
            int from = graph.predecessor(header, i);
            if (contains(from) == inside && (found.isEmpty() || found.topInt() != from)) {
                found.add(from);
            }
        }
        return ids.blocks(found);
    }

    private static Optional<BasicBlock> only(List<BasicBlock> blocks) {
        return blocks.size() == 1 ? Optional.of(blocks.get(0)) : Optional.empty();
    }
}
