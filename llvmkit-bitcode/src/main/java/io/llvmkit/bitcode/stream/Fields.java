package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.support.LlvmkitException;
import java.util.Arrays;

/** The numbers of one record, which a stream reuses for the next. Reading past the last is refused. */
public final class Fields {
    long[] values;
    int size;
    int cursor;

    Fields() {
        values = new long[64];
    }

    private Fields(Fields source) {
        values = Arrays.copyOf(source.values, source.size);
        size = source.size;
    }

    /** Returns fields that outlast this record. */
    public Fields copy() {
        return new Fields(this);
    }

    public int size() {
        return size;
    }

    public long get(int index) {
        if (index >= size) {
            throw tooShort();
        }
        return values[index];
    }

    /** Returns a field, or 0 if the record is too short for it, as that of an older producer may be. */
    public long getOrZero(int index) {
        return index < size ? values[index] : 0;
    }

    public boolean hasNext() {
        return cursor < size;
    }

    public int remaining() {
        return size - cursor;
    }

    @NotInlined
    public long next() {
        return nextInlined();
    }

    /** As {@link #next}, for the few places that see most fields of a module. Each adds to the time that compiling takes. */
    @Inline
    public long nextInlined() {
        int at = cursor;
        if (at >= size) {
            throw tooShort();
        }
        cursor = at + 1;
        return values[at];
    }

    /** Returns the next field, or 0 if the record has ended, as that of an older producer may have. */
    @NotInlined
    public long nextOrZero() {
        return cursor < size ? values[cursor++] : 0;
    }

    /** Returns the next field, which must lie between 0 and {@code limit}. */
    public int nextUpTo(int limit, String what) {
        long value = next();
        if (value < 0 || value > limit) {
            throw Faults.corrupt(what + " is " + Long.toUnsignedString(value) + ", but can be at most " + limit);
        }
        return (int) value;
    }

    /** Returns the next field, in which the lowest bit is the sign. */
    public long nextSigned() {
        long value = next();
        return (value & 1) == 0 ? value >>> 1 : value == 1 ? Long.MIN_VALUE : -(value >>> 1);
    }

    /** Returns the next {@code count} fields, each as a byte. */
    public byte[] nextBytes(long count) {
        if (count < 0 || count > remaining()) {
            throw tooShort();
        }
        return copyBytes(new byte[(int) count], (int) count);
    }

    public byte[] remainingBytes() {
        return nextBytes(remaining());
    }

    /** Puts the remaining fields at the start of a buffer, or of a new one if that is too short, and returns which. */
    public byte[] remainingBytes(byte[] buffer) {
        return copyBytes(buffer.length >= remaining() ? buffer : new byte[2 * remaining()], remaining());
    }

    /** Returns the remaining fields, which must fit in 32 bits. */
    public int[] remainingInts() {
        int[] ints = new int[remaining()];
        for (int i = 0; i < ints.length; i++) {
            long value = values[cursor++];
            if (value >>> Integer.SIZE != 0) {
                throw Faults.corrupt("the number " + Long.toUnsignedString(value) + " needs more than 32 bits");
            }
            ints[i] = (int) value;
        }
        return ints;
    }

    /** Refuses a record that has fields left, which would lose their meaning. */
    public void requireEnd() {
        requireAtMost(cursor);
    }

    public void requireAtMost(int known) {
        if (known < size) {
            throw tooLong(known);
        }
    }

    long[] reserve(int count) {
        return count > values.length ? grow(count) : values;
    }

    @NotInlined
    private long[] grow(int count) {
        values = Arrays.copyOf(values, Math.max(count, 2 * values.length));
        return values;
    }

    private byte[] copyBytes(byte[] target, int count) {
        for (int i = 0; i < count; i++) {
            target[i] = (byte) values[cursor + i];
        }
        cursor += count;
        return target;
    }

    private LlvmkitException tooLong(int known) {
        return Faults.unsupported("the record has " + size + " fields, of which only " + known + " are known");
    }

    private LlvmkitException tooShort() {
        return Faults.corrupt("the record has too few fields: " + size);
    }
}
