package io.llvmkit.tablegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    /** Each source has an {@code @} just before the fault. */
    static Stream<Arguments> faults() {
        return Stream.of(
                        "def a { string s = @\"open; } -> not closed",
                        "def a; @/* /* */ -> no closing",
                        "def a { int i = @99999999999999999999; } -> 64 bits",
                        "def a;\n@#ifdef X\n -> no '#endif'",
                        "@#else -> no '#ifdef'",
                        "include @\"absent.td\" -> in none of the folders",
                        "def a { int i = 1 @} -> expected ';', found '}'",
                        "def a : @B; -> no class named 'B'",
                        "class A : @A; -> derive from itself",
                        "class A; class B : A; def a : B, @A; -> inherited already",
                        "class A { int i = @nothing; } -> nothing is named",
                        "def a { bits<2> b; let @b{0, 0} = 3; } -> more than once",
                        "def a;\n@def a; -> already defined",
                        "class A<int n>; def a : @A; -> needs a value for 'n'",
                        "class A<int n>; def a : A<1, @2>; -> at most 1",
                        "class A<int n>; def a : A<@\"s\">; -> has type int",
                        "def a { let @x = 1; } -> no field 'x'",
                        "def a { bits<2> @b = 4; } -> cannot hold 4",
                        "def a { int i = @nothing; } -> nothing is named",
                        "def a { int i = 0; int j = i; let @i = j; } -> depends on itself",
                        "def a { int i; int j = @i; } -> which is unset",
                        "def a { int i = @!frob(1); } -> no operator '!frob'",
                        "def a { int i = @!sub(1); } -> takes 2 operands",
                        "def a { int i = !div(1, @0); } -> zero",
                        "def a { int i = !add(1, @\"s\"); } -> expected an integer",
                        "def a { int i = [1]@[1]; } -> out of range",
                        "def a { int i = @!cond(0: 1); } -> no condition",
                        "def a { dag d = (@1 2); } -> expected a record",
                        "foreach i = [1] in @class A; -> cannot be inside",
                        "class A<int n> { assert @!lt(n, 2), \"n is \" # n; } def a : A<2>; -> n is 2")
                .map(row -> Arguments.of((Object[]) row.split(" -> ")));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsReportedAtItsPlace(String marked, String cause) {
        String before = marked.substring(0, marked.indexOf('@'));
        Diagnostic diagnostic = catchThrowableOfType(TableGenException.class, () -> evaluate(marked.replace("@", "")))
                .diagnostics()
                .get(0);
        assertThat(diagnostic.message()).contains(cause);
        assertThat(diagnostic.span().line()).isEqualTo(before.split("\n", -1).length);
        assertThat(diagnostic.span().column()).isEqualTo(before.length() - before.lastIndexOf('\n'));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void llvmRefusesItToo(String marked, String cause) {
        assertThat(LlvmTools.pipe(marked.replace("@", "") + "\n", "llvm-tblgen").succeeded())
                .as(cause)
                .isFalse();
    }

    static Stream<String> excesses() {
        return Stream.of(
                "defvar v = " + "[".repeat(100_000),
                "defvar v = \"\"" + " # a".repeat(100_000) + ";",
                "defvar v = 1" + "{0}".repeat(100_000) + ";",
                "if 1 then ".repeat(100_000),
                "deftype T = " + "list<".repeat(100_000),
                "class A<int n> { int r = A<!add(n, 1)>.r; } def a : A<0>;",
                "def op; defvar v = !foldl((op), !range(100000), d, i, (op d));",
                "def op; defvar v = !foldl((op), !range(100), d, i, (op d, d));",
                "defvar v = !foldl(\"s\", !range(100), s, i, s # s);",
                "defvar v = !listsplat(0, 0x7FFFFFFFFFFFFFFF);",
                "defvar v = !range(0x7FFFFFFFFFFFFFFF);",
                "foreach i = 0...0x7FFFFFFFFFFFFFFF in def;",
                "defvar l = !range(100000); foreach i = l in foreach j = l in {}");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("excesses")
    void anExcessIsRefusedAtALimit(String source) {
        assertThatThrownBy(() -> evaluate(source))
                .isInstanceOf(TableGenException.class)
                .hasMessageContaining("limit of");
    }

    @Test
    void aMulticlassThatUsesItselfIsRefused() {
        assertThatThrownBy(() -> evaluate("multiclass M { defm x : M; }")).hasMessageContaining("derive from itself");
    }

    @Test
    void aFileThatIncludesItselfIsRefused(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("loop.td"), "include \"loop.td\"\n");
        assertThatThrownBy(() -> TableGen.including().evaluate(file)).hasMessageContaining("includes nest deeper");
    }

    @Test
    void macrosAndDumpsReachTheCaller() {
        var tableGen = new TableGen(List.of(), Set.of("ON"));
        assertThat(tableGen.evaluate("t.td", "#ifdef ON\ndump \"n=\" # 1;\n#endif\n")
                        .dumps())
                .containsExactly("n=1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classes.td", "multiclasses.td", "operators.td"})
    void aDamagedProgramIsEvaluatedOrRefused(String name) throws IOException {
        List<String> pieces = List.of(
                Files.readString(Path.of("src/test/resources/programs", name)).split("\\b"));
        var random = new Random(name.hashCode());
        for (int i = 0; i < 500; i++) {
            var damaged = new ArrayList<>(pieces);
            int at = random.nextInt(pieces.size());
            // Words and the gaps between them alternate, and swapping like for like gets past the parser more often.
            damaged.set(at, i % 10 == 0 ? "?" : pieces.get(random.nextInt(pieces.size() / 2) * 2 + at % 2));
            String source = String.join("", damaged);
            Throwable thrown = catchThrowable(() -> evaluate(source));
            if (thrown != null) assertThat(thrown).as(source).isInstanceOf(TableGenException.class);
        }
    }

    private static void evaluate(String source) {
        TableGen.including().evaluate("t.td", source);
    }
}
