package io.llvmkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.llvmkit.support.Diagnostic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 5, unit = TimeUnit.MINUTES)
class BatchTest {
    private static final Diagnostic WARNING = Diagnostic.warning("rule", null, "text");

    @TempDir
    Path folder;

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

    /** Returns two inputs that each have this share of the heap as their size, and take no room on disk. */
    private List<Input> twoFiles(int sharesOfHeap) throws IOException {
        Path path = folder.resolve("sparse");
        try (var file = new RandomAccessFile(path.toFile(), "rw")) {
            file.setLength(Runtime.getRuntime().maxMemory() / sharesOfHeap);
        }
        return List.of(Input.file("a", path), Input.file("b", path));
    }

    @Test
    void smallInputsRunSideBySide() throws IOException {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1, "there is one processor");
        List<Input> inputs = twoFiles(1000);
        var meeting = new Phaser(2);
        Batch.Job job = (input, report) -> meeting.arriveAndAwaitAdvance();
        assertThat(Run.on("", terminal -> Batch.run(inputs, job, terminal)).status())
                .isZero();
    }

    @Test
    void inputsThatWouldNotFitTogetherTakeTurns() throws IOException {
        List<Input> inputs = twoFiles(10);
        var out = new ByteArrayOutputStream();
        Batch.Job job = (input, report) -> report.addOutput(input.name() + " after [" + out.toString(UTF_8) + "]");
        Batch.run(inputs, job, new Terminal(InputStream.nullInputStream(), out, System.err, false, false));
        assertThat(out.toString(UTF_8)).isEqualTo("a after []b after [a after []]");
    }

    @Test
    void aFileThatFoundTheHeapFullIsTriedAgainAlone() throws IOException {
        List<Input> inputs = twoFiles(1000);
        List<String> runs = new CopyOnWriteArrayList<>();
        Batch.Job job = (input, report) -> {
            runs.add(input.name());
            if (input.name().equals("a") && Collections.frequency(runs, "a") == 1) {
                throw new OutOfMemoryError();
            }
        };
        assertThat(Run.on("", terminal -> Batch.run(inputs, job, terminal))).isEqualTo(new Run(0, "", ""));
        assertThat(runs).containsExactlyInAnyOrder("a", "a", "b").endsWith("a");
    }

    @Test
    void progressShowsWhileTheFirstInputIsStillAtWorkAndMakesWayForItsReport() throws IOException {
        var shown = new Semaphore(0);
        var err = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                shown.release();
            }
        };
        Batch.Job job = (input, report) -> {
            if (input.name().equals("a")) {
                shown.acquireUninterruptibly();
                report.addAll(List.of(WARNING));
            }
        };
        OutputStream out = OutputStream.nullOutputStream();
        Batch.run(
                twoFiles(1000),
                job,
                new Terminal(InputStream.nullInputStream(), out, new PrintStream(err), true, false));
        assertThat(err.toString(UTF_8).replace("\r\u001b[K", "|"))
                .matches("(\\|[012] of 2 inputs)+\\|a: warning: text \\[rule]\n((\\|[12] of 2 inputs)+\\|)?");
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
