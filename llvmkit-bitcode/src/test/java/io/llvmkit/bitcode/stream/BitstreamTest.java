package io.llvmkit.bitcode.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
    private static final BlockForm FORM =
            new BlockForm(9, 4).numbers(1, 0).numbers(1, 5).array(1).text(2, 0);
    private static final PackedForm PACKED = FORM.packed(3, 4, 20, 1);

    private static byte[] stream(Consumer<BitstreamWriter> content) throws IOException {
        return stream(FORM, content);
    }

    private static byte[] stream(BlockForm form, Consumer<BitstreamWriter> content) throws IOException {
        var out = new BitstreamWriter(0);
        out.enterAndDefine(form);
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

    @Property(seed = "1", tries = 200)
    void packedFieldsComeBackWhetherOrNotTheyFit(
            @ForAll @IntRange(max = 31) int a, @ForAll @IntRange(max = 1 << 21) int b, @ForAll @IntRange(max = 2) int c)
            throws IOException {
        BitstreamReader in = entered(stream(out -> {
            out.record(PACKED, a, b, c, 0, 0);
            out.record(PACKED, FieldBuffer.pair(a, b), c, a, 0, 0);
        }));
        assertThat(in.next()).isEqualTo(3);
        assertThat(in.fields().remainingInts()).containsExactly(a, b, c);
        assertThat(in.next()).isEqualTo(3);
        assertThat(in.fields().remainingInts()).containsExactly(a, b, c, a);
    }

    @Test
    void aTextThatNeedsMoreBitsOnlyAtItsEndComesBackAtEveryLength() throws IOException {
        byte[] text = ("a".repeat(1500) + " \u00e4").getBytes(StandardCharsets.ISO_8859_1);
        BitstreamReader in = entered(stream(out -> {
            for (int from = text.length; from >= 0; from--) {
                out.record(2, text, from, text.length);
            }
        }));
        for (int from = text.length; from >= 0; from--) {
            assertThat(in.next()).isEqualTo(2);
            assertThat(in.fields().remainingBytes()).isEqualTo(Arrays.copyOfRange(text, from, text.length));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "only_Six.bits_0123456789", "seven bits!", "\u00e4cht"})
    void textComesBackInEveryEncoding(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        BitstreamReader in = entered(stream(out -> out.record(2, bytes, 0, bytes.length)));
        assertThat(in.next()).isEqualTo(2);
        assertThat(in.fields().remainingBytes()).isEqualTo(bytes);
    }

    /** LLVM too looks at the shape of an abbreviation only when a record has it. */
    @Test
    void anAbbreviationWithTwoArraysIsAFaultOnlyWhenUsed() throws IOException {
        var definition = new BitOutput();
        definition.vbr(5, 5);
        definition.fixed(1, 1);
        definition.vbr(7, 8);
        for (int kind : new int[] {Abbreviation.ARRAY, Abbreviation.CHAR6, Abbreviation.ARRAY, Abbreviation.CHAR6}) {
            definition.fixed(kind << 1, 4);
        }
        var form = new BlockForm(9, 3);
        form.abbreviations.add(definition);
        BitstreamReader in = entered(stream(form, out -> {
            out.record(1);
            out.packedRecord(Bits.FIRST_ABBREVIATION, 15);
        }));
        assertThat(in.next()).isEqualTo(1);
        assertThatThrownBy(in::next).hasMessageContaining("only at its end");
    }

    /** The example of the format's manual: 30 in chunks of four bits is 0011'1110. */
    @Test
    void chunksComeLowestFirst() {
        assertThat(new BitInput(new byte[] {0b0011_1110}, 0).vbr(4)).isEqualTo(30);
    }
}
