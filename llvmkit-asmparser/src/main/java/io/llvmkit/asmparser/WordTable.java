package io.llvmkit.asmparser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.llvmkit.ir.internal.store.ByteWords;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A fixed set of words, each with a meaning, that is searched by a range of bytes without making a string. */
final class WordTable<T> {
    /** The first eight bytes of each word, or 0 in an empty cell. A word of fewer than eight is known by them alone. */
    private final long[] heads;

    private final byte[][] spellings;
    private final @Nullable T[] meanings;
    private final int shift;

    @SuppressWarnings("unchecked") // The array never leaves this class.
    WordTable(Map<String, T> words) {
        int size = Integer.highestOneBit(words.size() + 1) << 3;
        heads = new long[size];
        spellings = new byte[size][];
        meanings = (T[]) new Object[size];
        shift = Long.SIZE - Integer.numberOfTrailingZeros(size);
        for (Map.Entry<String, T> word : words.entrySet()) {
            byte[] text = word.getKey().getBytes(ISO_8859_1);
            long head = ByteWords.shortWord(text, 0, Math.min(text.length, Long.BYTES));
            int at = home(text.length < Long.BYTES ? head : head + tail(text, text.length));
            while (heads[at] != 0) {
                at = next(at);
            }
            heads[at] = head;
            spellings[at] = text;
            meanings[at] = word.getValue();
        }
    }

    /** Returns the meaning of a word that is not empty and has no zero byte, or null. */
    @Nullable
    T find(byte[] text, int from, int to) {
        if (to - from < Long.BYTES) {
            return findShort(ByteWords.shortWord(text, from, to - from));
        }
        long head = ByteWords.word(text, from);
        for (int at = home(head + tail(text, to)); heads[at] != 0; at = next(at)) {
            if (heads[at] == head && Arrays.equals(spellings[at], 0, spellings[at].length, text, from, to)) {
                return meanings[at];
            }
        }
        return null;
    }

    /** Returns the meaning of a word of up to seven bytes, given as one number, or null. */
    @Nullable
    T findShort(long word) {
        int at = home(word);
        while (heads[at] != word && heads[at] != 0) {
            at = next(at);
        }
        return meanings[at];
    }

    private int home(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> shift);
    }

    private int next(int at) {
        return (at + 1) & (heads.length - 1);
    }

    private static long tail(byte[] text, int to) {
        return ByteWords.word(text, to - Long.BYTES);
    }
}
