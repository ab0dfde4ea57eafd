package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.LlvmkitException;

/**
 * The order within a block: phis, an exception pad, the rest, and one terminator. A place is a block and the entry that is
 * after it, or {@link Body#NONE} for the end.
 */
final class Placement {
    private Placement() {}

    static boolean isPhi(Body body, int slot) {
        return slot != Body.NONE && Head.is(body.head(slot), Opcode.PHI);
    }

    static int firstNonPhi(Body body, int block) {
        int slot = body.layout().firstInstruction(block);
        while (isPhi(body, slot)) {
            slot = body.layout().nextInstruction(slot);
        }
        return slot;
    }

    static int afterPhisAndPad(Body body, int block) {
        int slot = body.layout().firstEntry(block);
        while (slot != Body.NONE && comesFirst(body.head(slot))) {
            slot = body.layout().nextEntry(slot);
        }
        return slot;
    }

    /**
     * Refuses a place that something with this head cannot have, and returns the entry to put it in front of: a phi or a pad
     * goes before any debug records there.
     *
     * @param moved the slot that is being moved, which does not count as a neighbour, or {@link Body#NONE}
     */
    static int check(Body body, int head, int block, int successor, int moved) {
        Layout layout = body.layout();
        int next = successor != Body.NONE && successor == moved ? layout.nextEntry(moved) : successor;
        int previous = next == Body.NONE ? layout.lastEntry(block) : layout.previousEntry(next);
        boolean first = comesFirst(head);
        while (previous != Body.NONE && (previous == moved || (first && !body.isInstruction(previous)))) {
            next = previous == moved ? next : previous;
            previous = layout.previousEntry(previous);
        }
        if (previous != Body.NONE && Head.isTerminator(body.head(previous))) {
            throw misplaced(
                    body,
                    block,
                    "nothing can follow the terminator '" + Texts.entry(body, previous)
                            + "'; further code needs a block of its own");
        }
        if (first && previous != Body.NONE && !isPhi(body, previous)) {
            throw misplaced(
                    body,
                    block,
                    "only phis can precede a '" + Head.opcode(head).keyword() + "', not '" + Texts.entry(body, previous)
                            + "'");
        }
        if (next != Body.NONE && Head.isTerminator(head)) {
            throw misplaced(body, block, "a terminator must come last, not before '" + Texts.entry(body, next) + "'");
        }
        if (next != Body.NONE && comesFirst(body.head(next)) && !Head.is(head, Opcode.PHI)) {
            throw misplaced(body, block, "only phis can precede '" + Texts.entry(body, next) + "'");
        }
        return next;
    }

    static void move(Body body, int slot, InsertionPoint point) {
        int block = point.block().indexIn(body);
        body.layout().insert(slot, block, check(body, body.head(slot), block, point.successor(), slot));
    }

    private static boolean comesFirst(int head) {
        return Head.isInstruction(head)
                && (Head.is(head, Opcode.PHI) || Head.opcode(head).isExceptionPad());
    }

    private static LlvmkitException misplaced(Body body, int block, String reason) {
        return Refusals.of("misplaced", "in the block " + Texts.label(body, block) + ", " + reason);
    }
}
