package io.llvmkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    private static final String VALID = "@g = global i32 1\n";
    private static final String INVALID = "\n@g = global i32 bogus\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** Returns where {@code --output-dir out} puts the input of this name. */
    private Path output(String name) {
        return folder.resolve("out")
                .resolve(folder.getRoot().relativize(folder))
                .resolve(name);
    }

    @Test
    void printsStandardInputToStandardOutput() {
        assertThat(Run.withInput("@g=global i32 1", "opt", "-S", "-"))
                .isEqualTo(new Run(0, "; ModuleID = '<stdin>'\nsource_filename = \"<stdin>\"\n\n" + VALID, ""));
    }

    @Test
    void theModulesIdIsThePathAsTyped() throws IOException {
        file("a.ll", VALID);
        String typed = folder + "//./a.ll";
        assertThat(Run.of("opt", "--S", "-o=-", "--", typed).out()).startsWith("; ModuleID = '" + typed + "'\n");
    }

    @Test
    void anInputCanBeItsOwnOutput() throws IOException {
        Path input = file("a.ll", "@g=global i32 1");
        assertThat(Run.of("opt", "-S", input, "-o", input)).isEqualTo(new Run(0, "", ""));
        assertThat(input).content().endsWith(VALID);
    }

    @Test
    void withoutSTheOutputIsBitcodeWhichEveryCommandReads() throws IOException {
        assertThat(Run.of("opt", "--output-dir", folder.resolve("out"), file("a.ll", VALID)))
                .isEqualTo(new Run(0, "", ""));
        Path bitcode = output("a.bc");
        assertThat(Files.readAllBytes(bitcode)).startsWith('B', 'C', 0xc0, 0xde);
        assertThat(Run.of("verify", bitcode)).isEqualTo(new Run(0, "", ""));
        assertThat(Run.of("opt", "-S", bitcode).out())
                .startsWith("; ModuleID = '" + bitcode + "'\n")
                .endsWith(VALID);

        Files.write(bitcode, Arrays.copyOf(Files.readAllBytes(bitcode), 200));
        assertThat(Run.of("verify", bitcode).err()).startsWith(bitcode + ": error: at bit ");
    }

    @Test
    void bitcodeIsNotWrittenToATerminal() {
        Run run = Run.on(
                VALID,
                pipes -> Main.run(
                        List.of("opt", "-"), new Terminal(pipes.in(), pipes.out(), pipes.err(), false, false, true)));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("not written to a terminal");
    }

    @Test
    void aRefusedInputIsShownAndWritesNothing() throws IOException {
        Path input = file("a.ll", INVALID);
        Path output = file("old.ll", "old");
        Run run = Run.of("opt", "-S", input, "-o", output);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith(input + ":2:17: error: ").contains(INVALID + "                ^~~~~\n");
        assertThat(output).hasContent("old");
    }

    @Test
    void verifyAndDisabledOutputAreSilentOnValidInputs() throws IOException {
        Path a = file("a.ll", VALID);
        assertThat(Run.of("verify", a, a)).isEqualTo(new Run(0, "", ""));
        assertThat(Run.of("opt", "-disable-output", a, a)).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void unreadableInputsAndUnwritableOutputsAreNamed() throws IOException {
        Path missing = folder.resolve("missing/a.ll");
        assertThat(Run.of("verify", missing).err())
                .startsWith(missing + ": error: cannot read the input: no such file");
        assertThat(Run.of("verify", folder).err()).startsWith(folder + ": error: cannot read the input: ");
        Run run = Run.of("opt", "-S", file("a.ll", VALID), "-o", missing);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("error: cannot write '" + missing + "': no such file");
    }

    @Test
    void aBatchGoesOnPastARefusedInput() throws IOException {
        Path list =
                file("list", file("x/a.ll", VALID) + "\r\n\n" + file("b.ll", INVALID) + "\n" + file("c.txt", VALID));
        Run run = Run.of("opt", "-S", "--output-dir", folder.resolve("out"), "@" + list);
        assertThat(run.status()).isEqualTo(1);
        assertThat(List.of(output("x/a.ll"), output("c.ll")))
                .allSatisfy(path -> assertThat(path).content().endsWith(VALID));
        assertThat(output("b.ll")).doesNotExist();
    }

    @Test
    void twoInputsNeverShareAnOutput() throws IOException {
        Path first = file("a.ll", VALID);
        Path second = file("a.txt", "@other = global i8 0");
        Run run = Run.of("opt", "-S", "--output-dir", folder.resolve("out"), first, second);
        assertThat(run.err()).startsWith(second + ": error: ").contains("taken by the input '" + first + "'");
        assertThat(output("a.ll")).content().endsWith(VALID);
    }

    @Test
    void noOutputReplacesAnotherInput() throws IOException {
        Path other = file(output("a.ll").toString(), "; kept");
        Run run = Run.of("opt", "-S", "--output-dir", folder.resolve("out"), file("a.ll", VALID), other);
        assertThat(run.status()).isEqualTo(1);
        assertThat(other).hasContent("; kept");
    }

    @Test
    void noOutputLeavesTheFolder() throws IOException {
        Path out = folder.resolve("out");
        Input climbing = Input.file("../../up/a.ll", Path.of("../../up/a.ll"));
        assertThat(new OutputFolder(out, ".ll", List.of(climbing))
                        .prepare(climbing)
                        .path())
                .isEqualTo(out.resolve("up/a.ll"));

        Path input = file("x/a.ll", VALID);
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
        Files.createSymbolicLink(Files.createDirectories(output("")).resolve("x"), elsewhere);
        assertThat(Run.of("opt", "-S", "--output-dir", out, input).err()).contains("leads out of the output folder");
        assertThat(elsewhere).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    verfy a.ll                      | unknown command 'verfy'; did you mean 'verify'?
                    opt -disable-ouput a.ll         | did you mean '-disable-output'?
                    opt -S                          | no input
                    opt -S=1 a.ll                   | '-S' takes no value
                    opt -S a.ll -o                  | '-o' needs a value
                    opt -S a.ll -o x -o y           | '-o' is given twice
                    opt -S a.ll b.ll                | several inputs need '--output-dir'
                    opt -S a.ll -o x --output-dir y | not both
                    opt -S - --output-dir y         | '-' cannot give
                    verify - -                      | only once
                    verify @no-such-list            | cannot read the list 'no-such-list'
                    """)
    void aWrongCommandLineGetsStatusTwo(String line, String complaint) {
        Run run = Run.of((Object[]) line.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("llvmkit: error: ").contains(complaint);
    }

    @Test
    void helpAndVersionGoToStandardOutput() {
        assertThat(Run.of("--help").out()).contains("opt", "verify");
        assertThat(Run.of("opt", "-h").out()).contains("--output-dir");
        assertThat(Run.of("--version").out()).startsWith("llvmkit ").endsWith("(LLVM 22)\n");
        assertThat(Run.of().status()).isEqualTo(2);
    }

    @Test
    void theRehearsalTakesThePathsThatItIsMeantTo() throws IOException {
        assertThat(Rehearsal.rehearse(folder)).containsExactly(0, 0, 0, 0, 0, 0, 0, 1);
    }
}
