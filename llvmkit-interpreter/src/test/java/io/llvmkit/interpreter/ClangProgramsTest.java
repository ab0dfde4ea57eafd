package io.llvmkit.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.testing.LlvmTools;
import io.llvmkit.testing.ToolResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that clang has compiled must print and return what they do under {@code lli}. */
class ClangProgramsTest {
    @ParameterizedTest
    @CsvSource({
        "calls.c,-O0",
        "calls.c,-O2",
        "numbers.c,-O0",
        "numbers.c,-O2",
        "text.c,-O0",
        "exceptions.cpp,-O0",
        "exceptions.cpp,-O2"
    })
    void behavesAsUnderLli(String program, String level) {
        String source = "src/test/resources/io/llvmkit/interpreter/" + program;
        String text = LlvmTools.run("clang", "-w", level, "-S", "-emit-llvm", source, "-o", "-")
                .orFail()
                .stdout();
        ToolResult expected = LlvmTools.pipe(text, "lli");

        Interpreter interpreter = Interpreter.of(AsmParser.parse(program, text));
        assertThat(interpreter.runMain(List.of(program))).isEqualTo(new Outcome.Exited(expected.status()));
        assertThat(interpreter.output()).isNotEmpty().isEqualTo(expected.stdout());
    }

    @ParameterizedTest
    @CsvSource({
        "i686-linux-gnu", "aarch64-linux-gnu", "arm64-apple-macosx", "x86_64-windows-msvc", "armv7-linux-gnueabihf",
        "riscv32", "riscv64", "wasm32", "powerpc64-linux-gnu", "loongarch64"
    })
    void variableArgumentsFollowTheTarget(String triple) {
        String source = """
                int printf(const char *, ...), vprintf(const char *, __builtin_va_list);
                struct Big { long long a, b, c; };
                static void show(int count, ...) {
                  __builtin_va_list list;
                  __builtin_va_start(list, count);
                  int first = __builtin_va_arg(list, int);
                  double second = __builtin_va_arg(list, double);
                  struct Big big = __builtin_va_arg(list, struct Big);
                  printf("%d %g %lld ", first, second, big.c);
                  vprintf("%d %lld %s", list);
                }
                int main(void) { show(0, -1, 2.5, (struct Big){1, 2, 3}, 4, 1LL << 40, "end"); }
                """;
        String text = LlvmTools.pipe(source, "clang", "--target=" + triple, "-xc", "-S", "-emit-llvm", "-", "-o", "-")
                .orFail()
                .stdout();
        Interpreter interpreter = Interpreter.of(AsmParser.parse(triple, text));
        assertThat(interpreter.runMain(List.of(triple))).isEqualTo(new Outcome.Exited(0));
        assertThat(interpreter.output()).isEqualTo("-1 2.5 3 4 1099511627776 end");
    }

    @Test
    void aReportHasTheLinesOfTheSource() {
        String source =
                "int at(int *p, int i) {\n  return p[i];\n}\nint main(void) {\n  int a[2];\n  return at(a, 3);\n}\n";
        String text = LlvmTools.pipe(source, "clang", "-g", "-xc", "-S", "-emit-llvm", "-", "-o", "-")
                .orFail()
                .stdout();
        var failure = (Outcome.UndefinedBehavior)
                Interpreter.of(AsmParser.parse("at.ll", text)).runMain(List.of("at"));
        assertThat(failure.diagnostic().toString())
                .contains("4 bytes at offset 12", "which has 8", "called from @main at <stdin>:6:10");
        assertThat(failure.stack())
                .map(entry -> entry.sourceLocation().orElseThrow())
                .containsExactly("<stdin>:2:10", "<stdin>:6:10");
    }
}
