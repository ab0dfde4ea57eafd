package io.llvmkit.ir.spec;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an allocator function does: the payload of {@code allockind("...")}.
 *
 * @param mask the members, as in the attribute's payload
 */
public record AllocKind(long mask) {
    private static final Map<String, AllocKind> NAMED = new LinkedHashMap<>();

    // In print order.
    public static final AllocKind ALLOC = named("alloc", 0x1);
    public static final AllocKind REALLOC = named("realloc", 0x2);
    public static final AllocKind FREE = named("free", 0x4);
    public static final AllocKind UNINITIALIZED = named("uninitialized", 0x8);
    public static final AllocKind ZEROED = named("zeroed", 0x10);
    public static final AllocKind ALIGNED = named("aligned", 0x20);

    private static AllocKind named(String keyword, int mask) {
        var set = new AllocKind(mask);
        NAMED.put(keyword, set);
        return set;
    }

    /** Returns the set that this one word names, or null. */
    public static @Nullable AllocKind ofKeyword(String keyword) {
        return NAMED.get(keyword);
    }

    /** Returns the members of either set. */
    public AllocKind union(AllocKind other) {
        return new AllocKind(mask | other.mask);
    }

    /** Returns whether this set has every member of the other. */
    public boolean contains(AllocKind other) {
        return (mask & other.mask) == other.mask;
    }

    /** Returns the words of the attribute's argument. */
    @Override
    public String toString() {
        return Keywords.spellMask(mask, NAMED, AllocKind::mask, ",", "");
    }
}
