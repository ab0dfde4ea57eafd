package io.llvmkit.ir.internal.store;

import static io.llvmkit.ir.internal.store.ByteWords.shortWord;
import static io.llvmkit.ir.internal.store.ByteWords.word;
import static io.llvmkit.ir.internal.store.Words.MULTIPLIER;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.support.Names;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/** The names and strings of a module, each held once as bytes. Id 0 is the empty string. Safe for many threads. */
public final class StringPool extends InternTable {
    /** What {@link #find} answers for a string that the pool does not hold. */
    public static final int ABSENT = -1;

    /** Always has a word to spare after the last string, so that short strings are read a word at a time. */
    private byte[] bytes = new byte[128];

    private int[] starts = new int[16];

    StringPool() {}

    public int intern(String text) {
        byte[] encoded = Names.encode(text);
        return intern(encoded, 0, encoded.length);
    }

    public int intern(byte[] source, int from, int to) {
        if (from == to) {
            return 0;
        }
        int hash = hash(source, from, to);
        int id = probe(source, from, to, hash);
        return id != ABSENT ? id : add(source, from, to, hash);
    }

    /** Returns the id of a string, or {@link #ABSENT}, without adding it. */
    public int find(String text) {
        byte[] encoded = Names.encode(text);
        return text.isEmpty() ? 0 : probe(encoded, 0, encoded.length, hash(encoded, 0, encoded.length));
    }

    /** Returns the array in which every string so far lies, between its {@link #start} and {@link #end}. Only read it. */
    public byte[] array() {
        return bytes;
    }

    public int start(int id) {
        return starts[id];
    }

    public int end(int id) {
        return starts[id + 1];
    }

    public int length(int id) {
        return end(id) - start(id);
    }

    public byte byteAt(int id, int index) {
        return bytes[start(id) + index];
    }

    public byte[] bytes(int id) {
        return Arrays.copyOfRange(bytes, start(id), end(id));
    }

    public String text(int id) {
        return Names.decode(bytes, start(id), end(id));
    }

    public boolean startsWith(int id, String asciiPrefix) {
        return ByteWords.startsWith(bytes, start(id), end(id), asciiPrefix);
    }

    public boolean is(int id, String ascii) {
        return length(id) == ascii.length() && startsWith(id, ascii);
    }

    /** Orders two strings by their unsigned bytes. */
    public int compare(int left, int right) {
        return Arrays.compareUnsigned(bytes, start(left), end(left), bytes, start(right), end(right));
    }

    /** Makes room for about this many strings and bytes in all. No other thread may be using the pool. */
    public void expect(int strings, int byteCount) {
        expectEntries(strings);
        if (byteCount > bytes.length) {
            bytes = Arrays.copyOf(bytes, byteCount);
        }
    }

    /** Gives back spare capacity. */
    synchronized void trim() {
        bytes = Arrays.copyOf(bytes, starts[count] + Long.BYTES);
        starts = Arrays.copyOf(starts, count + 1);
    }

    private int probe(byte[] source, int from, int to, int hash) {
        int[] table = cells;
        int mask = table.length - 1;
        for (int at = hash & mask, cell; (cell = table[at]) != 0; at = (at + 1) & mask) {
            if (((cell ^ hash) & ~mask) == 0) {
                VarHandle.acquireFence();
                if (matches(cell & mask, source, from, to - from)) {
                    return cell & mask;
                }
            }
        }
        return ABSENT;
    }

    @Inline
    private boolean matches(int id, byte[] source, int from, int length) {
        int start = start(id);
        if (end(id) - start != length) {
            return false;
        }
        return length <= Long.BYTES
                ? shortWord(bytes, start, length) == shortWord(source, from, length)
                : matchesLong(start, source, from, length);
    }

    @NotInlined
    private boolean matchesLong(int start, byte[] source, int from, int length) {
        return Arrays.equals(bytes, start, start + length, source, from, from + length);
    }

    private synchronized int add(byte[] source, int from, int to, int hash) {
        prepareToAdd();
        int known = probe(source, from, to, hash);
        if (known != ABSENT) {
            return known;
        }
        int start = starts[count];
        long needed = (long) start + (to - from) + Long.BYTES;
        if (needed > bytes.length) {
            byte[] grown = Arrays.copyOf(bytes, Capacity.next(bytes.length, needed));
            VarHandle.releaseFence();
            bytes = grown;
        }
        if (count + 2 > starts.length) {
            starts = Capacity.grow(starts, count + 2L);
        }
        System.arraycopy(source, from, bytes, start, to - from);
        int id = nextId();
        starts[id + 1] = start + (to - from);
        publish(id, hash);
        return id;
    }

    @Override
    void insertAll(int[] table) {
        for (int id = 1; id < count; id++) {
            insert(table, id, hash(bytes, start(id), end(id)));
        }
    }

    private static int hash(byte[] source, int from, int to) {
        long hash = SEED + (to - from);
        if (to - from <= Long.BYTES) {
            return (int) mix(hash ^ shortWord(source, from, to - from));
        }
        for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
            hash = mix(hash ^ word(source, at));
        }
        return (int) mix(hash ^ word(source, to - Long.BYTES));
    }

    private static long mix(long value) {
        return (value * MULTIPLIER) ^ Math.multiplyHigh(value, MULTIPLIER);
    }
}
