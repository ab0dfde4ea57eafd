package io.llvmkit.ir.internal.print;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.List;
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

    /** Digits are split off by multiplying, which would first go wrong just below a multiple of 10,000. */
    @Test
    void everyGroupOfFourDigitsIsRight() {
        var text = new TextBuffer();
        var expected = new StringBuilder();
        for (int i = 0; i < 10_000; i++) {
            for (int value : new int[] {i, 10_000 * i, 10_000 * i + 9_999}) {
                text.number(value).put(' ');
                expected.append(value).append(' ');
            }
        }
        assertThat(text).hasToString(expected.toString());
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
