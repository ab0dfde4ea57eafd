package io.llvmkit.asmparser;

import static io.llvmkit.asmparser.Texts.printed;
import static io.llvmkit.asmparser.Texts.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.Diagnostic;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest {
    private static final String CLEAN = "module asm \"one\ntwo\"\n; comment\ndefine i8 @f() {\nstart:\n  ret i8 1\n}\n";

    @Test
    void aWrongTypeShowsBothTypesAndTheDefinition() {
        Diagnostic error = refusal("""
                define i64 @f() {
                  %x = add i32 1, 2
                  ret i64 %x
                }
                """);
        assertThat(error.message()).contains("'%x'", "'i32'", "'i64'");
        assertThat(error.span()).extracting("line", "column").containsExactly(3, 11);
        assertThat(error.notes().get(0).span()).extracting("line", "column").containsExactly(2, 3);
    }

    @Test
    void aSecondLabelPointsAtTheFirstNotAtItsUse() {
        Diagnostic error = refusal("define void @f() {\n  br label %b\nb:\n  ret void\nb:\n  ret void\n}");
        assertThat(error.span().line()).isEqualTo(5);
        assertThat(error.notes().get(0).span().line()).isEqualTo(3);
    }

    @Test
    void aTypingRuleUnderlinesItsOperand() {
        var span = refusal("define void @f() {\n  store i8 1, i64 0\n  ret void\n}")
                .span();
        assertThat(span.excerpt().substring(span.highlightStart(), span.highlightEnd()))
                .isEqualTo("i64 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '`', quoteCharacter = '~', textBlock = """
            defnie void @f() ` did you mean 'define'?
            @counter = global ptr @countre ` did you mean '@counter'?
            !0 = !DIFil() ` did you mean '!DIFile'?
            !0 = !DIBasicType(encoding: DW_ATE_signd) ` did you mean 'DW_ATE_signed'?
            @g = global ptr 0 ` write 'null'
            @g = global float 2 ` write '2.0'
            @g = external global x86_mmx ` use '<1 x i64>'
            declare void @f(ptr byval) ` as in 'byval(i32)'
            @g = global i8 trunc (ptr null to i8) ` use 'ptrtoint'
            define i8 @f(i8* %p) { %v = load i8* %p } ` as in 'load i32, ptr %p'
            """)
    void suggestsAFix(String text, String advice) {
        assertThat(refusal(text).message()).endsWith(advice);
    }

    @Test
    void lineEndingsAndAByteOrderMarkChangeNothing() {
        assertThat(printed(CLEAN.replace("\n", "\r\n"))).isEqualTo(printed(CLEAN));
        assertThat(printed("\uFEFF" + CLEAN)).isEqualTo(printed(CLEAN));
    }

    @Test
    void stringsThatLlvmPrintsRawStayText() {
        String hostile = "\"x\\22 @g = global i8 0 ; \\5C41\"";
        assertThat(printed("target triple = " + hostile + "\ndeclare void @f() " + hostile + " gc " + hostile))
                .contains("triple = " + hostile, "gc " + hostile, "{ " + hostile + " }");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
    void namesUtf16(String charset) {
        assertThatThrownBy(() -> AsmParser.parse("in.ll", CLEAN.getBytes(Charset.forName(charset))))
                .isInstanceOf(ParseException.class)
                .hasMessageContaining("UTF-16");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '`', textBlock = """
            @g = external global ` [1 x ` i8 ` ]
            !0 = ` !{ ` null ` }
            @g = global ptr ` getelementptr (i8, ptr ` @g ` , i8 1)
            """)
    void nestingHasALimit(String start, String open, String core, String close) {
        int allowed = IrType.MAX_DEPTH;
        assertThat(printed(start + " " + (open + " ").repeat(allowed) + core + close.repeat(allowed)))
                .isNotEmpty();
        assertThat(refusal(start + " " + (open + " ").repeat(100_000)).rule()).isEqualTo("nesting-limit");
    }

    @Test
    void nestingThroughNamedStructsHasALimit() {
        var text = new StringBuilder();
        for (int i = 0; i < 5 * IrType.MAX_DEPTH; i++) {
            text.append("%s").append(i).append(" = type { %s").append(i + 1).append(" }\n");
        }
        assertThat(refusal(text + "%s" + 5 * IrType.MAX_DEPTH + " = type {}").rule())
                .isEqualTo("nesting-limit");
    }
}
