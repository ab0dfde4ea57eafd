package io.llvmkit.ir.pass;

import io.llvmkit.support.Parallelism;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** How a pipeline is run. Immutable. */
public final class RunOptions {
    /** Prints to {@code System.out}, has no listeners, and runs parallel-safe passes on all cores. */
    public static final RunOptions DEFAULT =
            new RunOptions(text -> System.out.print(text), List.of(), Parallelism.ALL_CORES);

    private final Consumer<String> output;
    private final List<PassListener> listeners;
    private final Parallelism parallelism;

    private RunOptions(Consumer<String> output, List<PassListener> listeners, Parallelism parallelism) {
        this.output = output;
        this.listeners = listeners;
        this.parallelism = parallelism;
    }

    /** Returns these options with another receiver for the text of {@linkplain Pass#print printing passes}. */
    public RunOptions withOutput(Consumer<String> receiver) {
        return new RunOptions(receiver, listeners, parallelism);
    }

    /** Returns these options with one more listener. */
    public RunOptions withListener(PassListener listener) {
        List<PassListener> more = new ArrayList<>(listeners);
        more.add(listener);
        return new RunOptions(output, List.copyOf(more), parallelism);
    }

    /** Returns these options with other threads for parallel-safe passes. */
    public RunOptions withParallelism(Parallelism threads) {
        return new RunOptions(output, listeners, threads);
    }

    Consumer<String> output() {
        return output;
    }

    List<PassListener> listeners() {
        return listeners;
    }

    Parallelism parallelism() {
        return listeners.isEmpty() ? parallelism : Parallelism.NONE;
    }
}
