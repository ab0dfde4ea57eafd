package io.llvmkit.asmparser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ByteWords;
import io.llvmkit.ir.internal.store.Words;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A fixed set of words, each with a meaning, that is searched by a range of bytes without making a string. */
final class WordTable<T> {
    /** The first and the last eight bytes of each word, or zeros in an empty cell. Most words are known by them alone. */
    private final long[] ends;

    private final byte[][] spellings;
    private final @Nullable T[] meanings;
    private final int shift;

    @SuppressWarnings("unchecked") // The array never leaves this class.
    WordTable(Map<String, T> words) {
        int size = Integer.highestOneBit(words.size() + 1) << 3;
        ends = new long[2 * size];
        spellings = new byte[size][];
        meanings = (T[]) new Object[size];
        shift = Long.SIZE - Integer.numberOfTrailingZeros(size);
        for (Map.Entry<String, T> word : words.entrySet()) {
            byte[] text = word.getKey().getBytes(ISO_8859_1);
            long head = head(text, 0, text.length);
            long tail = tail(text, 0, text.length);
            int at = home(head + tail);
            while (ends[2 * at] != 0) {
                at = next(at);
            }
            ends[2 * at] = head;
            ends[2 * at + 1] = tail;
            spellings[at] = text;
            meanings[at] = word.getValue();
        }
    }

    /** Returns the meaning of a word that is not empty and has no zero byte, or null. */
    @Nullable
    T find(byte[] text, int from, int to) {
        long head = head(text, from, to);
        long tail = tail(text, from, to);
        for (int at = home(head + tail); ends[2 * at] != 0; at = next(at)) {
            if (ends[2 * at] == head && ends[2 * at + 1] == tail && (tail == 0 || isSpelled(at, text, from, to))) {
                return meanings[at];
            }
        }
        return null;
    }

    @Inline
    private boolean isSpelled(int at, byte[] text, int from, int to) {
        return spellings[at].length == to - from && (to - from <= 2 * Long.BYTES || hasMiddle(at, text, from, to));
    }

    @NotInlined
    private boolean hasMiddle(int at, byte[] text, int from, int to) {
        return Arrays.equals(spellings[at], 0, to - from, text, from, to);
    }

    private int home(long key) {
        return (int) ((key * Words.MULTIPLIER) >>> shift);
    }

    private int next(int at) {
        return (at + 1) & (meanings.length - 1);
    }

    private static long head(byte[] text, int from, int to) {
        return ByteWords.shortWord(text, from, Math.min(to - from, Long.BYTES));
    }

    private static long tail(byte[] text, int from, int to) {
        return to - from <= Long.BYTES ? 0 : ByteWords.word(text, to - Long.BYTES);
    }
}
