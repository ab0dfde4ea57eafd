package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Where the funclets of one body unwind to, taken together. Each of their instructions has passed its own checks. */
final class FuncletChecks extends Checks {
    enum Fault implements Rule {
        FUNCLET_USE,
        FUNCLET_UNWIND_CONFLICT,
        FUNCLET_NESTING_CYCLE,
        FUNCLET_UNWIND_CYCLE
    }

    private final Body body = body();

    /** By the slot of a pad: the first terminator that unwinds out of it. */
    private final int[] exits = new int[body.slotLimit()];

    FuncletChecks(Cursor cursor) {
        super(cursor);
        Arrays.fill(exits, NONE);
    }

    void check() {
        if (reportCycle(this::enclosingCleanup, Fault.FUNCLET_NESTING_CYCLE, "this 'cleanuppad' lies within itself")) {
            return;
        }
        for (int slot = nextInBody(NONE); slot != NONE; slot = nextInBody(slot)) {
            if (body.opcode(slot) == Opcode.CATCHSWITCH) {
                exits[slot] = slot;
            } else if (body.opcode(slot) == Opcode.CATCHPAD) {
                exits[slot] = Ref.index(body.operand(slot, 0));
            }
        }
        for (int slot = nextInBody(NONE); slot != NONE; slot = nextInBody(slot)) {
            for (int i = 0; i < body.operandCount(slot); i++) {
                if (Pads.isFunclet(body, body.operand(slot, i))) {
                    checkUse(slot, body.operand(slot, i));
                }
            }
        }
        reportCycle(
                this::siblingTarget, Fault.FUNCLET_UNWIND_CYCLE, "an exception that leaves this pad comes back to it");
    }

    private void checkUse(int user, int pad) {
        switch (body.opcode(user)) {
            case CLEANUPRET, INVOKE -> recordExit(user, pad);
            case CATCHSWITCH -> {
                // One that unwinds to the caller may stand for one that never unwinds, so it says nothing of its
                // parent.
                if (Pads.unwindBlock(body, user) != NONE) {
                    recordExit(user, pad);
                }
            }
            case CALL, CLEANUPPAD, CATCHRET -> {}
            default ->
                report.at(
                        Fault.FUNCLET_USE,
                        user,
                        "the pad " + valueText(pad) + " cannot be an operand of " + opcodeText(user));
        }
    }

    /** Notes where a terminator unwinds to, for the pad that it is in and for each enclosing one that it leaves too. */
    private void recordExit(int terminator, int innermost) {
        int target = Pads.unwindTarget(body, terminator);
        if (target != Ref.NONE && !Pads.hasParent(body, target)) {
            return;
        }
        int stay = target == Ref.NONE ? Ref.NONE : Pads.parent(body, target);
        for (int pad = innermost; pad != stay && Pads.isFunclet(body, pad); pad = Pads.parent(body, pad)) {
            int earlier = exits[Ref.index(pad)];
            if (earlier != NONE) {
                if (Pads.unwindTarget(body, earlier) != target) {
                    report.at(
                                    Fault.FUNCLET_UNWIND_CONFLICT,
                                    terminator,
                                    "all exceptions that leave " + valueText(pad)
                                            + " must go to one place, but this unwinds to " + targetText(terminator))
                            .noteAt(earlier, "this unwinds to " + targetText(earlier));
                }
                return;
            }
            exits[Ref.index(pad)] = terminator;
        }
    }

    private String targetText(int terminator) {
        int block = Pads.unwindBlock(body, terminator);
        return block == NONE ? "the caller" : blockText(block);
    }

    private int enclosingCleanup(int slot) {
        return body.opcode(slot) == Opcode.CLEANUPPAD && body.isOpcode(body.operand(slot, 0), Opcode.CLEANUPPAD)
                ? Ref.index(body.operand(slot, 0))
                : NONE;
    }

    private int siblingTarget(int slot) {
        int target = exits[slot] == NONE || body.opcode(slot) == Opcode.CATCHPAD
                ? Ref.NONE
                : Pads.unwindTarget(body, exits[slot]);
        return target != Ref.NONE && Pads.parent(body, target) == Pads.parent(body, Ref.instruction(slot))
                ? Ref.index(target)
                : NONE;
    }

    /** Returns whether following {@code next} from any instruction goes round in a circle, and reports the first. */
    private boolean reportCycle(IntUnaryOperator next, Fault fault, String message) {
        int[] reachedFrom = new int[body.slotLimit()];
        for (int start = nextInBody(NONE); start != NONE; start = nextInBody(start)) {
            int slot = start;
            for (; slot != NONE && reachedFrom[slot] == 0; slot = next.applyAsInt(slot)) {
                reachedFrom[slot] = start + 1;
            }
            if (slot != NONE && reachedFrom[slot] == start + 1) {
                report.at(fault, slot, message);
                return true;
            }
        }
        return false;
    }
}
