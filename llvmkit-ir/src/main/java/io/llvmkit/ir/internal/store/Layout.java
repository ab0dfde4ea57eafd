package io.llvmkit.ir.internal.store;

import static io.llvmkit.ir.internal.store.SlotTable.NONE;

import io.llvmkit.ir.internal.jit.Inline;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The order of a {@link Body}: its blocks, and the <em>entries</em> of each, which are instructions and debug records.
 * Inserting, detaching and moving take constant time. Wherever there is no slot or block, the answer is {@link Body#NONE}.
 */
public final class Layout {
    private static final int NEXT = 0;
    private static final int PREVIOUS = 1;

    private static final int BLOCK = 2;
    private static final int SLOT_SIZE = 3;

    private static final int FIRST = 2;
    private static final int LAST = 3;
    private static final int BLOCK_SIZE = 4;

    // What a block that is not in the function has for its previous one. Free blocks are chained through their next.
    private static final int DETACHED = -2;
    private static final int FREE = -3;

    private static final int SEQUENCE_GAP = 16;

    private final Body body;
    private int[] slots = Capacity.NO_INTS;
    private int[] blocks = Capacity.NO_INTS;
    private int[] generations = Capacity.NO_INTS;
    private int blockLimit;
    private int firstBlock = NONE;
    private int lastBlock = NONE;
    private int firstFree = NONE;

    /** Numbers that grow along each block; 0 for an entry that has come since its block was numbered. */
    private int[] sequence = Capacity.NO_INTS;

    private @Nullable Map<Integer, int[]> predecessorOrders;

    Layout(Body body) {
        this.body = body;
    }

    Layout(Body body, Layout source) {
        this.body = body;
        slots = Arrays.copyOf(source.slots, SLOT_SIZE * source.body.slotLimit());
        blocks = Arrays.copyOf(source.blocks, BLOCK_SIZE * source.blockLimit);
        generations = Capacity.trimmed(source.generations, source.generations.length);
        blockLimit = source.blockLimit;
        body.blockCount = source.blockCount();
        firstBlock = source.firstBlock;
        lastBlock = source.lastBlock;
        firstFree = source.firstFree;
        predecessorOrders = source.predecessorOrders == null ? null : new HashMap<>(source.predecessorOrders);
    }

    /** Returns a number that grows whenever a block or an edge may have come or gone. */
    public int edgeRevision() {
        return body.edgeRevision;
    }

    /** Takes note that a block or an edge has come or gone. */
    public void edgesChanged() {
        body.edgeRevision++;
        predecessorOrders = null;
        body.touch();
    }

    /** Returns one more than the highest block. One below it may be detached or free. */
    public int blockLimit() {
        return blockLimit;
    }

    /** Returns how many blocks are in the function. */
    public int blockCount() {
        return body.blockCount;
    }

    /** Returns the entry block. */
    public int firstBlock() {
        return firstBlock;
    }

    public int lastBlock() {
        return lastBlock;
    }

    public int nextBlock(int block) {
        return blocks[BLOCK_SIZE * block + NEXT];
    }

    public int previousBlock(int block) {
        return Math.max(NONE, blocks[BLOCK_SIZE * block + PREVIOUS]);
    }

    /** Returns whether a block is in the function, as opposed to new, detached or erased. */
    public boolean isPlaced(int block) {
        return blocks[BLOCK_SIZE * block + PREVIOUS] >= NONE;
    }

    /** Returns a number that changes when a block is erased, by which a handle knows that it is stale. */
    public int generation(int block) {
        return Capacity.getFromRare(generations, block);
    }

    public int firstEntry(int block) {
        return blocks[BLOCK_SIZE * block + FIRST];
    }

    public int lastEntry(int block) {
        return blocks[BLOCK_SIZE * block + LAST];
    }

    public int nextEntry(int slot) {
        return slots[SLOT_SIZE * slot + NEXT];
    }

    public int previousEntry(int slot) {
        return slots[SLOT_SIZE * slot + PREVIOUS];
    }

    public int blockOf(int slot) {
        return slots[SLOT_SIZE * slot + BLOCK];
    }

    public int firstInstruction(int block) {
        return skipRecords(firstEntry(block), NEXT);
    }

    public int lastInstruction(int block) {
        return skipRecords(lastEntry(block), PREVIOUS);
    }

    public int nextInstruction(int slot) {
        return skipRecords(nextEntry(slot), NEXT);
    }

    public int previousInstruction(int slot) {
        return skipRecords(previousEntry(slot), PREVIOUS);
    }

    /** Returns the last instruction of a block if it is a terminator. */
    public int terminator(int block) {
        int last = lastInstruction(block);
        return last != NONE && Head.isTerminator(body.head(last)) ? last : NONE;
    }

    /** Returns whether one entry precedes another of the same block, in amortised constant time. */
    public synchronized boolean comesBefore(int first, int second) {
        if (Capacity.get(sequence, first) == 0 || Capacity.get(sequence, second) == 0) {
            body.forgetRoom();
            int number = 0;
            for (int slot = firstEntry(blockOf(first)); slot != NONE; slot = nextEntry(slot)) {
                sequence = Capacity.set(sequence, slot, number += SEQUENCE_GAP);
            }
        }
        return sequence[first] < sequence[second];
    }

    /** Returns whether any block may have a {@link #predecessorOrder}. */
    public boolean hasPredecessorOrders() {
        return predecessorOrders != null;
    }

    /** Returns the predecessors of a block in the order that a {@code uselistorder} gave them, or null. */
    public int @Nullable [] predecessorOrder(int block) {
        return predecessorOrders == null ? null : predecessorOrders.get(block);
    }

    /** Fixes the order in which the predecessors of a block are printed, until an edge of the function changes. */
    public void setPredecessorOrder(int block, int[] predecessors) {
        if (predecessorOrders == null) {
            predecessorOrders = new HashMap<>();
        }
        predecessorOrders.put(block, predecessors);
    }

    /** Returns an empty block that can be referred to, but is not in the function until it is placed. */
    @Inline
    public int newBlock() {
        int block = firstFree;
        if (block != NONE) {
            firstFree = nextBlock(block);
        } else {
            block = blockLimit++;
            if (BLOCK_SIZE * blockLimit > blocks.length) {
                Capacity.require(blockLimit, Ref.INDEX_LIMIT, "blocks in one function");
                blocks = Capacity.grow(blocks, (long) BLOCK_SIZE * blockLimit);
            }
        }
        setBlockRecord(block, NONE, DETACHED);
        if (body.edges != null) {
            // This is no revision, but the list has no room for the block.
            body.edges = null;
        }
        return block;
    }

    private void setBlockRecord(int block, int next, int previous) {
        int at = BLOCK_SIZE * block;
        blocks[at + NEXT] = next;
        blocks[at + PREVIOUS] = previous;
        blocks[at + FIRST] = NONE;
        blocks[at + LAST] = NONE;
    }

    /** Gives a body that has never had a block this many, in the order of their ids. */
    public void startWithBlocks(int count) {
        if (BLOCK_SIZE * count > blocks.length) {
            blocks = Capacity.grow(blocks, (long) BLOCK_SIZE * count);
        }
        for (int block = 0; block < count; block++) {
            setBlockRecord(block, block + 1 < count ? block + 1 : NONE, block - 1);
        }
        blockLimit = count;
        body.blockCount = count;
        firstBlock = Math.min(0, count - 1);
        lastBlock = count - 1;
        edgesChanged();
    }

    /** Puts a block, placed or not, in front of another, or at the end if that is {@link Body#NONE}. */
    public void placeBlock(int block, int successor) {
        detachBlock(block);
        joinBlocks(successor == NONE ? lastBlock : previousBlock(successor), block);
        joinBlocks(block, successor);
        body.blockCount++;
        edgesChanged();
    }

    /** Returns a new block, at the end of the function. */
    @Inline
    public int appendBlock() {
        int block = newBlock();
        joinBlocks(lastBlock, block);
        lastBlock = block;
        body.blockCount++;
        edgesChanged();
        return block;
    }

    /** Takes a block out of the function, with its entries still in it. */
    public void detachBlock(int block) {
        if (isPlaced(block)) {
            joinBlocks(previousBlock(block), nextBlock(block));
            blocks[BLOCK_SIZE * block + NEXT] = NONE;
            blocks[BLOCK_SIZE * block + PREVIOUS] = DETACHED;
            body.blockCount--;
            edgesChanged();
        }
    }

    /** Frees a block and erases its entries. Nothing outside it may use any of them any more. */
    public void eraseBlock(int block) {
        while (lastEntry(block) != NONE) {
            body.erase(lastEntry(block));
        }
        detachBlock(block);
        body.names().set(Ref.block(block), 0);
        generations = Capacity.setInRare(generations, block, body.touch(), blockLimit);
        blocks[BLOCK_SIZE * block + PREVIOUS] = FREE;
        blocks[BLOCK_SIZE * block + NEXT] = firstFree;
        firstFree = block;
    }

    /** Puts a slot, placed or not, at the end of a block. */
    public void append(int slot, int block) {
        insert(slot, block, NONE);
    }

    /** Puts a slot, placed or not, in front of another entry of a block, or at its end if that is {@link Body#NONE}. */
    public void insert(int slot, int block, int successor) {
        detach(slot);
        int predecessor = successor == NONE ? lastEntry(block) : previousEntry(successor);
        slots[SLOT_SIZE * slot + BLOCK] = block;
        joinEntries(block, predecessor, slot);
        joinEntries(block, slot, successor);
        if (sequence.length > 0) {
            sequence = Capacity.set(sequence, slot, numberBetween(predecessor, successor));
        }
        edgesMayHaveChanged(slot);
        body.touch();
    }

    /** Takes a slot out of its block, if it is in one. It keeps its operands and its users. */
    @Inline
    public void detach(int slot) {
        int block = blockOf(slot);
        if (block != NONE) {
            edgesMayHaveChanged(slot);
            joinEntries(block, previousEntry(slot), nextEntry(slot));
            unlinkSlot(slot);
            body.touch();
        }
    }

    /** Puts a slot that has never been used at the end of a block, if that takes no more than linking it. */
    @Inline
    boolean appendNew(int slot, int block, int head) {
        if (SLOT_SIZE * (slot + 1) > slots.length || sequence.length > 0) {
            return false;
        }
        linkNew(slot, block, lastEntry(block));
        if (Head.isTerminator(head)) {
            edgesChanged();
        }
        return true;
    }

    /** Returns the slot below which {@link #linkNew} is all that appending takes. */
    int linkLimit() {
        return sequence.length > 0 ? 0 : slots.length / SLOT_SIZE;
    }

    @Inline
    void linkNew(int slot, int block, int last) {
        int at = SLOT_SIZE * slot;
        slots[at + BLOCK] = block;
        slots[at + PREVIOUS] = last;
        slots[at + NEXT] = NONE;
        blocks[BLOCK_SIZE * block + LAST] = slot;
        if (last == NONE) {
            blocks[BLOCK_SIZE * block + FIRST] = slot;
        } else {
            slots[SLOT_SIZE * last + NEXT] = slot;
        }
    }

    void growIn(Workspace workspace) {
        slots = workspace.slots;
        blocks = workspace.blocks;
    }

    void leave(Workspace workspace) {
        workspace.slots = slots;
        workspace.blocks = blocks;
        slots = Arrays.copyOf(slots, SLOT_SIZE * body.slotLimit());
        blocks = Arrays.copyOf(blocks, BLOCK_SIZE * blockLimit);
    }

    @Inline
    void slotAdded(int slot) {
        if (SLOT_SIZE * (slot + 1) > slots.length) {
            slots = Capacity.grow(slots, SLOT_SIZE * (slot + 1L));
        }
        unlinkSlot(slot);
    }

    void setBlock(int slot, int block) {
        slots[SLOT_SIZE * slot + BLOCK] = block;
    }

    @Inline
    void edgesMayHaveChanged(int slot) {
        if (Head.isTerminator(body.head(slot)) && blockOf(slot) != NONE) {
            edgesChanged();
        }
    }

    void clear() {
        blockLimit = 0;
        body.blockCount = 0;
        firstBlock = NONE;
        lastBlock = NONE;
        firstFree = NONE;
        generations = Capacity.NO_INTS;
        sequence = Capacity.NO_INTS;
        predecessorOrders = null;
    }

    /** Returns an earlier layout for this one's body, with {@code stamp} for each block that has not lived through. */
    Layout restored(Layout earlier, int stamp) {
        var restored = new Layout(body, earlier);
        body.edgeRevision++;
        restored.generations = Arrays.copyOf(generations, Math.max(generations.length, blockLimit));
        for (int block = 0; block < blockLimit; block++) {
            if (block >= earlier.blockLimit
                    || earlier.blocks[BLOCK_SIZE * block + PREVIOUS] == FREE
                    || earlier.generation(block) != generation(block)) {
                restored.generations[block] = stamp;
            }
        }
        return restored;
    }

    /** Returns a sequence number for an entry between two others, or 0 if there is none to be had. */
    private int numberBetween(int predecessor, int successor) {
        int low = predecessor == NONE ? 0 : Capacity.get(sequence, predecessor);
        long high = successor == NONE ? low + 2L * SEQUENCE_GAP : Capacity.get(sequence, successor);
        boolean known = (predecessor == NONE || low != 0) && high - low > 1 && high <= Integer.MAX_VALUE;
        return known ? (int) ((low + high) / 2) : 0;
    }

    @Inline
    private int skipRecords(int start, int direction) {
        int slot = start;
        while (slot != NONE && !body.isInstruction(slot)) {
            slot = slots[SLOT_SIZE * slot + direction];
        }
        return slot;
    }

    @Inline
    private void unlinkSlot(int slot) {
        slots[SLOT_SIZE * slot + NEXT] = NONE;
        slots[SLOT_SIZE * slot + PREVIOUS] = NONE;
        slots[SLOT_SIZE * slot + BLOCK] = NONE;
    }

    @Inline
    private void joinEntries(int block, int left, int right) {
        if (left == NONE) {
            blocks[BLOCK_SIZE * block + FIRST] = right;
        } else {
            slots[SLOT_SIZE * left + NEXT] = right;
        }
        if (right == NONE) {
            blocks[BLOCK_SIZE * block + LAST] = left;
        } else {
            slots[SLOT_SIZE * right + PREVIOUS] = left;
        }
    }

    @Inline
    private void joinBlocks(int left, int right) {
        if (left == NONE) {
            firstBlock = right;
        } else {
            blocks[BLOCK_SIZE * left + NEXT] = right;
        }
        if (right == NONE) {
            lastBlock = left;
        } else {
            blocks[BLOCK_SIZE * right + PREVIOUS] = left;
        }
    }
}
