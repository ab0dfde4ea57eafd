package io.llvmkit.support;

import static io.llvmkit.support.DiagnosticRenderer.COLORED;
import static io.llvmkit.support.DiagnosticRenderer.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;

class DiagnosticRendererTest {
    private static Span spanOf(String text, String part) {
        int start = Names.encode(text.substring(0, text.indexOf(part))).length;
        return Source.ofBytes("a.ll", Names.encode(text)).span(start, start + Names.encode(part).length);
    }

    private static String excerpt(String text, String part) {
        String rendered = PLAIN.render(Diagnostic.error("r", spanOf(text, part), "m"));
        return rendered.substring(rendered.indexOf('\n') + 1);
    }

    @Test
    void showsPlaceCauseLineAndNotes() {
        String text = "@g = global i8 0\n@g = global i16 0\n";
        Diagnostic diagnostic = Diagnostic.error("redefinition", spanOf(text, "i16"), "'@g' is defined twice")
                .withNote(spanOf(text, "@g"), "first defined here")
                .withNote(null, "rename one");
        assertThat(PLAIN.render(diagnostic)).isEqualTo("""
                a.ll:2:13: error: '@g' is defined twice [redefinition]
                @g = global i16 0
                            ^~~
                a.ll:1:1: note: first defined here
                @g = global i8 0
                ^~
                note: rename one
                """);
    }

    @Test
    void withoutALineOnlyTheSourceIsNamed() {
        assertThat(PLAIN.render(Diagnostic.warning("r", null, "m"), "a.bc")).isEqualTo("a.bc: warning: m [r]\n");
        assertThat(Diagnostic.error("r", Span.ofSource("a.bc"), "m")).hasToString("a.bc: error: m [r]");
    }

    @Test
    void theCaretFollowsTabsAndWideAndCombiningCharacters() {
        assertThat(excerpt("a\tb\tx", "x")).isEqualTo("a       b       x\n                ^\n");
        assertThat(excerpt("é 名前 x", "名前")).isEqualTo("é 名前 x\n  ^~~~\n");
        assertThat(excerpt("e" + (char) 0x301 + " x", "x")).endsWith("\n  ^\n");
    }

    @Test
    void nothingInTheInputCanDriveTheTerminal() {
        String hostile = (char) 0x1B + "[2J" + (char) 0xDCFF + (char) 0x202E;
        assertThat(excerpt(hostile + "x", "x")).isEqualTo("<U+001B>[2J<FF><U+202E>x\n" + " ".repeat(23) + "^\n");
        assertThat(Diagnostic.error("r", null, "a\nb")).hasToString("error: a<U+000A>b [r]");
    }

    @Test
    void colourAddsOnlyEscapeCodes() {
        Diagnostic diagnostic =
                Diagnostic.error("r", spanOf("ret i8", "i8"), "m").withNote(null, "n");
        String coloured = COLORED.render(diagnostic);
        assertThat(coloured).contains("[1;31merror");
        assertThat(coloured.replaceAll("\\e\\[[\\d;]*m", "")).isEqualTo(PLAIN.render(diagnostic));
    }

    @Test
    void anExceptionKeepsAllDiagnosticsButShowsOnlyTheFirst() {
        var exception = new LlvmkitException(Collections.nCopies(25, Diagnostic.error("r", null, "m")));
        assertThat(exception.diagnostics()).hasSize(25);
        assertThat(exception).hasMessage("error: m [r]\n".repeat(20) + "and 5 more");
    }
}
