package io.llvmkit.ir.spec;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A set of classes of floating-point value: the payload of {@code nofpclass(...)} and the test of {@code llvm.is.fpclass}.
 *
 * @param mask the members, as in the attribute's payload
 */
public record FloatClass(int mask) {
    private static final Map<String, FloatClass> NAMED = new LinkedHashMap<>();

    // In print order: a group comes before its parts.
    public static final FloatClass ALL = named("all", 0x3ff);
    public static final FloatClass NAN = named("nan", 0x3);
    public static final FloatClass SIGNALING_NAN = named("snan", 0x1);
    public static final FloatClass QUIET_NAN = named("qnan", 0x2);
    public static final FloatClass INFINITY = named("inf", 0x204);
    public static final FloatClass NEGATIVE_INFINITY = named("ninf", 0x4);
    public static final FloatClass POSITIVE_INFINITY = named("pinf", 0x200);
    public static final FloatClass ZERO = named("zero", 0x60);
    public static final FloatClass NEGATIVE_ZERO = named("nzero", 0x20);
    public static final FloatClass POSITIVE_ZERO = named("pzero", 0x40);
    public static final FloatClass SUBNORMAL = named("sub", 0x90);
    public static final FloatClass NEGATIVE_SUBNORMAL = named("nsub", 0x10);
    public static final FloatClass POSITIVE_SUBNORMAL = named("psub", 0x80);
    public static final FloatClass NORMAL = named("norm", 0x108);
    public static final FloatClass NEGATIVE_NORMAL = named("nnorm", 0x8);
    public static final FloatClass POSITIVE_NORMAL = named("pnorm", 0x100);

    private static FloatClass named(String keyword, int mask) {
        var set = new FloatClass(mask);
        NAMED.put(keyword, set);
        return set;
    }

    /** Returns the set that this one word names, or null. */
    public static @Nullable FloatClass ofKeyword(String keyword) {
        return NAMED.get(keyword);
    }

    /** Returns the members of either set. */
    public FloatClass union(FloatClass other) {
        return new FloatClass(mask | other.mask);
    }

    /** Returns whether this set has every member of the other. */
    public boolean contains(FloatClass other) {
        return (mask & other.mask) == other.mask;
    }

    /** Returns the words of the attribute's argument. */
    @Override
    public String toString() {
        return Keywords.spellMask(mask, NAMED, FloatClass::mask, " ", "none");
    }
}
