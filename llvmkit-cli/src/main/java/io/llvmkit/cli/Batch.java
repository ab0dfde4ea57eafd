package io.llvmkit.cli;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs one job on every input, on all cores and in bounded memory, and reports in the order of the inputs. */
final class Batch {
    /** An estimate of the heap that a byte of input needs, text and module together. */
    private static final int HEAP_PER_INPUT_BYTE = 8;

    /** How far the other threads may run ahead of a slow input. */
    private static final int MAX_PENDING = 256;

    /** The work for one input. It may run on any thread, and refuses the input by throwing. */
    interface Job {
        void process(Input input, Report report);
    }

    private record Pending(Input input, Future<Report> report, long heap) {}

    private final Job job;
    private final Terminal terminal;
    private final Progress progress;
    private final Queue<Pending> pending = new ArrayDeque<>();
    private final long wholeHeap = Runtime.getRuntime().maxMemory();
    private long freeHeap = wholeHeap;
    private boolean anyRefused;

    private Batch(Job job, Terminal terminal, int inputCount) {
        this.job = job;
        this.terminal = terminal;
        this.progress = new Progress(terminal, inputCount);
    }

    /** Returns the exit status. */
    static int run(List<Input> inputs, Job job, Terminal terminal) {
        var batch = new Batch(job, terminal, inputs.size());
        if (inputs.size() == 1) {
            HeadStart.takeFor(inputs.get(0));
            batch.show(batch.process(inputs.get(0)));
        } else {
            batch.runInParallel(inputs);
        }
        return batch.anyRefused ? Main.REFUSED : Main.SUCCESS;
    }

    private void runInParallel(List<Input> inputs) {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            for (Input input : inputs) {
                long heap = input.size() * HEAP_PER_INPUT_BYTE;
                while (!pending.isEmpty() && (heap > freeHeap || pending.size() == MAX_PENDING)) {
                    finishOldest();
                }
                freeHeap -= heap;
                pending.add(new Pending(input, pool.submit(() -> processAndCount(input)), heap));
            }
            while (!pending.isEmpty()) {
                finishOldest();
            }
        } finally {
            pool.shutdownNow();
            progress.clear();
        }
    }

    private Report process(Input input) {
        return Report.of(job, input, terminal.renderer());
    }

    private Report processAndCount(Input input) {
        Report report = process(input);
        progress.advance();
        return report;
    }

    private void finishOldest() {
        Pending oldest = pending.remove();
        Report report = await(oldest);
        // The heap may have been filled by another input, so a file that shared it gets a second try, alone.
        if (report.ranOutOfMemory() && oldest.heap() > 0 && oldest.heap() <= wholeHeap) {
            pending.forEach(this::await);
            report = process(oldest.input());
        }
        freeHeap += oldest.heap();
        show(report);
    }

    private Report await(Pending task) {
        while (true) {
            try {
                progress.update();
                return task.report().get(Progress.INTERVAL_NANOS, TimeUnit.NANOSECONDS);
            } catch (TimeoutException | OutOfMemoryError notYet) {
                // An input that has filled the heap will soon give it back.
            } catch (ExecutionException e) {
                return Report.ofFailure(
                        Objects.requireNonNull(e.getCause()), task.input().name(), terminal.renderer());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IllegalStateException(e);
            }
        }
    }

    private void show(Report report) {
        String output = report.output();
        String text = report.text();
        if (!output.isEmpty() || !text.isEmpty()) {
            progress.clear();
            anyRefused |= terminal.print(output) != Main.SUCCESS;
            terminal.printError(text);
        }
        anyRefused |= report.hasErrors();
    }
}
