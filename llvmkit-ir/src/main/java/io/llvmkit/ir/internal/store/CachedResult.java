package io.llvmkit.ir.internal.store;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A short list of the results of analyses. It is immutable, so threads that race to extend one lose at worst a result.
 *
 * @param key the analysis
 * @param isCurrent whether what the result was computed from is unchanged
 */
public record CachedResult(
        Object key,
        Object result,
        BooleanSupplier isCurrent,
        @Nullable CachedResult next) {
    /** Returns the result of an analysis if it is in a list and still holds, or null. */
    public static @Nullable Object find(@Nullable CachedResult list, Object key) {
        for (CachedResult entry = list; entry != null; entry = entry.next) {
            if (entry.key == key && entry.isCurrent.getAsBoolean()) {
                return entry.result;
            }
        }
        return null;
    }

    /** Returns the entries of a list that still hold. */
    public static @Nullable CachedResult withoutStale(@Nullable CachedResult list) {
        CachedResult kept = null;
        for (CachedResult entry = list; entry != null; entry = entry.next) {
            if (entry.isCurrent.getAsBoolean()) {
                kept = new CachedResult(entry.key, entry.result, entry.isCurrent, kept);
            }
        }
        return kept;
    }
}
