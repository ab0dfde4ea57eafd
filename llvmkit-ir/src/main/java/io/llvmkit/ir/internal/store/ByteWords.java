package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.NotInlined;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads text in place. A word is eight bytes, the first in the lowest bits. */
public final class ByteWords {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private ByteWords() {}

    public static long word(byte[] source, int from) {
        return (long) LONGS.get(source, from);
    }

    /** Reads eight bytes, or zeros for those that lie past the end. */
    public static long padded(byte[] source, int from) {
        return from <= source.length - Long.BYTES ? word(source, from) : rest(source, from);
    }

    /** Reads one to eight bytes. */
    public static long shortWord(byte[] source, int from, int length) {
        return padded(source, from) & (-1L >>> (Long.SIZE - Byte.SIZE * length));
    }

    /** Returns whether the bytes from one index up to another start with a text. */
    public static boolean startsWith(byte[] source, int from, int to, String ascii) {
        int length = 0;
        while (length < ascii.length() && from + length < to && source[from + length] == ascii.charAt(length)) {
            length++;
        }
        return length == ascii.length();
    }

    @NotInlined
    private static long rest(byte[] source, int from) {
        long word = 0;
        for (int at = source.length - 1; at >= from; at--) {
            word = word << Byte.SIZE | (source[at] & 0xff);
        }
        return word;
    }
}
