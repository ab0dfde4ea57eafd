package io.llvmkit.cli;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Runs one job on every input, on all cores and in bounded memory, and reports in the order of the inputs. */
final class Batch {
    /** A generous estimate of the heap that a byte of input needs, text and module together. */
    private static final int HEAP_PER_INPUT_BYTE = 8;

    /** How far the other threads may run ahead of a slow input. */
    private static final int MAX_PENDING = 256;

    private static final long QUIET_START_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long PROGRESS_INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final String CLEAR_LINE = "\r\u001b[K";

    /** The work for one input. It may run on any thread, and refuses the input by throwing. */
    interface Job {
        void process(Input input, Report report);
    }

    private record Pending(CompletableFuture<Report> report, long heap) {}

    private final List<Input> inputs;
    private final Job job;
    private final Terminal terminal;
    private int finished;
    private boolean anyRefused;
    private long nextProgress = System.nanoTime() + QUIET_START_NANOS;
    private boolean showsProgress;

    private Batch(List<Input> inputs, Job job, Terminal terminal) {
        this.inputs = inputs;
        this.job = job;
        this.terminal = terminal;
    }

    /** Returns the exit status. */
    static int run(List<Input> inputs, Job job, Terminal terminal) {
        var batch = new Batch(inputs, job, terminal);
        if (inputs.size() == 1) {
            batch.finish(Report.of(job, inputs.get(0), terminal.renderer()));
        } else {
            batch.runInParallel();
        }
        return batch.anyRefused ? Main.REFUSED : Main.SUCCESS;
    }

    private void runInParallel() {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        Queue<Pending> pending = new ArrayDeque<>();
        long freeHeap = Runtime.getRuntime().maxMemory();
        try {
            for (Input input : inputs) {
                long heap = input.size() * HEAP_PER_INPUT_BYTE;
                while (!pending.isEmpty() && (heap > freeHeap || pending.size() == MAX_PENDING)) {
                    freeHeap += finishOldest(pending);
                }
                freeHeap -= heap;
                var report = CompletableFuture.supplyAsync(() -> Report.of(job, input, terminal.renderer()), pool);
                pending.add(new Pending(report, heap));
            }
            while (!pending.isEmpty()) {
                finishOldest(pending);
            }
        } finally {
            pool.shutdown();
        }
    }

    /** Returns the heap that was set aside for it. */
    private long finishOldest(Queue<Pending> pending) {
        Pending oldest = pending.remove();
        finish(oldest.report().join());
        return oldest.heap();
    }

    private void finish(Report report) {
        anyRefused |= report.hasErrors();
        anyRefused |= terminal.print(report.output()) != Main.SUCCESS;
        boolean isLast = ++finished == inputs.size();
        String text = report.text();
        if (!text.isEmpty() || (isLast && showsProgress)) {
            terminal.printError(showsProgress ? CLEAR_LINE + text : text);
            showsProgress = false;
        }
        if (terminal.isInteractive() && !isLast && System.nanoTime() - nextProgress > 0) {
            terminal.printError(CLEAR_LINE + finished + " of " + inputs.size() + " inputs");
            showsProgress = true;
            nextProgress = System.nanoTime() + PROGRESS_INTERVAL_NANOS;
        }
    }
}
