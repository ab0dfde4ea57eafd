package io.llvmkit.ir.internal.store;

/** Packs and hashes words of 64 bits, for the keys and cells of tables. The high bits of a hash are the good ones. */
public final class Words {
    /** 2⁶⁴ over the golden ratio: it spreads any bits of a word over the high bits of the product. */
    public static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private static final long SECOND_MULTIPLIER = 0xC2B2AE3D27D4EB4FL;
    private static final long THIRD_MULTIPLIER = 0xD6E8FEB86659FD93L;

    private Words() {}

    /** Returns the hash of three words, whose products the processor can compute side by side. */
    public static long hash(long first, long second, long third) {
        return first * MULTIPLIER + second * SECOND_MULTIPLIER + third * THIRD_MULTIPLIER;
    }

    /** Returns the word that holds two ints. */
    public static long word(int high, int low) {
        return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
    }
}
