package io.llvmkit.ir.internal.print;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TextBufferTest {
    @Property(seed = "1")
    void numbersAreThoseOfTheJdk(@ForAll long bits, @ForAll @IntRange(max = 63) int shift) {
        long value = bits >> shift;
        assertThat(new TextBuffer().number(value).put(' ').unsigned(value))
                .hasToString(value + " " + Long.toUnsignedString(value));
    }

    /** Digits are split off by multiplying, which would first go wrong just below a multiple of 1,000. */
    @Test
    void everyGroupOfThreeDigitsIsRight() {
        var text = new TextBuffer();
        var expected = new StringBuilder();
        for (int i = 0; i <= 1_000; i++) {
            for (int value : new int[] {i, 1_000 * i, 1_000 * i + 999, 1_000_000 * i + i}) {
                text.number(value).put(' ');
                expected.append(value).append(' ');
            }
        }
        assertThat(text).hasToString(expected.toString());
    }

    /** The lengths lie on both sides of a word and of a short token, and the text is many times the buffer. */
    @Test
    void tokensOfAnyLengthMayStandInAnyPlace() {
        var stream = new ByteArrayOutputStream();
        var text = new TextBuffer(stream);
        var expected = new StringBuilder();
        int[] lengths = {0, 1, 7, 8, 9, 31, 32, 33, 200};
        for (int i = 0; i < 9 * 9 * 9 * 9; i++) {
            String a = "a".repeat(lengths[i % 9]);
            String b = "b".repeat(lengths[i / 9 % 9]);
            String c = "c".repeat(lengths[i / 81 % 9]);
            String d = "d".repeat(lengths[i / 729]);
            text.put(Token.of(a), Token.of(b), Token.of(c), Token.of(d)).put(Token.of(a), Token.of(c));
            text.number(Token.of(d), Token.of(b), i);
            expected.append(a + b + c + d + a + c + d + b + i);
        }
        text.flush();
        assertThat(stream.toString(US_ASCII)).isEqualTo(expected.toString());
    }

    @Test
    void textIsRememberedWholeOrNotAtAll() {
        var text = new TextBuffer(OutputStream.nullOutputStream());
        var tokens = new Token[5_000];
        for (int id = 0; id < tokens.length; id++) {
            long start = text.position();
            text.put("x".repeat(id % 70)).number(id).remember(start, tokens, id);
        }
        // Only a text in the middle of which the buffer was emptied is lost.
        assertThat(tokens).filteredOn(Objects::isNull).hasSizeBetween(1, 10);
        for (int id = 0; id < tokens.length; id++) {
            if (tokens[id] != null) {
                assertThat(new TextBuffer().put(tokens[id])).hasToString("x".repeat(id % 70) + id);
            }
        }
    }

    @Test
    void everyByteIsEscapedOrNotAtEveryPlaceInAWord() {
        for (int b = 0; b < 256; b++) {
            String spelled = b == '\\' ? "\\\\" : Character.toString(b);
            if (b < ' ' || b > '~' || b == '"') {
                spelled = "\\" + HexFormat.of().withUpperCase().toHexDigits((byte) b);
            }
            for (int at = 0; at < 18; at++) {
                byte[] bytes = "#".repeat(20).getBytes(US_ASCII);
                bytes[at] = (byte) b;
                assertThat(new TextBuffer().quoted(bytes, 0, 18))
                        .hasToString('"' + "#".repeat(at) + spelled + "#".repeat(17 - at) + '"');
            }
        }
    }

    @Property(seed = "1", tries = 50)
    void aStreamGetsEveryPieceInOrder(@ForAll List<@IntRange(max = 40_000) Integer> lengths) {
        var stream = new ByteArrayOutputStream();
        var text = new TextBuffer(stream);
        var expected = new StringBuilder();
        for (int length : lengths) {
            String piece = Character.toString('a' + length % 26).repeat(length);
            text.put(Token.of(piece)).number(length).put(" ".repeat(length % 60));
            expected.append(piece).append(length).append(" ".repeat(length % 60));
        }
        assertThat(text.position()).isEqualTo(expected.length());
        text.flush();
        assertThat(stream.toString(US_ASCII)).isEqualTo(expected.toString());
    }
}
