package io.llvmkit.ir.spec;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What a function may do to each kind of memory: the payload of {@code memory(...)}.
 *
 * @param bits a {@link ModRef} in two bits for each {@link Location}, lowest first
 */
public record MemoryEffects(int bits) {
    private static final ModRef[] ACCESSES = ModRef.values();
    private static final int LOW_BITS = 0x555;

    /** Touches no memory. */
    public static final MemoryEffects NONE = of(ModRef.NONE);

    /** May read and write any memory, like a function without the attribute. */
    public static final MemoryEffects UNKNOWN = of(ModRef.READ_WRITE);

    /** A kind of memory. */
    public enum Location implements Keyworded {
        ARGUMENT("argmem"),
        INACCESSIBLE("inaccessiblemem"),
        ERRNO("errnomem"),
        /** All memory that no other location names. */
        OTHER(""),
        TARGET_0("target_mem0"),
        TARGET_1("target_mem1");

        private final String keyword;

        Location(String keyword) {
            this.keyword = keyword;
        }

        /** Returns the location with this keyword, or null. */
        public static @Nullable Location ofKeyword(String keyword) {
            return Keywords.find(values(), keyword);
        }

        @Override
        public String keyword() {
            return keyword;
        }
    }

    /** Returns the same access to every location. */
    public static MemoryEffects of(ModRef access) {
        return new MemoryEffects(ordinal(access) * LOW_BITS);
    }

    /** Returns this access to one location, and none to the others. */
    public static MemoryEffects of(Location location, ModRef access) {
        return NONE.with(location, access);
    }

    /** Returns the effects that an attribute's payload stands for. */
    public static MemoryEffects decode(long encoded) {
        return new MemoryEffects((int) encoded);
    }

    /** Returns the attribute's payload. */
    public long encoded() {
        return Integer.toUnsignedLong(bits);
    }

    /** Returns the access to this location. */
    public ModRef access(Location location) {
        return ACCESSES[(bits >> (2 * ordinal(location))) & 3];
    }

    /** Returns these effects with the access to one location replaced. */
    public MemoryEffects with(Location location, ModRef access) {
        int shift = 2 * ordinal(location);
        return new MemoryEffects((bits & ~(3 << shift)) | ordinal(access) << shift);
    }

    /** Returns what both allow. */
    public MemoryEffects intersect(MemoryEffects other) {
        return new MemoryEffects(bits & other.bits);
    }

    /** Returns what either allows. */
    public MemoryEffects union(MemoryEffects other) {
        return new MemoryEffects(bits | other.bits);
    }

    /** Returns whether any location may be read. */
    public boolean mayRead() {
        return (bits & LOW_BITS) != 0;
    }

    /** Returns whether any location may be written. */
    public boolean mayWrite() {
        return (bits & LOW_BITS << 1) != 0;
    }

    @SuppressWarnings("EnumOrdinal") // The constants are declared in the order of their encoding.
    private static int ordinal(Enum<?> constant) {
        return constant.ordinal();
    }

    /** Returns the text between the attribute's parentheses. */
    @Override
    public String toString() {
        var text = new StringJoiner(", ").setEmptyValue(ModRef.NONE.keyword());
        ModRef usual = access(Location.OTHER);
        if (usual != ModRef.NONE) {
            text.add(usual.keyword());
        }
        for (Location location : Location.values()) {
            if (access(location) != usual) {
                text.add(location.keyword() + ": " + access(location).keyword());
            }
        }
        return text.toString();
    }
}
