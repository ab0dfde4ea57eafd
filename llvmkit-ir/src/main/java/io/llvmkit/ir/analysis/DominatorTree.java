package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Use;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.internal.cfg.Dominators;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Which blocks of a function lie on every path from its entry to another. A block dominates itself. As in LLVM, everything
 * dominates a block that cannot be reached, and such a block dominates none that can.
 *
 * <p>The tree stays good while instructions change. Once a block or an edge has, every question throws an {@link
 * LlvmkitException}, as does one about a part of another function. Many threads may ask at once.
 */
public final class DominatorTree {
    private final Body body;
    private final int edgeRevision;
    private final Dominators tree;

    private DominatorTree(Body body) {
        this.body = body;
        this.edgeRevision = body.layout().edgeRevision();
        this.tree = Dominators.of(body);
    }

    /**
     * Computes the tree of a function afresh, in nearly linear time.
     *
     * @throws LlvmkitException if the function is only declared
     */
    public static DominatorTree of(IrFunction function) {
        return new DominatorTree(StoreAccess.get().bodyOf(function));
    }

    /** Returns whether the function still has the body, the blocks and the edges that this tree was computed from. */
    public boolean isCurrent() {
        return body.layout().edgeRevision() == edgeRevision
                && body.equals(body.function().body());
    }

    /** Returns whether any path leads from the entry to a block. */
    public boolean isReachable(BasicBlock block) {
        return tree.isReachable(idOf(block));
    }

    /** Returns the parent of a block in the tree. The entry has none, nor has a block that cannot be reached. */
    public Optional<BasicBlock> immediateDominator(BasicBlock block) {
        int parent = tree.immediateDominator(idOf(block));
        return parent == Body.NONE ? Optional.empty() : Optional.of(blockOf(parent));
    }

    /** Returns the blocks whose immediate dominator a block is. */
    public List<BasicBlock> children(BasicBlock block) {
        List<BasicBlock> children = new ArrayList<>();
        for (int child = tree.firstChild(idOf(block)); child != Body.NONE; child = tree.nextSibling(child)) {
            children.add(blockOf(child));
        }
        return Collections.unmodifiableList(children);
    }

    /** Returns the blocks that can be reached, each straight before all that it dominates. */
    public List<BasicBlock> preOrder() {
        requireCurrent();
        List<BasicBlock> blocks = new ArrayList<>();
        for (int position = 0; position < tree.graph().reachableCount(); position++) {
            blocks.add(blockOf(tree.preOrder(position)));
        }
        return Collections.unmodifiableList(blocks);
    }

    /** Returns how many blocks lie above one in the tree: 0 for the entry, and for a block that cannot be reached. */
    public int depth(BasicBlock block) {
        return tree.depth(idOf(block));
    }

    /** Returns the deepest block that dominates two others, if both can be reached. */
    public Optional<BasicBlock> nearestCommonDominator(BasicBlock first, BasicBlock second) {
        return isReachable(first) && isReachable(second)
                ? Optional.of(blockOf(tree.nearestCommonDominator(idOf(first), idOf(second))))
                : Optional.empty();
    }

    /** Returns whether every path from the entry to {@code block} passes {@code dominator}, in constant time. */
    public boolean dominates(BasicBlock dominator, BasicBlock block) {
        return tree.dominates(idOf(dominator), idOf(block));
    }

    /**
     * Returns whether a value is there whenever an instruction starts. Constants and arguments always are; an instruction
     * is not there for itself; the result of an {@code invoke} is there only past its normal edge; and a phi starts with
     * its block.
     */
    public boolean dominates(Value value, IrInstruction instruction) {
        int user = slotOf(instruction);
        return !(value instanceof IrInstruction definition)
                || tree.instructionDominates(body, slotOf(definition), user);
    }

    /** Returns whether a value could take the place of an operand. A phi uses its operands at the ends of their edges. */
    public boolean dominates(Value value, Use use) {
        int user = slotOf(use.user());
        return !(value instanceof IrInstruction definition)
                || tree.dominatesUse(body, slotOf(definition), user, use.operandIndex());
    }

    /** Returns whether a block dominates another one than itself. */
    public boolean strictlyDominates(BasicBlock dominator, BasicBlock block) {
        return dominates(dominator, block) && !dominator.equals(block);
    }

    /** Returns whether just one edge leads from {@code from} to {@code to}, and every path to {@code block} takes it. */
    public boolean edgeDominates(BasicBlock from, BasicBlock to, BasicBlock block) {
        return tree.edgeDominates(idOf(from), idOf(to), idOf(block));
    }

    private BasicBlock blockOf(int id) {
        return StoreAccess.get().handleOf(body.module(), body, Ref.block(id), BasicBlock.class);
    }

    private int idOf(BasicBlock block) {
        return requirePlaced(indexOf(block));
    }

    private int slotOf(IrInstruction instruction) {
        int slot = indexOf(instruction);
        requirePlaced(body.layout().blockOf(slot));
        return slot;
    }

    private int indexOf(Object handle) {
        requireCurrent();
        if (!body.equals(StoreAccess.get().bodyOf(handle))) {
            throw refusal("foreign-handle", "this dominator tree is that of another function");
        }
        return Ref.index(StoreAccess.get().refOf(handle));
    }

    private int requirePlaced(int block) {
        if (block == Body.NONE || !body.layout().isPlaced(block)) {
            throw refusal("foreign-handle", "a dominator tree knows only what has a place in its function");
        }
        return block;
    }

    private void requireCurrent() {
        if (!isCurrent()) {
            throw refusal("stale-analysis", "the function's edges have changed since this dominator tree was computed");
        }
    }

    private static LlvmkitException refusal(String rule, String message) {
        return new LlvmkitException(Diagnostic.error(rule, null, message));
    }
}
