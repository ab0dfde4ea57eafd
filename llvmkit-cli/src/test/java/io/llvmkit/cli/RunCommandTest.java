package io.llvmkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
    @Test
    void theProgramGetsItsArgumentsAndStreamsAndGivesTheStatus(@TempDir Path folder) throws IOException {
        Path program = Files.writeString(folder.resolve("echo.ll"), """
                declare i32 @puts(ptr)
                declare i32 @getchar()
                define i32 @main(i32 %count, ptr %words) {
                  %second = getelementptr ptr, ptr %words, i32 1
                  %word = load ptr, ptr %second
                  call i32 @puts(ptr %word)
                  %read = call i32 @getchar()
                  %status = add i32 %read, %count
                  ret i32 %status
                }
                """);
        assertThat(Run.withInput("A", "run", program, "--help", "@x")).isEqualTo(new Run('A' + 3, "--help\n", ""));
    }

    @Test
    void undefinedBehaviourIsADiagnostic() {
        Run run = Run.withInput("define void @main() {\n  unreachable\n}", "run", "-");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("<stdin>:2:3: error: undefined behaviour: 'unreachable' is reached");
    }

    @Test
    void anAbortHasTheStatusOfTheSignal() {
        assertThat(Run.withInput("define void @main() { call void @llvm.trap() ret void }", "run", "-")
                        .status())
                .isEqualTo(134);
    }

    @Test
    void limitsAreOptions() {
        String loop = "define void @main() { br label %l  l: br label %l }";
        assertThat(Run.withInput(loop, "run", "--max-steps=100", "-").err()).contains("[step-limit]");
        assertThat(Run.withInput(loop, "run", "--max-steps=many", "-").status()).isEqualTo(2);
    }
}
