package io.llvmkit.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceTest {
    private static Source source(String text) {
        return Source.ofBytes("a.ll", text.getBytes(UTF_8));
    }

    private static String highlighted(Span span) {
        return span.excerpt().substring(span.highlightStart(), span.highlightEnd());
    }

    @Test
    void linesAndColumnsCountFromOne() {
        assertThat(source("ab\ncd ef\n").span(6, 8)).isEqualTo(new Span("a.ll", 2, 4, "cd ef", 3, 5));
    }

    @Test
    void theEndOfTheTextIsAPlace() {
        assertThat(source("ab\n").span(3, 3)).isEqualTo(new Span("a.ll", 2, 1, "", 0, 0));
        assertThat(source("ab").span(2, 2)).isEqualTo(new Span("a.ll", 1, 3, "ab", 2, 2));
    }

    @Test
    void aByteOrderMarkAndCarriageReturnsChangeNothing() {
        Source saved = source((char) 0xFEFF + "ab\r\ncd\r\n");
        assertThat(saved.span(3, 99)).isEqualTo(source("ab\ncd\n").span(0, 2));
        assertThat(saved.restOfLine(7)).isEqualTo(source("ab\ncd\n").span(3, 5));
    }

    @Test
    void theRestOfALineStopsBeforeItsComment() {
        assertThat(highlighted(source("  call @\"a;b\"()  ; why\nnext").restOfLine(2)))
                .isEqualTo("call @\"a;b\"()");
    }

    @Test
    void aLongLineIsClippedAroundThePlace() {
        Span span = source("é".repeat(5000) + "HERE" + "é".repeat(5000)).span(10_000, 10_004);
        assertThat(span.column()).isEqualTo(10_001);
        assertThat(span.excerpt()).matches("\\.{3}é+HEREé+\\.{3}").hasSizeLessThan(200);
        assertThat(highlighted(span)).isEqualTo("HERE");
    }

    @Test
    void everyPlaceInAHugeLineResolves() {
        Source source = source("i8 1, ".repeat(1_000_000));
        for (int offset = 0; offset < 6_000_000; offset += 120) {
            assertThat(source.restOfLine(offset).column()).isEqualTo(offset + 1);
        }
    }

    @Property(seed = "1")
    void anyRangeOfAnyBytesHasAPlace(
            @ForAll @Size(max = 400) byte[] bytes,
            @ForAll @IntRange(min = -2, max = 420) int start,
            @ForAll @IntRange(min = -2, max = 420) int end) {
        Source source = Source.ofBytes("a.ll", bytes);
        assertThat(source.span(start, end).column()).isPositive();
        assertThat(source.restOfLine(start).excerpt()).doesNotContain("\n");
    }

    @Test
    void aFileIsReadAgain(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.ll"), "one\ntwo\n");
        assertThat(Source.ofFile(file).span(4, 7)).isEqualTo(new Span(file.toString(), 2, 1, "two", 0, 3));
    }

    @Test
    void aFileThatChangedOrWentGivesNoLine(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.ll"), "one\ntwo\n");
        Source source = Source.ofFile(file);
        Files.writeString(file, "something else\n");
        assertThat(source.span(4, 7)).isEqualTo(Span.ofSource(file.toString()));
        Files.delete(file);
        assertThat(source.restOfLine(4)).isEqualTo(Span.ofSource(file.toString()));
    }
}
