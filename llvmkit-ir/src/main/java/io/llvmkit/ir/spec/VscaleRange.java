package io.llvmkit.ir.spec;

/**
 * The bounds of {@code vscale} in a function: the payload of {@code vscale_range(...)}. Both are unsigned.
 *
 * @param min the least value
 * @param max the greatest value, or 0 if there is no bound
 */
public record VscaleRange(int min, int max) {
    /** Returns the value that an attribute's payload stands for. */
    public static VscaleRange decode(long encoded) {
        return new VscaleRange((int) (encoded >>> 32), (int) encoded);
    }

    /** Returns the attribute's payload. */
    public long encoded() {
        return (long) min << 32 | Integer.toUnsignedLong(max);
    }

    /** Returns the text between the attribute's parentheses. */
    @Override
    public String toString() {
        return Integer.toUnsignedString(min) + ',' + Integer.toUnsignedString(max);
    }
}
