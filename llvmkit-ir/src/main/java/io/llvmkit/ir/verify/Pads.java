package io.llvmkit.ir.verify;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.Opcode;

/** Questions about the instructions that receive exceptions. A pad is a reference; {@link Ref#NONE} is the function. */
final class Pads {
    private Pads() {}

    static boolean isFunclet(Body body, int ref) {
        return body.isOpcode(ref, Opcode.CLEANUPPAD) || body.isOpcode(ref, Opcode.CATCHPAD);
    }

    /** Returns whether a value is a pad that lies within another, or within {@code none}. */
    static boolean hasParent(Body body, int ref) {
        return isFunclet(body, ref) || body.isOpcode(ref, Opcode.CATCHSWITCH);
    }

    static int parent(Body body, int pad) {
        int parent = body.operand(Ref.index(pad), 0);
        return body.module().constants().isZero(parent) ? Ref.NONE : parent;
    }

    /** Returns the first instruction of a block that is no phi, which is where a pad stands. */
    static int opening(Body body, int block) {
        int slot = body.layout().firstInstruction(block);
        while (body.opcode(slot) == Opcode.PHI) {
            slot = body.layout().nextInstruction(slot);
        }
        return Ref.instruction(slot);
    }

    /** Returns the block that a terminator unwinds to, or {@link Body#NONE} if it names none. */
    static int unwindBlock(Body body, int terminator) {
        boolean hasTarget = switch (body.opcode(terminator)) {
            case INVOKE -> true;
            case CLEANUPRET -> body.operandCount(terminator) > 1;
            case CATCHSWITCH -> Head.hasUnwindTarget(body.head(terminator));
            default -> false;
        };
        return hasTarget ? Ref.index(body.operand(terminator, body.operandCount(terminator) - 1)) : NONE;
    }

    /** Returns the opening of the block that a terminator unwinds to, or {@link Ref#NONE} for the caller. */
    static int unwindTarget(Body body, int terminator) {
        int block = unwindBlock(body, terminator);
        return block == NONE ? Ref.NONE : opening(body, block);
    }
}
