package io.llvmkit.ir.analysis;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.CfgEditor;
import io.llvmkit.ir.InsertionPoint;
import io.llvmkit.ir.Terminator;
import io.llvmkit.ir.internal.cfg.Dominators;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UseLists;
import java.util.Collection;
import java.util.List;

/**
 * Edits a function and its dominator tree together, so that the tree stays good, and cached for the passes that follow. It
 * makes the edits itself, and so cannot be told of any that did not happen.
 *
 * <p>Splitting and merging cost no new computation, as long as the tree is asked only whether blocks are reachable, what
 * dominates what, and for immediate and common dominators. After any other edit, call {@link #update}. A tree that has been
 * updated is for one thread.
 */
public final class DominatorUpdater {
    private final DominatorTree tree;
    private final CfgEditor editor;

    private DominatorUpdater(DominatorTree tree, CfgEditor editor) {
        this.tree = tree;
        this.editor = editor;
    }

    /** Returns an updater that edits the function of a tree. */
    public static DominatorUpdater of(DominatorTree tree, CfgEditor editor) {
        return new DominatorUpdater(tree, editor);
    }

    /** Makes the tree current after any edits at all, by computing it again in place if an edge has changed. */
    public void update() {
        if (!tree.isCurrent()) {
            tree.recompute();
            keep();
        }
    }

    /** Does as {@link CfgEditor#splitBlock}. */
    public BasicBlock splitBlock(InsertionPoint point, String name) {
        int head = prepare(point.block());
        BasicBlock tail = editor.splitBlock(point, name);
        tree.patched().splits().split(head, tail.index());
        keep();
        return tail;
    }

    /** Does as {@link CfgEditor#splitEdge}. */
    public BasicBlock splitEdge(Terminator terminator, int successorIndex, String name) {
        BasicBlock from = terminator.block();
        prepare(from);
        return addJoint(editor.splitEdge(terminator, successorIndex, name), List.of(from));
    }

    /** Does as {@link CfgEditor#splitPredecessors}. */
    public BasicBlock splitPredecessors(BasicBlock block, Collection<BasicBlock> predecessors, String name) {
        prepare(block);
        return addJoint(editor.splitPredecessors(block, predecessors, name), predecessors);
    }

    /** Does as {@link CfgEditor#mergeIntoPredecessor}. */
    public BasicBlock mergeIntoPredecessor(BasicBlock block) {
        int merged = prepare(block);
        BasicBlock predecessor = editor.mergeIntoPredecessor(block);
        tree.patched().splits().merge(merged);
        keep();
        return predecessor;
    }

    /** Makes sure that the tree is that of the function as it is now, and returns the id of one of its blocks. */
    private int prepare(BasicBlock block) {
        update();
        int id = tree.idOf(block);
        tree.patched().splits();
        return id;
    }

    /** Adds a block that lies on edges from some blocks to one other. */
    private BasicBlock addJoint(BasicBlock joint, Collection<BasicBlock> predecessors) {
        Dominators known = tree.patched();
        int parent = Body.NONE;
        for (BasicBlock predecessor : predecessors) {
            int from = predecessor.index();
            if (known.isReachable(from)) {
                parent = parent == Body.NONE ? from : known.nearestCommonDominator(parent, from);
            }
        }
        int target = joint.successor(0).index();
        if (parent != Body.NONE && isOnlyWayInto(joint.index(), target)) {
            known.splits().addAbove(joint.index(), target);
        } else if (parent != Body.NONE) {
            known.splits().addLeaf(joint.index(), parent);
        }
        keep();
        return joint;
    }

    /** Stops at the first other way, where a list of the predecessors would take as long as there are any. */
    private boolean isOnlyWayInto(int joint, int target) {
        Body body = tree.ids.body;
        UseLists uses = body.uses();
        for (int use = uses.first(Ref.block(target)); use != Body.NONE; use = uses.next(use)) {
            int user = uses.user(use);
            if (Head.isTerminator(body.head(user)) && uses.operandIndex(use) >= body.successorOperand(user, 0)) {
                int from = body.layout().blockOf(user);
                if (from != joint && from != Body.NONE && !tree.patched().dominates(target, from)) {
                    return false;
                }
            }
        }
        return true;
    }

    private void keep() {
        tree.ids = new BlockIds(tree.ids.function, DominatorTree.RESULT);
        DominatorTree.ANALYSIS.keep(tree.ids.function, tree, Stamp.ofEdges(tree.ids.function));
    }
}
