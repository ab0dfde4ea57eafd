package io.llvmkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.support.ReadOptions;
import io.llvmkit.testing.Command;
import io.llvmkit.testing.ToolResult;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitOptionsTest {
    private static final String TEXT = "@g = global [1 x [2 x i128]] [[2 x i128] [i128 1, i128 2]]";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "opt, --max-input-bytes, 58",
        "verify, --max-nesting, 3",
        "graph, --max-integer-width, 128",
        "verify, --max-elements, 2"
    })
    void eachLimitIsAnOption(String command, String option, int limit) {
        assertThat(Run.withInput(TEXT, command, option, limit, "-").status()).isZero();
        Run refused = Run.withInput(TEXT, command, option, limit - 1, "-");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).startsWith("<stdin>:").contains("the limit of " + (limit - 1));
        assertThat(Run.withInput(TEXT, command, option, 0, "-").status()).isEqualTo(2);
        assertThat(Run.withInput(TEXT, command, option, "many", "-").status()).isEqualTo(2);
    }

    @Test
    void theHelpStatesTheDefaults() {
        ReadOptions usual = ReadOptions.DEFAULT;
        assertThat(Run.of("run", "--help").out())
                .contains(": " + usual.maxInputBytes(), ": " + usual.maxNesting())
                .contains(": " + usual.maxIntegerWidth(), ": " + usual.maxElements());
    }

    @Test
    void inputPastEachDefaultLimitIsRefusedInASmallHeap() throws IOException {
        int tooMany = ReadOptions.DEFAULT.maxElements() + 1;
        Path huge = folder.resolve("huge.ll");
        try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(1L << 31);
        }
        assertRefusedInASmallHeap(huge, "size-limit");
        assertRefusedInASmallHeap(file("!0 = " + "!{".repeat(1_000_000)), "nesting-limit");
        assertRefusedInASmallHeap(file("@g = global i8 " + "7".repeat(10_000_000)), "size-limit");
        assertRefusedInASmallHeap(file("@g = external global {" + "i8,".repeat(tooMany)), "size-limit");
    }

    @Test
    void aHugeZeroCostsNothing() throws IOException {
        Path text = file("""
                target triple = "x86_64-unknown-linux-gnu"
                @zeros = constant HUGE zeroinitializer
                @pair = global { i32, HUGE } { i32 1, HUGE zeroinitializer }
                define i8 @last() {
                  %v = load i8, ptr getelementptr (i8, ptr @zeros, i64 3999999999)
                  ret i8 %v
                }
                define HUGE @copy(i1 %c) {
                  %local = alloca HUGE
                  store HUGE zeroinitializer, ptr %local
                  %whole = load HUGE, ptr %local
                  %changed = insertvalue HUGE %whole, i8 1, 3000000000
                  %either = select i1 %c, HUGE %changed, HUGE undef
                  ret HUGE %either
                }
                """.replace("HUGE", "[4000000000 x i8]"));
        Path bitcode = folder.resolve("zeros.bc");
        inHeap("16m", "opt", text.toString(), "-o", bitcode.toString()).orFail();
        assertThat(Files.size(bitcode)).isLessThan(2000);
        assertThat(inHeap("16m", "opt", "-S", "-O1", bitcode.toString())
                        .orFail()
                        .stdout())
                .contains("constant [4000000000 x i8] zeroinitializer", "ret i8 0");
    }

    private Path file(String text) throws IOException {
        return Files.write(folder.resolve("in.ll"), text.getBytes(UTF_8));
    }

    private static void assertRefusedInASmallHeap(Path input, String rule) {
        ToolResult result = inHeap("256m", "verify", input.toString());
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.stderr()).contains("the limit of", "[" + rule + "]").hasSizeLessThan(2000);
    }

    private static ToolResult inHeap(String size, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-Xmx" + size, "-XX:+UseSerialGC"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        return Command.run(command);
    }
}
