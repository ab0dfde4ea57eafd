package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.store.Ref;
import java.util.Arrays;

/**
 * Checks that each {@code blockaddress} names a block that exists, whether the address or the body is read first. A body's
 * blocks get the ids that they have in the input, so the address itself needs no fixing. Safe for many threads.
 */
final class BlockAddresses {
    private static final int UNREAD = Integer.MAX_VALUE;

    /** By the index of a global. One without a body has no blocks. */
    private int[] blockCounts = {};

    private int[] highestBlocks = {};

    /** Is called before any other thread is here. */
    void expectBody(int function) {
        int index = Ref.index(function);
        if (index >= blockCounts.length) {
            blockCounts = Arrays.copyOf(blockCounts, 2 * index + 1);
            highestBlocks = Arrays.copyOf(highestBlocks, blockCounts.length);
        }
        blockCounts[index] = UNREAD;
    }

    synchronized void addressTaken(int function, int block) {
        int index = Ref.index(function);
        check(block, index < blockCounts.length ? blockCounts[index] : 0);
        highestBlocks[index] = Math.max(block, highestBlocks[index]);
    }

    synchronized void bodyRead(int function, int blockCount) {
        blockCounts[Ref.index(function)] = blockCount;
        check(highestBlocks[Ref.index(function)], blockCount);
    }

    private static void check(int block, int blockCount) {
        if (block >= blockCount) {
            throw Faults.corrupt("a 'blockaddress' names block " + block + " of a function that has " + blockCount);
        }
    }
}
