package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.InvokeInst;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.internal.cfg.Dominators;
import io.llvmkit.ir.internal.cfg.ImmediateDominators;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.LlvmkitException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which blocks of a function lie on every path from its entry to another. A block dominates itself. As in LLVM, everything
 * dominates a block that cannot be reached, and such a block dominates none that can.
 *
 * <p>The tree stays good while instructions change. Once a block or an edge has, every question throws an {@link
 * LlvmkitException}, as does one about a part of another function. A {@link DominatorUpdater} keeps it good. Many threads may ask at once.
 */
public final class DominatorTree {
    /** The cached tree. */
    public static final Analysis<DominatorTree> ANALYSIS = Analysis.ofEdges("domtree", DominatorTree::withNumbers);

    static final String RESULT = "dominator tree";

    BlockIds ids;

    /** The immediate dominators as they were found before the numbers; null for a lone block, which has none. */
    private final int @Nullable [] parents;

    /** The tree with the numbers that answer in constant time. As in LLVM, they wait for the first question. */
    private volatile @Nullable Dominators tree;

    private DominatorTree(BlockIds ids, int @Nullable [] parents) {
        this.ids = ids;
        this.parents = parents;
    }

    /**
     * Computes the tree of a function afresh, in nearly linear time.
     *
     * @throws LlvmkitException if the function is only declared
     */
    public static DominatorTree of(IrFunction function) {
        var ids = new BlockIds(function, RESULT);
        return new DominatorTree(ids, ids.body.blockCount() > 1 ? ImmediateDominators.of(ids.body) : null);
    }

    /** Whoever asks the cache has a question, so this finds dominators and numbers in one go. */
    private static DominatorTree withNumbers(IrFunction function) {
        var tree = new DominatorTree(new BlockIds(function, RESULT), null);
        tree.recompute();
        return tree;
    }

    /** Returns whether the function still has the body, the blocks and the edges that this tree was computed from. */
    public boolean isCurrent() {
        return ids.isCurrent();
    }

    /** Returns whether any path leads from the entry to a block. */
    public boolean isReachable(BasicBlock block) {
        return quick().isReachable(idOf(block));
    }

    /** Returns the parent of a block in the tree. The entry has none, nor has a block that cannot be reached. */
    public Optional<BasicBlock> immediateDominator(BasicBlock block) {
        return ids.optionalBlock(quick().immediateDominator(idOf(block)));
    }

    /** Returns the blocks whose immediate dominator a block is. */
    public List<BasicBlock> children(BasicBlock block) {
        return ids.blocks(numbered().children(idOf(block)));
    }

    /** Returns the blocks that can be reached, each straight before all that it dominates. */
    public List<BasicBlock> preOrder() {
        return ids.blocks(numbered().graph().reachableCount(), numbered()::preOrder);
    }

    /** Returns how many blocks lie above one in the tree: 0 for the entry, and for a block that cannot be reached. */
    public int depth(BasicBlock block) {
        return numbered().depth(idOf(block));
    }

    /** Returns the deepest block that dominates two others, if both can be reached. */
    public Optional<BasicBlock> nearestCommonDominator(BasicBlock first, BasicBlock second) {
        return isReachable(first) && isReachable(second)
                ? Optional.of(ids.block(quick().nearestCommonDominator(idOf(first), idOf(second))))
                : Optional.empty();
    }

    /** Returns whether every path from the entry to {@code block} passes {@code dominator}, in constant time. */
    public boolean dominates(BasicBlock dominator, BasicBlock block) {
        return quick().dominates(idOf(dominator), idOf(block));
    }

    /**
     * Returns whether a value is there whenever an instruction starts. Constants and arguments always are; an instruction
     * is not there for itself; the result of an {@code invoke} is there only past its normal edge; and a phi starts with
     * its block.
     */
    public boolean dominates(Value value, IrInstruction instruction) {
        int user = ids.slotOf(instruction);
        return !(value instanceof IrInstruction definition)
                || treeFor(definition).instructionDominates(ids.body, ids.slotOf(definition), user);
    }

    /** Returns whether a value could take the place of an operand. A phi uses its operands at the ends of their edges. */
    public boolean dominates(Value value, Use use) {
        int user = ids.slotOf(use.user());
        return !(value instanceof IrInstruction definition)
                || treeFor(definition).dominatesUse(ids.body, ids.slotOf(definition), user, use.operandIndex());
    }

    /** Returns whether a block dominates another one than itself. */
    public boolean strictlyDominates(BasicBlock dominator, BasicBlock block) {
        return dominates(dominator, block) && !dominator.equals(block);
    }

    /** Returns whether just one edge leads from {@code from} to {@code to}, and every path to {@code block} takes it. */
    public boolean edgeDominates(BasicBlock from, BasicBlock to, BasicBlock block) {
        return numbered().edgeDominates(idOf(from), idOf(to), idOf(block));
    }

    int idOf(BasicBlock block) {
        return ids.idOf(block);
    }

    /** Returns the tree for any question. */
    Dominators numbered() {
        if (patched().hasSplits()) {
            ids.requireCurrent();
            recompute();
        }
        return patched();
    }

    /** Returns the tree with what an updater has recorded. */
    Dominators patched() {
        Dominators known = tree;
        return known != null ? known : number();
    }

    /** Makes a new numbering, since other results share the old one. */
    void recompute() {
        tree = Dominators.of(StoreAccess.get().bodyOf(ids.function));
    }

    /** Returns the tree for the questions that it can answer after splits. */
    private Dominators quick() {
        Dominators known = patched();
        return known.hasSplits() && known.splits().isWorn() ? numbered() : known;
    }

    private synchronized Dominators number() {
        Dominators known = tree;
        if (known == null) {
            ids.requireCurrent();
            known = parents == null ? Dominators.of(ids.body) : Dominators.of(ids.body, parents);
            tree = known;
        }
        return known;
    }

    private Dominators treeFor(IrInstruction definition) {
        return definition instanceof InvokeInst ? numbered() : quick();
    }
}
