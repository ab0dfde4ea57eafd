package io.llvmkit.ir.spec;

/**
 * Which parameters give the size of an allocation: the payload of {@code allocsize(...)}. Both are unsigned.
 *
 * @param sizeParameter the index of the parameter that holds the size of an element
 * @param countParameter the index of the parameter that holds the number of elements, or {@link #NO_COUNT}
 */
public record AllocSize(int sizeParameter, int countParameter) {
    /** Stands for a count that is left out: there is one element. */
    public static final int NO_COUNT = -1;

    /** Returns the value that an attribute's payload stands for. */
    public static AllocSize decode(long encoded) {
        return new AllocSize((int) (encoded >>> 32), (int) encoded);
    }

    /** Returns the attribute's payload. */
    public long encoded() {
        return (long) sizeParameter << 32 | Integer.toUnsignedLong(countParameter);
    }

    /** Returns the text between the attribute's parentheses. */
    @Override
    public String toString() {
        String size = Integer.toUnsignedString(sizeParameter);
        return countParameter == NO_COUNT ? size : size + ',' + Integer.toUnsignedString(countParameter);
    }
}
