package io.llvmkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.PassProvider;
import io.llvmkit.ir.pass.PassRegistry;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassesTest {
    private static final String SAMPLE = "define i32 @f(i32 %x) {\nentry:\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n";

    @TempDir
    Path folder;

    /** What the jar of a plugin names. */
    public static final class Provider implements PassProvider {
        @Override
        public void register(PassRegistry registry) {
            registry.add("rename", () -> Pass.patchBody("rename", (f, edit) -> edit.setName(f.argument(0), "renamed")));
            registry.add("crash", () -> Pass.inspect("crash", f -> f.argument(9)));
            registry.add("spoil", () -> Pass.reshapeCfg("spoil", (f, edit) -> edit.addBlock(f, "empty")));
        }
    }

    private Path plugin(String provider) throws IOException {
        Path jar = folder.resolve("plugin.jar");
        try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(
                    new ZipEntry(provider.isEmpty() ? "other" : "META-INF/services/" + PassProvider.class.getName()));
            zip.write(provider.getBytes(StandardCharsets.UTF_8));
        }
        return jar;
    }

    private Run withPlugin(String passes, String option) throws IOException {
        return Run.withInput(
                SAMPLE,
                "opt",
                "-S",
                "-",
                "--load-pass-plugin",
                plugin(Provider.class.getName()),
                "-passes=" + passes,
                option);
    }

    @Test
    void runsBuiltInPassesAndThoseOfPlugins() throws IOException {
        Run run = withPlugin("strip,rename", "-print-changed");
        assertThat(run.out()).contains("%1 = add i32 %renamed, 1");
        assertThat(run.err())
                .containsSubsequence(
                        "; after 'strip' on the module\n", "add i32 %0", "; after 'rename' on @f\n", "%renamed");
        assertThat(withPlugin("rename", "-opt-bisect-limit=0"))
                .extracting(Run::err)
                .isEqualTo("bisect: 1 skips 'rename' on @f\n");
        assertThat(withPlugin("repeat<3>(print<loops>)", "-time-passes").err())
                .containsPattern(" 3 +0  print<loops>\n");
        assertThat(withPlugin("rename,strip", "-print-pipeline-passes"))
                .isEqualTo(new Run(0, "function(rename),strip\n", ""));
        assertThat(Run.of("opt", "-print-passes").out()).contains("\nstrip\n", "print<domtree>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        crash        | -S           | <stdin>:1:1: error: pass 'crash' failed on @f: java.lang.IndexOutOfBounds
        spoil,rename | -S           | error: the passes left invalid IR
        spoil,rename | -verify-each | error: pass 'spoil' on @f left invalid IR
        """)
    void aFaultyPassRefusesTheInput(String passes, String option, String words) throws IOException {
        Run run = withPlugin(passes, option);
        assertThat(run).extracting(Run::status, Run::out).containsExactly(1, "");
        assertThat(run.err()).contains(words).doesNotContain("internal error", "\tat ");
    }

    @Test
    void aWrongPipelineGetsACaret() {
        Run run = Run.of("opt", "-S", "-passes=verify,stirp", "-");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .contains("<pipeline>:1:8: error: unknown pass 'stirp'; did you mean 'strip'?")
                .containsPattern("verify,stirp\n.* {7}\\^");
    }

    @Test
    void aWrongPluginIsAUsageError() throws IOException {
        assertThat(Run.of("opt", "--load-pass-plugin", folder.resolve("none.jar"), "-")
                        .err())
                .contains("no such file");
        assertThat(Run.of("opt", "--load-pass-plugin", plugin(""), "-").err())
                .contains("has no file META-INF/services");
        assertThat(Run.of("opt", "--load-pass-plugin", plugin("no.Such"), "-")).satisfies(run -> {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("no.Such");
        });
    }

    @Test
    void printedTextComesInTheOrderOfTheInputs() throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("opt", "-disable-output", "-passes=print<loops>"));
        var expected = new StringBuilder();
        for (int i = 0; i < 20; i++) {
            String padding = i % 2 == 0 ? "; slow\n".repeat(20_000) : "";
            arguments.add(Files.writeString(folder.resolve(i + ".ll"), padding + SAMPLE.replace("@f", "@f" + i)));
            expected.append("loops of @f").append(i).append(":\n");
        }
        assertThat(Run.of(arguments.toArray())).isEqualTo(new Run(0, expected.toString(), ""));
    }
}
