package io.llvmkit.ir.analysis.value;

/**
 * Decides when a table that edits have outdated is worth building again: once the work done without it has paid for that. So
 * a pass that alternates edits and queries spends constant time on each, on average.
 */
final class Upkeep {
    private static final int ENTRIES_PER_QUERY = 8;

    private boolean isBuilt;
    private long credit;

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
