package io.llvmkit.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.llvmkit.examples.kaleidoscope.KaleidoscopeCompiler;
import io.llvmkit.ir.IrModule;
import io.llvmkit.testing.Command;
import io.llvmkit.testing.LlvmTools;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class KaleidoscopeTest {
    @TempDir
    Path folder;

    static Stream<Arguments> programs() throws IOException {
        return Stream.of(
                Arguments.of(Files.readString(Path.of("fibonacci.k")), "55.000000\n55.000000\n1.618034\n"),
                Arguments.of("", ""),
                Arguments.of(
                        "1 + 2 * 3 - 4 / 8; 10 - 3 - 2; -.5; 1 < 2; 1 > 2 # \u00e9\r\n",
                        "6.500000\n5.000000\n-0.500000\n1.000000\n0.000000\n"),
                Arguments.of("extern putchard(c); for i = 65, i < 69, 2 in putchard(i)", "ACE0.000000\n"),
                Arguments.of(
                        "var a = 1 in (var a = a + 1, b = a in a * b) + a; var a, b in (a = b = 2) + a + b",
                        "5.000000\n6.000000\n"),
                Arguments.of(
                        "extern odd(n) def even(n) if n then odd(n - 1) else 1 def odd(n) if n then even(n - 1) else 0; odd(7)",
                        "1.000000\n"),
                Arguments.of(
                        "def unary!(v) if v then 0 else 1; def binary= 9 (a b) !(a < b) * !(b < a); 2 = 1 + 1",
                        "1.000000\n"),
                Arguments.of(
                        "extern printd(x) def printf(x) printd(x) def main() printf(4); main()",
                        "4.000000\n0.000000\n"),
                Arguments.of("1" + " + 1".repeat(20_000), "20001.000000\n"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("programs")
    void runsInTheInterpreter(String source, String output) {
        assertThat(Programs.interpret(compile(source))).isEqualTo(output);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("programs")
    void runsUnderLli(String source, String output) {
        assertThat(Programs.underLli(compile(source))).isEqualTo(output);
    }

    @Test
    void numbersMeanTheSameInAnyLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(Programs.interpret(compile("1.5 + 1000.25"))).isEqualTo("1001.750000\n");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        1;~  x + 1               | 2:3: error: there is no variable 'x'
        (var a in a) + a         | 1:16: error: there is no variable 'a'
        f(1)                     | 1:1: error: there is no function 'f'
        def f(a) a~f(1, 2)       | 2:1: error: 'f' takes 1 argument, not 2
        def f(a) a~def f(a) 1    | 2:5: error: 'f' is already defined on line 1
        extern f(a) def f(a b) 1 | 1:17: error: 'f' has 2 parameters here, but had 1
        def f(a a) 1             | 1:9: error: there is already a parameter 'a'
        def unary!(a b) 1        | 1:5: error: a unary operator needs one parameter
        def binary% 0 (a b) 1    | 1:13: error: a precedence must be from 1 to 100
        extern printf(x)         | 1:8: error: 'printf' cannot be extern
        if 1 then 2;             | 1:12: error: expected 'else', but found ';'
        (1 +                     | 1:5: error: expected an expression, but found the end of the file
        1.2.3                    | 1:1: error: '1.2.3' is not a number
        1 = 2                    | 1:3: error: only a variable can be assigned to
        1 % 2                    | 1:3: error: there is no operator '%'
        1 + \u00e9               | 1:5: error: only printable ASCII
        """)
    void anErrorHasItsPlace(String source, String error) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.k"), source.replace('~', '\n'));
        assertRefused(1, file + ":" + error, file.toString());
    }

    @Test
    void deepNestingIsRefused() {
        assertThat(Programs.interpret(compile("if 1 then ".repeat(190) + "7" + " else 0".repeat(190))))
                .isEqualTo("7.000000\n");
        for (String opening : List.of("(", "-", "a = ", "if ")) {
            assertThatThrownBy(() -> compile(opening.repeat(100_000))).hasMessageContaining("levels deep");
        }
    }

    @Test
    void aWrongCommandIsExplained() {
        assertRefused(2, "usage:");
        assertRefused(1, "absent.k: error: there is no such file", "absent.k");
        assertRefused(1, folder + ": error: cannot read", folder.toString());
    }

    @Test
    void gdbStopsAtASourceLine() {
        var text = new ByteArrayOutputStream();
        assertThat(Kaleidoscope.run(List.of("fibonacci.k"), new PrintStream(text, true, UTF_8), System.err))
                .isZero();
        String program = folder.resolve("fibonacci").toString();
        LlvmTools.pipe(text.toByteArray(), "clang", "-x", "ir", "-", "-lm", "-o", program)
                .orFail();
        assumeTrue(
                System.getenv("CI") != null
                        || Command.run(List.of("sh", "-c", "command -v gdb")).succeeded(),
                "needs gdb");
        List<String> command =
                new ArrayList<>(List.of("gdb", "-nx", "-batch", "-iex", "set debuginfod enabled off", program));
        for (String step : List.of(
                "tbreak fibonacci.k:6", "break fibonacci.k:17", "run", "backtrace", "continue", "print current")) {
            command.addAll(List.of("-ex", step));
        }
        assertThat(Command.run(command).orFail().stdout())
                .contains(
                        "fib (n=10) at fibonacci.k:6",
                        "fib(n - 1) + fib(n - 2);",
                        "main () at fibonacci.k:21",
                        "$1 = 55");
    }

    private static void assertRefused(int status, String error, String... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        assertThat(Kaleidoscope.run(
                        List.of(arguments), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8)))
                .isEqualTo(status);
        assertThat(err.toString(UTF_8)).startsWith(error);
        assertThat(out.size()).isZero();
    }

    private static IrModule compile(String source) {
        return KaleidoscopeCompiler.compile("test.k", source.getBytes(UTF_8));
    }
}
