package io.llvmkit.support;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/**
 * The mapping between the bytes of an IR name or string and the {@link String} that the API shows for it.
 *
 * <p>Bytes are read as UTF-8, and each byte that is not part of a valid sequence becomes one of the lone surrogates
 * U+DC80 to U+DCFF. Encoding what was decoded therefore gives back the same bytes.
 */
public final class Names {
    private static final int ESCAPE_BASE = 0xDC00;

    private Names() {}

    /** Returns the string for all of {@code bytes}. */
    public static String decode(byte[] bytes) {
        return decode(bytes, 0, bytes.length);
    }

    /** Returns the string for the bytes from index {@code from} up to, but not including, {@code to}. */
    public static String decode(byte[] bytes, int from, int to) {
        String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
        if (text.indexOf(0xFFFD) < 0) {
            return text;
        }
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
        CharBuffer out = CharBuffer.allocate(to - from);
        while (decoder.decode(in, out, true).isError()) {
            out.put((char) (ESCAPE_BASE | (in.get() & 0xFF)));
        }
        return out.flip().toString();
    }

    /**
     * Returns the bytes that {@code name} stands for.
     *
     * @throws LlvmkitException if it holds a lone surrogate outside U+DC80 to U+DCFF, which stands for no bytes
     */
    public static byte[] encode(String name) {
        int lone = nextLoneSurrogate(name, 0);
        if (lone == name.length()) {
            return name.getBytes(StandardCharsets.UTF_8);
        }
        var out = new ByteArrayOutputStream(name.length());
        int start = 0;
        while (lone < name.length()) {
            char surrogate = name.charAt(lone);
            if (!isEscapedByte(surrogate)) {
                throw new LlvmkitException(
                        "name-encoding",
                        "the string has half of a surrogate pair at index " + lone + ", which UTF-8 cannot encode");
            }
            out.writeBytes(name.substring(start, lone).getBytes(StandardCharsets.UTF_8));
            out.write(surrogate - ESCAPE_BASE);
            start = lone + 1;
            lone = nextLoneSurrogate(name, start);
        }
        out.writeBytes(name.substring(start).getBytes(StandardCharsets.UTF_8));
        return out.toByteArray();
    }

    static boolean isEscapedByte(int codePoint) {
        return codePoint >= ESCAPE_BASE + 0x80 && codePoint <= ESCAPE_BASE + 0xFF;
    }

    private static int nextLoneSurrogate(String text, int from) {
        int at = from;
        while (at < text.length()) {
            int codePoint = text.codePointAt(at);
            if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
                break;
            }
            at += Character.charCount(codePoint);
        }
        return at;
    }
}
