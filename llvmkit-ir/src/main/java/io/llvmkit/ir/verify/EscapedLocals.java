package io.llvmkit.ir.verify;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** How many locals each function lets escape, and how many others recover from it. Safe for many threads. */
final class EscapedLocals {
    enum Fault implements Rule {
        LOCAL_RECOVER_INDEX
    }

    private final Map<Integer, Integer> escaped = new HashMap<>();
    private final Map<Integer, Long> highestRecovered = new LinkedHashMap<>();

    /** Notes a call of {@code llvm.localescape}, and returns whether it is the function's first. */
    synchronized boolean escape(int function, int count) {
        return escaped.put(function, count) == null;
    }

    synchronized void recover(int function, long index) {
        highestRecovered.merge(function, index, Math::max);
    }

    synchronized void check(Reporter report) {
        for (Map.Entry<Integer, Long> entry : highestRecovered.entrySet()) {
            int count = escaped.getOrDefault(entry.getKey(), 0);
            // LLVM counts in 32 bits, where the very last index needs no locals at all.
            if (Integer.compareUnsigned(entry.getValue().intValue() + 1, count) > 0) {
                report.atValue(
                        Fault.LOCAL_RECOVER_INDEX,
                        entry.getKey(),
                        "'llvm.localrecover' asks this function for the local with index " + entry.getValue()
                                + ", but it passes only " + count + " to 'llvm.localescape'");
            }
        }
    }
}
