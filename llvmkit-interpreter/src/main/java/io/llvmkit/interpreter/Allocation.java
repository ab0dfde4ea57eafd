package io.llvmkit.interpreter;

import io.llvmkit.ir.GlobalValue;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.Value;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One object in the guest's memory. */
final class Allocation {
    enum Kind {
        GLOBAL,
        STACK,
        HEAP
    }

    private static final byte[] NO_BYTES = {};
    private static final VarHandle SHORTS =
            MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    final Kind kind;
    final long base;
    final int size;

    /** The global, {@code alloca} or block address that this stands for. */
    final @Nullable Value origin;

    boolean live = true;
    byte[] bytes = NO_BYTES;

    /** The size, or 0 where a store must not go ahead: so one comparison covers bounds, lifetime and constness. */
    int writable;

    /** Which bytes are poison; null until one is. */
    boolean @Nullable [] poison;

    /** Fills in a global at its first access. */
    @Nullable
    Runnable loader;

    /** The function at this address. */
    @Nullable
    Routine routine;

    Allocation(Kind kind, long base, int size, @Nullable Value origin) {
        this.kind = kind;
        this.base = base;
        this.size = size;
        this.origin = origin;
    }

    void kill() {
        live = false;
        bytes = NO_BYTES;
        writable = 0;
        poison = null;
    }

    /** Returns whether an address is in this object or just past it. */
    boolean bounds(long address) {
        return address >= base && address - base <= size;
    }

    /** Reads up to 8 bytes, lowest first. */
    long read(int offset, int count) {
        return switch (count) {
            case Byte.BYTES -> Byte.toUnsignedLong(bytes[offset]);
            case Short.BYTES -> Short.toUnsignedLong((short) SHORTS.get(bytes, offset));
            case Integer.BYTES -> Integer.toUnsignedLong((int) INTS.get(bytes, offset));
            case Long.BYTES -> (long) LONGS.get(bytes, offset);
            default -> {
                long word = 0;
                for (int i = count - 1; i >= 0; i--) {
                    word = word << Byte.SIZE | Byte.toUnsignedLong(bytes[offset + i]);
                }
                yield word;
            }
        };
    }

    void write(int offset, int count, long word) {
        switch (count) {
            case Byte.BYTES -> bytes[offset] = (byte) word;
            case Short.BYTES -> SHORTS.set(bytes, offset, (short) word);
            case Integer.BYTES -> INTS.set(bytes, offset, (int) word);
            case Long.BYTES -> LONGS.set(bytes, offset, word);
            default -> {
                for (int i = 0; i < count; i++) {
                    bytes[offset + i] = (byte) (word >>> (i * Byte.SIZE));
                }
            }
        }
    }

    boolean isPoison(int offset, int count) {
        return poison != null && Words.any(poison, offset, count);
    }

    void setPoison(int offset, int count, boolean isPoison) {
        if (isPoison || poison != null) {
            Arrays.fill(poisonMap(), offset, offset + count, isPoison);
        }
    }

    boolean[] poisonMap() {
        if (poison == null) {
            poison = new boolean[size];
        }
        return poison;
    }

    @Override
    public String toString() {
        if (origin instanceof GlobalValue global) {
            return Globals.nameOf(global);
        }
        String name = origin == null || origin.name().isEmpty() ? "" : " %" + origin.name();
        String owner = origin instanceof LocalValue local ? " of " + Globals.nameOf(local.function()) : "";
        return switch (kind) {
            case STACK -> "the stack object" + name + owner;
            case HEAP -> "a heap object";
            case GLOBAL -> "a static object";
        };
    }
}
