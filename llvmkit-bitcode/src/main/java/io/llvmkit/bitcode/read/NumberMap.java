package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.jit.NotInlined;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** Maps numbers that the input chooses freely to ints that are not negative, and refuses a number that it lacks. */
final class NumberMap {
    private final String what;
    private final Long2IntOpenHashMap entries = new Long2IntOpenHashMap();

    /** {@code what} names an entry in refusals. */
    NumberMap(String what) {
        this.what = what;
        entries.defaultReturnValue(-1);
    }

    @NotInlined
    int get(long number) {
        int entry = entries.get(number);
        if (entry < 0) {
            throw Faults.missing(what, number);
        }
        return entry;
    }

    @NotInlined
    void put(long number, int entry) {
        entries.put(number, entry);
    }
}
