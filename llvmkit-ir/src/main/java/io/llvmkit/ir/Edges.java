package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UseLists;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Finds the edges into a block among its uses, and keeps its phis in step with them. Blocks are given by index. */
final class Edges {
    private Edges() {}

    /** Returns the first use of a block that is an edge, or {@link Body#NONE}. */
    static int firstInto(Body body, int block) {
        return skipOthers(body, body.uses().first(Ref.block(block)));
    }

    static int nextInto(Body body, int use) {
        return skipOthers(body, body.uses().next(use));
    }

    /** Returns whether a stored operand of any slot is the target of an edge, be the slot in a block or not. */
    static boolean isTarget(Body body, int slot, int storedIndex) {
        return Head.isTerminator(body.head(slot))
                && (!Head.isCall(body.head(slot)) || storedIndex >= body.successorOperand(slot, 0))
                && Ref.kind(body.operand(slot, storedIndex)) == Ref.BLOCK;
    }

    /** Returns the position of the first entry of a phi for a block, or -1. */
    static int entryOf(Body body, int phi, int block) {
        for (int i = 1, count = body.operandCount(phi); i < count; i += 2) {
            if (body.operand(phi, i) == Ref.block(block)) {
                return i / 2;
            }
        }
        return -1;
    }

    /** Returns the phis of a block. */
    static IntArrayList phis(Body body, int block) {
        var phis = new IntArrayList();
        Layout layout = body.layout();
        for (int slot = layout.firstInstruction(block);
                Placement.isPhi(body, slot);
                slot = layout.nextInstruction(slot)) {
            phis.add(slot);
        }
        return phis;
    }

    /** Returns the block of each edge of a terminator, or none for {@link Body#NONE}. */
    static int[] targets(Body body, int terminator) {
        int[] targets = new int[terminator == Body.NONE ? 0 : body.successorCount(terminator)];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = body.successor(terminator, i);
        }
        return targets;
    }

    static void set(Body body, int terminator, int index, int target) {
        body.setOperand(terminator, body.successorOperand(terminator, index), Ref.block(target));
    }

    /** Makes every edge of a terminator to one block lead to another, and returns whether there was any. */
    static boolean retarget(Body body, int terminator, int former, int target) {
        boolean found = false;
        for (int i = body.successorCount(terminator) - 1; i >= 0; i--) {
            if (body.successor(terminator, i) == former) {
                set(body, terminator, i, target);
                found = true;
            }
        }
        return found;
    }

    private static int skipOthers(Body body, int start) {
        UseLists lists = body.uses();
        int use = start;
        while (use != Body.NONE && !isEdge(body, lists, use)) {
            use = lists.next(use);
        }
        return use;
    }

    @Inline
    private static boolean isEdge(Body body, UseLists lists, int use) {
        int user = lists.user(use);
        int head = body.head(user);
        return Head.isTerminator(head)
                && body.layout().blockOf(user) != Body.NONE
                && (Head.isCall(head) ? isTarget(body, user, lists.operandIndex(use)) : !lists.isMetadataUse(use));
    }
}
