package io.llvmkit.ir.internal.print;

import io.llvmkit.support.Names;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Collects bytes of text, and either grows or empties itself into a stream. Short pieces are stored as whole words, which
 * may spill past the text into room that is always kept spare.
 */
final class TextBuffer {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int SPARE = 32;
    private static final int STREAM_CAPACITY = 1 << 15;
    private static final int EIGHT_DIGITS = 100_000_000;
    private static final long ONES = 0x0101010101010101L;
    private static final String HEX_DIGITS = "0123456789ABCDEF";

    /** Ends the writing of a text that has reached its limit. */
    static final class Full extends RuntimeException {
        Full() {
            super(null, null, false, false);
        }
    }

    private final @Nullable OutputStream sink;
    private int limit = Integer.MAX_VALUE;
    private byte[] bytes;
    private int size;
    private long flushed;

    /** Makes a buffer that grows. */
    TextBuffer() {
        sink = null;
        bytes = new byte[4 * SPARE];
    }

    /** Makes a buffer that writes to a stream, whose failures become {@link UncheckedIOException}s. */
    TextBuffer(OutputStream sink) {
        this.sink = sink;
        bytes = new byte[STREAM_CAPACITY];
    }

    /** Returns how many bytes have been put in all. */
    long position() {
        return flushed + size;
    }

    TextBuffer put(char c) {
        room()[size++] = (byte) c;
        return this;
    }

    TextBuffer put(char first, char second) {
        WORDS.set(room(), size, (long) (first | second << Byte.SIZE));
        size += 2;
        return this;
    }

    TextBuffer comma() {
        return put(',', ' ');
    }

    TextBuffer put(Token token) {
        if (token.length > Token.SHORT_LENGTH) {
            return putLong(token.bytes, 0, token.length);
        }
        byte[] target = room();
        int at = size;
        WORDS.set(target, at, token.firstWord);
        WORDS.set(target, at + Long.BYTES, token.secondWord);
        size = at + token.length;
        return this;
    }

    /** Puts text that is ASCII. Where speed matters, use a {@link Token}. */
    TextBuffer put(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            put(ascii.charAt(i));
        }
        return this;
    }

    /** Puts any text as it is. */
    TextBuffer verbatim(String text) {
        byte[] encoded = Names.encode(text);
        return put(encoded, 0, encoded.length);
    }

    TextBuffer put(byte[] source, int from, int to) {
        if (to - from > Token.SHORT_LENGTH || from > source.length - Token.SHORT_LENGTH) {
            return putLong(source, from, to);
        }
        byte[] target = room();
        int at = size;
        WORDS.set(target, at, (long) WORDS.get(source, from));
        WORDS.set(target, at + Long.BYTES, (long) WORDS.get(source, from + Long.BYTES));
        size = at + to - from;
        return this;
    }

    /** Puts all that a growing buffer holds. */
    TextBuffer put(TextBuffer other) {
        return putLong(other.bytes, 0, other.size);
    }

    /** Empties a buffer that has no stream, and keeps its memory. */
    void clear() {
        size = 0;
    }

    TextBuffer spaces(int count) {
        for (int left = count; left > 0; left -= Long.BYTES) {
            WORDS.set(room(), size, ' ' * ONES);
            size += Math.min(left, Long.BYTES);
        }
        return this;
    }

    /** Puts a signed number in decimal. */
    TextBuffer number(long value) {
        if (value < 0 || value >= EIGHT_DIGITS) {
            return longNumber(value);
        }
        if (value < 10) {
            return put((char) ('0' + value));
        }
        long digits = eightDigits(value);
        int leadingZeroBits = Long.numberOfTrailingZeros(digits) & -Byte.SIZE;
        WORDS.set(room(), size, (digits + '0' * ONES) >>> leadingZeroBits);
        size += Long.BYTES - (leadingZeroBits >> 3);
        return this;
    }

    TextBuffer unsigned(long value) {
        return value >= 0 ? number(value) : put(Long.toUnsignedString(value));
    }

    /** Puts bytes between double quotes, with what is not printable ASCII escaped. */
    TextBuffer quoted(byte[] source, int from, int to) {
        put('"');
        int at = from;
        while (at < to) {
            if (at <= source.length - Long.BYTES) {
                long word = (long) WORDS.get(source, at);
                int plain = Math.min(Long.numberOfTrailingZeros(escapedBytes(word)) >> 3, to - at);
                WORDS.set(room(), size, word);
                size += plain;
                at += plain;
                if (plain == Long.BYTES || at == to) {
                    continue;
                }
            }
            putEscapedIfNeeded(source[at++]);
        }
        return put('"');
    }

    TextBuffer quoted(String text) {
        byte[] encoded = Names.encode(text);
        return quoted(encoded, 0, encoded.length);
    }

    /** LLVM escapes nothing in a few strings. This escapes only what would not be read back as it is. */
    TextBuffer lightlyQuoted(byte[] text) {
        put('"');
        for (int i = 0; i < text.length; i++) {
            if (text[i] == '"' || text[i] == '\\' || text[i] == '\r') {
                escape(text[i]);
            } else {
                put(text, i, i + 1);
            }
        }
        return put('"');
    }

    /** Puts a backslash and two hexadecimal digits. */
    void escape(byte b) {
        put('\\').put(HEX_DIGITS.charAt(b >> 4 & 0xf), HEX_DIGITS.charAt(b & 0xf));
    }

    /** Hands what is held to the stream, if there is one. */
    void flush() {
        if (sink == null) {
            return;
        }
        try {
            sink.write(bytes, 0, size);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        flushed += size;
        size = 0;
    }

    Token toToken() {
        return new Token(Arrays.copyOf(bytes, size));
    }

    @Override
    public String toString() {
        return Names.decode(bytes, 0, size);
    }

    /** Makes a buffer without a stream throw {@link Full} rather than grow, once it holds more than this many bytes. */
    TextBuffer limitedTo(int bytes) {
        limit = bytes;
        return this;
    }

    private void putEscapedIfNeeded(byte b) {
        if (b == '\\') {
            put('\\', '\\');
        } else if (b >= ' ' && b <= '~' && b != '"') {
            put((char) b);
        } else {
            escape(b);
        }
    }

    /** Sets the top bit of the first byte that needs an escape, and of none before it. */
    private static long escapedBytes(long word) {
        long control = word - ' ' * ONES;
        long high = word | (word + ONES);
        long quote = (word ^ ('"' * ONES)) - ONES;
        long backslash = (word ^ ('\\' * ONES)) - ONES;
        return (control | high | quote | backslash) & (ONES << 7);
    }

    /** Spreads a number below 10^8 over the bytes of a word, a digit in each, by halving it three times. */
    private static long eightDigits(long value) {
        long upper = (value * 109_951_163) >>> 40; // Divides by 10,000.
        long fours = upper | (value - upper * 10_000) << 32;
        long hundreds = ((fours * 10_486) >>> 20) & 0x0000007f0000007fL;
        long twos = hundreds | (fours - hundreds * 100) << 16;
        long tens = ((twos * 103) >>> 10) & 0x000f000f000f000fL;
        return tens | (twos - tens * 10) << 8;
    }

    private TextBuffer longNumber(long value) {
        if (value < 0) {
            return put('-').unsigned(-value);
        }
        number(value / EIGHT_DIGITS);
        WORDS.set(room(), size, eightDigits(value % EIGHT_DIGITS) + '0' * ONES);
        size += Long.BYTES;
        return this;
    }

    private TextBuffer putLong(byte[] source, int from, int to) {
        for (int at = from, count; at < to; at += count) {
            byte[] target = room();
            count = Math.min(to - at, target.length - size);
            System.arraycopy(source, at, target, size, count);
            size += count;
        }
        return this;
    }

    /** Returns the array, with at least {@link #SPARE} bytes free. May change {@link #size}, so read that afterwards. */
    private byte[] room() {
        if (size > bytes.length - SPARE) {
            makeRoom();
        }
        return bytes;
    }

    private void makeRoom() {
        if (sink == null) {
            if (size > limit) {
                throw new Full();
            }
            bytes = Arrays.copyOf(bytes, (int) Math.min(2L * bytes.length, Integer.MAX_VALUE));
        } else {
            flush();
        }
    }
}
