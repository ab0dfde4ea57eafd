package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.NotInlined;
import java.util.Arrays;

/** The numbers of the record that is written next. */
public final class FieldBuffer {
    // The code and the size lie in front of the fields, for the records that spell them out.
    static final int CODE = 0;
    static final int SIZE = 1;
    static final int FIRST = 2;

    /** Always has a place to spare. */
    long[] values = new long[64];

    int end = FIRST;

    FieldBuffer() {}

    /** Returns two fields as one number, which {@link #addOneOrTwo} and a {@link PackedForm} take apart. */
    public static long pair(int first, int second) {
        return Integer.toUnsignedLong(first) | (second + 1L) << Integer.SIZE;
    }

    @NotInlined
    public FieldBuffer add(long value) {
        reserve(1);
        put(value);
        return this;
    }

    public FieldBuffer add(boolean value) {
        return add(value ? 1 : 0);
    }

    public FieldBuffer addSigned(long value) {
        return add(signed(value));
    }

    /** Returns a number with its sign in the lowest bit. */
    public static long signed(long value) {
        return Math.abs(value) << 1 | value >>> (Long.SIZE - 1);
    }

    /** Adds a number of up to 32 bits, or both of a {@link #pair}. */
    public FieldBuffer addOneOrTwo(long value) {
        reserve(2);
        put(value & 0xffffffffL);
        if (value >>> Integer.SIZE != 0) {
            put((value >>> Integer.SIZE) - 1);
        }
        return this;
    }

    public FieldBuffer addBytes(byte[] bytes, int from, int to) {
        reserve(to - from);
        for (int i = from; i < to; i++) {
            put(bytes[i] & 0xff);
        }
        return this;
    }

    /** Makes room for this many calls of {@link #put}. */
    public void reserve(int count) {
        if (count >= values.length - end) {
            grow(count);
        }
    }

    /** Adds a number for which there is room. This is for the hottest code, into which it is inlined. */
    public void put(long value) {
        values[end++] = value;
    }

    /** Drops the zeros at the end, but keeps at least {@code least} fields. */
    public void trimZeros(int least) {
        while (end > FIRST + least && values[end - 1] == 0) {
            end--;
        }
    }

    @NotInlined
    private void grow(int count) {
        values = Arrays.copyOf(values, Math.max(end + count + 1, 2 * values.length));
    }
}
