package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;

/**
 * Decides when a table that edits have outdated is worth building again: once the work done without it has paid for that. So
 * a pass that alternates edits and queries spends constant time on each, on average.
 */
final class Upkeep {
    private static final int ENTRIES_PER_QUERY = 8;

    private boolean isBuilt;
    private long credit;
    private int instructions;

    /** As {@link #isDue(int)}, for a table over instructions. Debug records do not count: they must not change answers. */
    boolean isDue(Body body) {
        if (!isDue(instructions)) {
            return false;
        }
        Layout layout = body.layout();
        instructions = 0;
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            for (int slot = layout.firstInstruction(block); slot != Body.NONE; slot = layout.nextInstruction(slot)) {
                instructions++;
            }
        }
        return true;
    }

    /** Counts a query that found the table outdated, and returns whether to build it now. The first one always does. */
    boolean isDue(int tableSize) {
        credit += ENTRIES_PER_QUERY;
        if (isBuilt && credit < tableSize) {
            return false;
        }
        isBuilt = true;
        credit = 0;
        return true;
    }
}
