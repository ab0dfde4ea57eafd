package io.llvmkit.support.number;

import java.math.BigInteger;

/** The rounding modes of IEEE 754. */
public enum Rounding {
    /** To the nearest value, and from halfway to the even one. Instructions round this way. */
    NEAREST_EVEN,
    /** To the nearest value, and from halfway away from zero. */
    NEAREST_AWAY,
    /** Toward zero. */
    TOWARD_ZERO,
    /** Toward positive infinity. */
    TOWARD_POSITIVE,
    /** Toward negative infinity. */
    TOWARD_NEGATIVE;

    /** Drops the low {@code count} bits, at least one, from the magnitude of a number, rounding it. */
    BigInteger dropBits(boolean negative, BigInteger magnitude, int count) {
        BigInteger kept = magnitude.shiftRight(count);
        int lowest = magnitude.getLowestSetBit();
        if (lowest < 0 || lowest >= count) return kept;
        boolean up = switch (this) {
            case NEAREST_EVEN -> magnitude.testBit(count - 1) && (lowest < count - 1 || kept.testBit(0));
            case NEAREST_AWAY -> magnitude.testBit(count - 1);
            case TOWARD_ZERO, TOWARD_POSITIVE, TOWARD_NEGATIVE -> !truncates(negative);
        };
        return up ? kept.add(BigInteger.ONE) : kept;
    }

    /** Returns whether the magnitude of a number with this sign never grows. */
    boolean truncates(boolean negative) {
        return this == TOWARD_ZERO || this == (negative ? TOWARD_POSITIVE : TOWARD_NEGATIVE);
    }
}
