package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;

/**
 * Checks that each {@code blockaddress} names a block that exists, whether the address or the body is read first. A body's
 * blocks get the ids that they have in the input, so the address itself needs no fixing. Safe for many threads.
 */
final class BlockAddresses {
    private static final int UNREAD = Integer.MAX_VALUE;

    /** By function. One without a body has no blocks. */
    private final Int2IntOpenHashMap blockCounts = new Int2IntOpenHashMap();

    private final Int2IntOpenHashMap highestBlocks = new Int2IntOpenHashMap();

    synchronized void expectBody(int function) {
        blockCounts.put(function, UNREAD);
    }

    synchronized void addressTaken(int function, int block) {
        check(block, blockCounts.get(function));
        highestBlocks.put(function, Math.max(block, highestBlocks.get(function)));
    }

    synchronized void bodyRead(int function, int blockCount) {
        blockCounts.put(function, blockCount);
        check(highestBlocks.get(function), blockCount);
    }

    private static void check(int block, int blockCount) {
        if (block >= blockCount) {
            throw Faults.corrupt("a 'blockaddress' names block " + block + " of a function that has " + blockCount);
        }
    }
}
