package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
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
 *
 * <p>A call costs about as much as the stores that it makes, so the busiest methods take several tokens at once. They are
 * made for <em>glue</em> between longer tokens: a token of less than one word, such as a separator or a sigil.
 */
final class TextBuffer {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The most that one call stores as words, and then the words of a token that is read back from the end of that. */
    private static final int SPARE = 2 * Long.BYTES + 3 * Token.WORDS_LENGTH;

    private static final int FIRST_CAPACITY = 256;
    private static final int FIRST_STREAM_CAPACITY = 1 << 10;
    private static final int STREAM_CAPACITY = 1 << 15;
    private static final int LONGEST_REMEMBERED = 1 << 12;
    private static final int MILLION = 1_000_000;
    private static final int SIX_DIGITS = 6;
    private static final long ONES = 0x0101010101010101L;
    private static final long LAST_DIGIT = 1L << (Byte.SIZE * (SIX_DIGITS - 1));
    private static final char[] HEX_DIGITS = "0123456789ABCDEF".toCharArray();

    /** The digits of each number below a thousand, one in each byte, the first lowest. */
    private static final int[] THREE_DIGITS = new int[1000];

    static {
        for (int i = 0; i < THREE_DIGITS.length; i++) {
            THREE_DIGITS[i] = i / 100 | (i / 10 % 10) << Byte.SIZE | (i % 10) << (2 * Byte.SIZE);
        }
    }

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
        this(FIRST_CAPACITY);
    }

    /** Makes a buffer that grows, with room for about this many bytes at first. */
    TextBuffer(int capacity) {
        sink = null;
        bytes = new byte[capacity];
    }

    /** Makes a buffer that writes to a stream, whose failures become {@link UncheckedIOException}s. */
    TextBuffer(OutputStream sink) {
        this.sink = sink;
        bytes = new byte[FIRST_STREAM_CAPACITY];
    }

    /** Returns how many bytes have been put in all. */
    long position() {
        return flushed + size;
    }

    /** Keeps the text since a {@link #position} in a table, if that reaches to the id and the text is still at hand. */
    @NotInlined
    void remember(long start, @Nullable Token[] table, int id) {
        if (id < table.length && start >= flushed && position() - start <= LONGEST_REMEMBERED) {
            table[id] = new Token(bytes, (int) (start - flushed), (int) (position() - start));
        }
    }

    @NotInlined
    TextBuffer put(char c) {
        room()[size++] = (byte) c;
        return this;
    }

    TextBuffer comma() {
        return put(Token.COMMA);
    }

    TextBuffer put(Token token) {
        return put(Token.NOTHING, token);
    }

    /** Puts two tokens, fastest if the first is glue. */
    TextBuffer put(Token glue, Token token) {
        byte[] target = bytes;
        int length = token.length;
        if (glue.length >= Long.BYTES || length > target.length - SPARE - size) {
            return putSlowly(glue, token);
        }
        int at = storeGlue(target, size, glue);
        if (length < Token.WORDS_LENGTH) {
            store(target, at, token);
        } else {
            System.arraycopy(token.bytes, 0, target, at, length);
        }
        size = at + length;
        return this;
    }

    /** Puts four tokens, fastest if the first and the third are glue and the others short. */
    TextBuffer put(Token lead, Token first, Token glue, Token second) {
        byte[] target = bytes;
        if (!areShort(lead.length | glue.length, first.length | second.length) || size > target.length - SPARE) {
            return put(lead, first).put(glue, second);
        }
        int middle = store(target, storeGlue(target, size, lead), first);
        size = store(target, storeGlue(target, middle, glue), second);
        return this;
    }

    /** Puts text that is ASCII. Where speed matters, use a {@link Token}. */
    @SuppressWarnings("deprecation") // That it drops the high byte of each character is just what is wanted.
    TextBuffer put(String ascii) {
        if (ascii.length() > bytes.length - SPARE - size) {
            return verbatim(ascii);
        }
        ascii.getBytes(0, ascii.length(), bytes, size);
        size += ascii.length();
        return this;
    }

    /** Puts any text as it is. */
    @NotInlined
    TextBuffer verbatim(String text) {
        byte[] encoded = Names.encode(text);
        return put(encoded, 0, encoded.length);
    }

    TextBuffer put(byte[] source, int from, int to) {
        if (to - from > bytes.length - SPARE - size) {
            return putInPieces(source, from, to);
        }
        System.arraycopy(source, from, bytes, size, to - from);
        size += to - from;
        return this;
    }

    /** Hands all that a growing buffer holds to this one's stream, if it has one, and empties that buffer. */
    void take(TextBuffer other) {
        if (sink == null) {
            put(other.bytes, 0, other.size);
        } else {
            flush();
            write(sink, other.bytes, other.size);
        }
        other.size = 0;
    }

    /** Puts a signed number in decimal. */
    TextBuffer number(long value) {
        return number(Token.NOTHING, Token.NOTHING, value);
    }

    /** Puts two tokens, fastest if the second is glue, and then a signed number in decimal. */
    TextBuffer number(Token label, Token glue, long value) {
        byte[] target = bytes;
        if (value < 0 || value >= MILLION || !areShort(glue.length, label.length) || size > target.length - SPARE) {
            return numberSlowly(label, glue, value);
        }
        int at = storeGlue(target, store(target, size, label), glue);
        long digits = sixDigits((int) value);
        int leadingZeroBits = Long.numberOfTrailingZeros(digits | LAST_DIGIT) & -Byte.SIZE;
        WORDS.set(target, at, (digits + '0' * ONES) >>> leadingZeroBits);
        size = at + SIX_DIGITS - (leadingZeroBits >> 3);
        return this;
    }

    @NotInlined
    TextBuffer unsigned(long value) {
        return value >= 0 ? number(value) : number((value >>> 1) / 5).number(Long.remainderUnsigned(value, 10));
    }

    /** Puts bytes between double quotes, with what is not printable ASCII escaped. */
    TextBuffer quoted(byte[] source, int from, int to) {
        put('"');
        for (int at = putPlain(source, from, to); at < to; at = putPlain(source, at + 1, to)) {
            putEscapedIfNeeded(source[at]);
        }
        return put('"');
    }

    @NotInlined
    TextBuffer quoted(String text) {
        byte[] encoded = Names.encode(text);
        return quoted(encoded, 0, encoded.length);
    }

    /** LLVM escapes nothing in a few strings. This escapes only what would not be read back as it is. */
    TextBuffer lightlyQuoted(byte[] source, int from, int to) {
        put('"');
        for (int at = putPlain(source, from, to); at < to; at = putPlain(source, at + 1, to)) {
            if (source[at] == '"' || source[at] == '\\' || source[at] == '\r') {
                escape(source[at]);
            } else {
                put(source, at, at + 1);
            }
        }
        return put('"');
    }

    /** Puts a backslash and two hexadecimal digits. */
    @NotInlined
    void escape(byte b) {
        put('\\').put(HEX_DIGITS[b >> 4 & 0xf]).put(HEX_DIGITS[b & 0xf]);
    }

    /** Hands what is held to the stream, if there is one. */
    void flush() {
        if (sink != null && size > 0) {
            write(sink, bytes, size);
            size = 0;
        }
    }

    /** Returns all that a growing buffer holds. */
    Token toToken() {
        return new Token(bytes, 0, size);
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

    /** Returns whether glue and a token of these lengths, or of none greater, fit in the words that are stored of them. */
    private static boolean areShort(int glueLength, int tokenLength) {
        return (glueLength * (Token.WORDS_LENGTH / Long.BYTES) | tokenLength) < Token.WORDS_LENGTH;
    }

    private static int storeGlue(byte[] target, int at, Token glue) {
        WORDS.set(target, at, glue.word0);
        return at + glue.length;
    }

    @Inline
    private static int store(byte[] target, int at, Token token) {
        WORDS.set(target, at, token.word0);
        // Unaligned stores are dear, and most types and values fit in one word.
        if (token.length > Long.BYTES) {
            WORDS.set(target, at + Long.BYTES, token.word1);
            WORDS.set(target, at + 2 * Long.BYTES, token.word2);
            WORDS.set(target, at + 3 * Long.BYTES, token.word3);
        }
        return at + token.length;
    }

    private TextBuffer putSlowly(Token glue, Token token) {
        if (glue.length >= Long.BYTES) {
            return put(glue).put(token);
        }
        if (token.length < Token.WORDS_LENGTH) {
            makeRoom();
            return put(glue, token);
        }
        return put(glue).putInPieces(token.bytes, 0, token.length);
    }

    /** Puts bytes a word at a time. Returns where it stops: at the end, at a byte to be escaped, or for want of room. */
    private int putPlain(byte[] source, int from, int to) {
        byte[] target = bytes;
        int shift = size - from;
        int end = from + Math.min(Math.min(to, source.length - Long.BYTES) - from, target.length - SPARE - size);
        int at = from;
        for (int plain = Long.BYTES; plain == Long.BYTES && at < end; at += plain) {
            long word = (long) WORDS.get(source, at);
            WORDS.set(target, at + shift, word);
            long escaped = escapedBytes(word);
            if (escaped != 0) {
                plain = Long.numberOfTrailingZeros(escaped) >> 3;
            }
        }
        at = Math.min(at, to);
        size = at + shift;
        return at;
    }

    private void putEscapedIfNeeded(byte b) {
        if (b == '\\') {
            put('\\').put('\\');
        } else if (b >= ' ' && b <= '~' && b != '"') {
            put((char) b);
        } else {
            escape(b);
        }
    }

    /** Sets the top bit of the first byte that needs an escape, and of none before it. */
    @Inline
    private static long escapedBytes(long word) {
        long control = word - ' ' * ONES;
        long high = word | (word + ONES);
        long quote = (word ^ ('"' * ONES)) - ONES;
        long backslash = (word ^ ('\\' * ONES)) - ONES;
        return (control | high | quote | backslash) & (ONES << 7);
    }

    /** Spreads a number below a million over the low bytes of a word, a digit in each. */
    @Inline
    private static long sixDigits(int value) {
        int thousands = (int) ((value * 274_877_907L) >>> 38); // Divides by 1,000.
        return THREE_DIGITS[thousands] | (long) THREE_DIGITS[value - 1000 * thousands] << (3 * Byte.SIZE);
    }

    private TextBuffer numberSlowly(Token label, Token glue, long value) {
        put(label).put(glue);
        if (value < 0) {
            return put('-').unsigned(-value);
        }
        if (value < MILLION) {
            room();
            return number(value);
        }
        byte[] target = number(value / MILLION).room();
        WORDS.set(target, size, sixDigits((int) (value % MILLION)) + '0' * ONES);
        size += SIX_DIGITS;
        return this;
    }

    private TextBuffer putInPieces(byte[] source, int from, int to) {
        for (int at = from, count; at < to; at += count) {
            byte[] target = room();
            count = Math.min(to - at, target.length - Token.WORDS_LENGTH - size);
            System.arraycopy(source, at, target, size, count);
            size += count;
        }
        return this;
    }

    private void write(OutputStream stream, byte[] text, int length) {
        try {
            stream.write(text, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        flushed += length;
    }

    /** Returns the array, with at least {@link #SPARE} bytes free. May change {@link #size}, so read that afterwards. */
    private byte[] room() {
        if (size > bytes.length - SPARE) {
            makeRoom();
        }
        return bytes;
    }

    private void makeRoom() {
        if (sink == null || bytes.length < STREAM_CAPACITY) {
            if (size > limit) {
                throw new Full();
            }
            bytes = Arrays.copyOf(bytes, (int) Math.min(2L * bytes.length, Integer.MAX_VALUE));
        } else {
            flush();
        }
    }
}
