package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.analysis.lattice.ConstantRange;
import io.llvmkit.ir.analysis.lattice.KnownBits;
import io.llvmkit.support.number.ApInt;

/** Common shapes of known bits. A count past the width means every bit. */
final class Bits {
    private static final KnownBits[] UNKNOWN = new KnownBits[Long.SIZE];

    static {
        for (int i = 0; i < UNKNOWN.length; i++) {
            UNKNOWN[i] = KnownBits.unknown(i + 1);
        }
    }

    private Bits() {}

    /** Most values have no known bit, so they share one object for each width. */
    static KnownBits unknown(int width) {
        return width <= UNKNOWN.length ? UNKNOWN[width - 1] : KnownBits.unknown(width);
    }

    static KnownBits trailingZeros(int width, int count) {
        return KnownBits.of(ApInt.lowBitsSet(width, Math.min(width, count)), ApInt.zero(width));
    }

    static KnownBits leadingZeros(int width, int count) {
        return KnownBits.of(ApInt.highBitsSet(width, Math.min(width, count)), ApInt.zero(width));
    }

    static KnownBits between(int width, long min, long max) {
        return KnownBits.between(ApInt.of(width, min), ApInt.of(width, max));
    }

    static KnownBits constant(int width, long value) {
        return KnownBits.constant(ApInt.of(width, value));
    }

    /** Returns the values that some known bits allow, by their unsigned and their signed bounds. */
    static ConstantRange range(KnownBits known, boolean signed) {
        return ConstantRange.of(known, false).intersect(ConstantRange.of(known, true), preference(signed));
    }

    static ConstantRange.Preference preference(boolean signed) {
        return signed ? ConstantRange.Preference.SIGNED : ConstantRange.Preference.UNSIGNED;
    }
}
