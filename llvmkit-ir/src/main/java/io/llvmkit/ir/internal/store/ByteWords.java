package io.llvmkit.ir.internal.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads bytes eight at a time, the first in the lowest bits. */
public final class ByteWords {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private ByteWords() {}

    public static long word(byte[] source, int from) {
        return (long) LONGS.get(source, from);
    }

    /** Reads one to eight bytes. */
    public static long shortWord(byte[] source, int from, int length) {
        if (from <= source.length - Long.BYTES) {
            return word(source, from) & (-1L >>> (Long.SIZE - Byte.SIZE * length));
        }
        long word = 0;
        for (int i = length - 1; i >= 0; i--) {
            word = word << Byte.SIZE | (source[from + i] & 0xff);
        }
        return word;
    }
}
