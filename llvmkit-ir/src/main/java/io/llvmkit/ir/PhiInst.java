package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import java.util.List;

/** {@code phi}. It has an entry for each edge into its block, and its operands are their values. */
public final class PhiInst extends NonTerminator {
    /**
     * One entry.
     *
     * @param value what the phi gives
     * @param block the predecessor from which control then came
     */
    public record Incoming(Value value, BasicBlock block) {}

    PhiInst(Body body, int slot) {
        super(body, slot);
    }

    /** Returns how many entries there are. */
    public int incomingCount() {
        return operandCount();
    }

    /** Returns the value of an entry. */
    public Value incomingValue(int index) {
        return operand(index);
    }

    /** Returns the block of an entry. */
    public BasicBlock incomingBlock(int index) {
        return storedBlock(storedIndex(index) + 1);
    }

    /** Returns a live view of the entries. */
    public List<Incoming> incoming() {
        return Views.list(this::incomingCount, index -> new Incoming(incomingValue(index), incomingBlock(index)));
    }

    /** Returns the position of the first entry for a block, or -1. */
    public int indexOf(BasicBlock predecessor) {
        return Edges.entryOf(body, slot(), predecessor.indexIn(body));
    }

    /** Returns the value for a block, which must have an entry. */
    public Value valueFor(BasicBlock predecessor) {
        return operand(requireEntry(predecessor));
    }

    int requireEntry(BasicBlock predecessor) {
        int index = indexOf(predecessor);
        if (index < 0) {
            throw Refusals.of("no-such-operand", "'" + this + "' has no entry for " + predecessor);
        }
        return index;
    }
}
