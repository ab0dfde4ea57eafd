package io.llvmkit.bitcode.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BitstreamTest {
    private static final BlockForm FORM = new BlockForm(
            9,
            Abbreviation.withCode(1).fixed(3).numbers(1).literal(0),
            Abbreviation.withCode(1).numbers(5),
            Abbreviation.withCode(1).fixed(1).arrayOf().numbers(1),
            Abbreviation.withCode(2).arrayOf().char6(),
            Abbreviation.withCode(2).arrayOf().fixed(7));

    private static byte[] stream(Consumer<BitstreamWriter> content) throws IOException {
        var out = new BitstreamWriter(0);
        out.enterAndDefine(FORM);
        content.accept(out);
        out.leave();
        var bytes = new ByteArrayOutputStream();
        out.writeTo(bytes);
        return bytes.toByteArray();
    }

    private static BitstreamReader entered(byte[] bytes) {
        var in = new BitstreamReader(bytes);
        assertThat(in.next()).isEqualTo(BitstreamReader.BLOCK);
        in.enter(in.block());
        return in;
    }

    @Property(seed = "1", tries = 500)
    void numbersOfEverySizeComeBack(@ForAll @Size(max = 8) long[] numbers, @ForAll @IntRange(max = 63) int shift)
            throws IOException {
        long[] fields = Arrays.stream(numbers).map(number -> number >>> shift).toArray();
        BitstreamReader in = entered(stream(out -> {
            Arrays.stream(fields).forEach(out.fields()::add);
            out.record(1);
        }));
        assertThat(in.next()).isEqualTo(1);
        assertThat(Arrays.copyOf(in.fields().values, in.fields().size())).isEqualTo(fields);
        assertThat(in.next()).isEqualTo(BitstreamReader.END);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "only_Six.bits_0123456789", "seven bits!", "\u00e4cht"})
    void textComesBackInEveryEncoding(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        BitstreamReader in = entered(stream(out -> out.record(2, bytes, 0, bytes.length)));
        assertThat(in.next()).isEqualTo(2);
        assertThat(in.fields().remainingBytes()).isEqualTo(bytes);
    }

    /** The example of the format's manual: 30 in chunks of four bits is 0011'1110. */
    @Test
    void chunksComeLowestFirst() {
        assertThat(new BitInput(new byte[] {0b0011_1110}, 0).vbr(4)).isEqualTo(30);
    }
}
