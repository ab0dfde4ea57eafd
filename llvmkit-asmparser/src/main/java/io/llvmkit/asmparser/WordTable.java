package io.llvmkit.asmparser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.llvmkit.ir.internal.store.ByteWords;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A fixed set of words, each with a meaning, that is searched by a range of bytes without making a string. */
final class WordTable<T> {
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    private record Entry<T>(long first, long last, int length, byte[] text, T meaning) {}

    private final @Nullable Entry<T>[] entries;
    private final int shift;

    @SuppressWarnings("unchecked") // The array holds only entries of T.
    WordTable(Map<String, T> words) {
        int size = Integer.highestOneBit(words.size() + 1) << 3;
        entries = (Entry<T>[]) new Entry<?>[size];
        shift = Long.SIZE - Integer.numberOfTrailingZeros(size);
        for (Map.Entry<String, T> word : words.entrySet()) {
            byte[] text = word.getKey().getBytes(ISO_8859_1);
            var entry = new Entry<>(
                    first(text, 0, text.length), last(text, 0, text.length), text.length, text, word.getValue());
            int at = home(entry.first, entry.last);
            while (entries[at] != null) {
                at = (at + 1) & (size - 1);
            }
            entries[at] = entry;
        }
    }

    /** Returns the meaning of a word that is not empty, or null. */
    @Nullable
    T find(byte[] text, int from, int to) {
        long first = first(text, from, to);
        long last = last(text, from, to);
        int length = to - from;
        for (int at = home(first, last); ; at = (at + 1) & (entries.length - 1)) {
            Entry<T> entry = entries[at];
            if (entry == null) {
                return null;
            }
            if (entry.first == first
                    && entry.last == last
                    && entry.length == length
                    && (length <= 2 * Long.BYTES || Arrays.equals(entry.text, 0, length, text, from, to))) {
                return entry.meaning;
            }
        }
    }

    private int home(long first, long last) {
        return (int) (((first + 31 * last) * 0x9E3779B97F4A7C15L) >>> shift);
    }

    private static long first(byte[] text, int from, int to) {
        return ByteWords.shortWord(text, from, Math.min(to - from, Long.BYTES));
    }

    private static long last(byte[] text, int from, int to) {
        return to - from > Long.BYTES ? ByteWords.word(text, to - Long.BYTES) : 0;
    }
}
