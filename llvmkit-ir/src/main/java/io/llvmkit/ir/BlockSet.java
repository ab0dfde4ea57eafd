package io.llvmkit.ir;

import java.util.List;

/** A set of blocks of one function, with the speed and the rules of a {@link BlockMap}. */
public final class BlockSet {
    private final BlockMap<Boolean> members;

    /** Makes an empty set for a function that has a body. */
    public BlockSet(IrFunction function) {
        members = new BlockMap<>(function);
    }

    /** Adds a block, and returns whether it was new. */
    public boolean add(BasicBlock block) {
        return members.put(block, true) == null;
    }

    /** Removes a block, and returns whether it was there. */
    public boolean remove(BasicBlock block) {
        return members.remove(block) != null;
    }

    /** Returns whether a block is in the set. */
    public boolean contains(BasicBlock block) {
        return members.containsKey(block);
    }

    /** Removes every block. */
    public void clear() {
        members.clear();
    }

    /** Returns a snapshot, in the order in which the blocks are written. */
    public List<BasicBlock> toList() {
        return members.keys();
    }
}
