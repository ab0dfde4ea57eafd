package io.llvmkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.support.Diagnostic;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchTest {
    private static final Diagnostic WARNING = Diagnostic.warning("rule", null, "text");

    private static Run run(int count, Batch.Job job) {
        List<Input> inputs = IntStream.range(0, count)
                .mapToObj(i -> Input.file("f" + i, Path.of("f" + i)))
                .toList();
        return Run.on("", terminal -> Batch.run(inputs, job, terminal));
    }

    @Test
    void reportsComeInTheOrderOfTheInputs() {
        Run run = run(1000, (input, report) -> {
            report.addAll(List.of(WARNING));
        });
        assertThat(run.status()).isZero();
        assertThat(run.err().lines())
                .containsExactlyElementsOf(IntStream.range(0, 1000)
                        .mapToObj(i -> "f" + i + ": warning: text [rule]")
                        .toList());
    }

    @Test
    void aBugOrAFullHeapRefusesOnlyItsOwnInput() {
        Run run = run(4, (input, report) -> {
            switch (input.name()) {
                case "f0" -> throw new IllegalStateException("broken");
                case "f1" -> throw new OutOfMemoryError();
                case "f2" -> throw new StackOverflowError();
                default -> report.addAll(List.of(WARNING));
            }
        });
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err())
                .containsSubsequence(
                        "f0: error: internal error: ",
                        "broken (BatchTest.java:",
                        "f1: error: out of memory",
                        "f2: error: internal error: ",
                        "f3: warning: ");
    }

    @Test
    void aFloodOfWarningsDoesNotHideAnError() {
        Run run = run(1, (input, report) -> {
            report.addAll(Collections.nCopies(Report.MAX_SHOWN + 7, WARNING));
            report.addAll(List.of(Diagnostic.error("rule", null, "text")));
        });
        assertThat(run.err())
                .hasLineCount(Report.MAX_SHOWN + 2)
                .endsWith("f0: error: text [rule]\nf0: note: 7 more not shown\n");
    }
}
