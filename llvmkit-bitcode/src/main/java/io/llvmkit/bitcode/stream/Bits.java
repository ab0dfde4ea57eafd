package io.llvmkit.bitcode.stream;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The constants of the container. */
final class Bits {
    static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    // What an entry of a block starts with.
    static final int END_BLOCK = 0;
    static final int ENTER_BLOCK = 1;
    static final int DEFINE_ABBREVIATION = 2;
    static final int UNABBREVIATED = 3;
    static final int FIRST_ABBREVIATION = 4;

    /** The width of an entry's start outside any block. */
    static final int OUTER_WIDTH = 2;

    /** The block that gives abbreviations to other blocks, and its record that says to which. */
    static final int BLOCK_INFO = 0;

    static final int SELECT_BLOCK = 1;

    /** The top bit of each of four six-bit chunks, which says that another chunk follows. */
    static final long CONTINUATIONS = 0x820820;

    static final byte[] CHAR6 =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._".getBytes(StandardCharsets.US_ASCII);

    private Bits() {}

    static long alignToWord(long position) {
        return (position + Integer.SIZE - 1) & -Integer.SIZE;
    }
}
