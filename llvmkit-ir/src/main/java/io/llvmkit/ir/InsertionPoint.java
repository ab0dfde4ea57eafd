package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import java.util.Locale;

/**
 * A place in a block, at which an editor or a builder puts an instruction or a debug record. It is worked out each time it
 * is used, from the instruction or block that it names.
 */
public final class InsertionPoint {
    private enum Side {
        BEFORE,
        AFTER,
        START,
        AFTER_PHIS,
        BEFORE_TERMINATOR,
        END
    }

    final Body body;
    private final Side side;
    private final Object anchor;

    private InsertionPoint(Body body, Side side, Object anchor) {
        this.body = body;
        this.side = side;
        this.anchor = anchor;
    }

    /** Returns the place right before an instruction, after the debug records that precede it. */
    public static InsertionPoint before(IrInstruction instruction) {
        return new InsertionPoint(instruction.body, Side.BEFORE, instruction);
    }

    /** Returns the place right after an instruction, before the debug records that follow it. */
    public static InsertionPoint after(IrInstruction instruction) {
        return new InsertionPoint(instruction.body, Side.AFTER, instruction);
    }

    /** Returns the place before everything in a block, which suits a phi. */
    public static InsertionPoint atStart(BasicBlock block) {
        return new InsertionPoint(block.body, Side.START, block);
    }

    /** Returns the place after the phis of a block, and after its exception pad if it has one. */
    public static InsertionPoint afterPhis(BasicBlock block) {
        return new InsertionPoint(block.body, Side.AFTER_PHIS, block);
    }

    /** Returns the place before the terminator of a block, or its end if it has none. */
    public static InsertionPoint beforeTerminator(BasicBlock block) {
        return new InsertionPoint(block.body, Side.BEFORE_TERMINATOR, block);
    }

    /** Returns the place after everything in a block, which can be used while it has no terminator. */
    public static InsertionPoint atEnd(BasicBlock block) {
        return new InsertionPoint(block.body, Side.END, block);
    }

    /** Returns the block that the place is in. */
    public BasicBlock block() {
        return new BasicBlock(body, blockIndex());
    }

    @Override
    public String toString() {
        return side.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ": " + anchor;
    }

    int blockIndex() {
        return anchor instanceof IrInstruction instruction ? instruction.placedBlock() : ((BasicBlock) anchor).index();
    }

    /** Returns the entry that is after the place, or {@link Body#NONE} at the end of the block. */
    int successor() {
        Layout layout = body.layout();
        return switch (side) {
            case BEFORE -> ((IrInstruction) anchor).slot();
            case AFTER -> layout.nextEntry(((IrInstruction) anchor).slot());
            case START -> layout.firstEntry(blockIndex());
            case AFTER_PHIS -> Placement.afterPhisAndPad(body, blockIndex());
            case BEFORE_TERMINATOR -> layout.terminator(blockIndex());
            case END -> Body.NONE;
        };
    }
}
