package io.llvmkit.support;

import java.lang.reflect.UndeclaredThrowableException;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads that may share the work on one large module. The result, diagnostics included, is the same with any. The
 * calling thread always takes part, so a busy or full executor holds nothing up, and a small module never leaves that thread.
 */
public final class Parallelism {
    /** The calling thread alone. */
    public static final Parallelism NONE = new Parallelism(null, 1);

    /** A thread for each processor, from the common {@link ForkJoinPool}. This is the default everywhere. */
    public static final Parallelism ALL_CORES =
            new Parallelism(null, Runtime.getRuntime().availableProcessors());

    /** Null for the common pool, which is then not touched until it is needed. */
    private final @Nullable Executor executor;

    private final int threads;

    private Parallelism(@Nullable Executor executor, int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("there must be at least one thread, not " + threads);
        }
        this.executor = executor;
        this.threads = threads;
    }

    /** Returns at most this many threads, the caller's included, from the common {@link ForkJoinPool}. */
    public static Parallelism of(int threads) {
        return new Parallelism(null, threads);
    }

    /** Returns at most this many threads, the caller's included, from an executor. */
    public static Parallelism of(Executor executor, int threads) {
        return new Parallelism(executor, threads);
    }

    /** Returns the most threads that take part, the caller's included. */
    public int threads() {
        return threads;
    }

    /**
     * Does each part of a job once, starting them in order, and returns when all are done. Once one throws, the parts that
     * have not started are skipped, and the exception is thrown here.
     *
     * @param workers makes a worker, which takes the numbers of parts, for each thread that gets any
     */
    public void forEachPart(int partCount, Supplier<? extends IntConsumer> workers) {
        var job = new Job(partCount, workers);
        try {
            for (int i = 1; i < Math.min(threads, partCount); i++) {
                (executor == null ? ForkJoinPool.commonPool() : executor).execute(job);
            }
        } catch (RejectedExecutionException full) {
            // The threads that there are, this one at least, do all the parts.
        }
        job.run();
        job.finished.acquireUninterruptibly(partCount);
        Throwable failure = job.failure.get();
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        } else if (failure != null) {
            throw new UndeclaredThrowableException(failure);
        }
    }

    private static final class Job implements Runnable {
        final Semaphore finished = new Semaphore(0);
        final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        private final AtomicInteger next = new AtomicInteger();
        private final int partCount;
        private final Supplier<? extends IntConsumer> workers;

        Job(int partCount, Supplier<? extends IntConsumer> workers) {
            this.partCount = partCount;
            this.workers = workers;
        }

        @Override
        public void run() {
            IntConsumer worker = null;
            for (int part; (part = next.getAndIncrement()) < partCount; ) {
                try {
                    if (failure.get() == null) {
                        worker = worker == null ? workers.get() : worker;
                        worker.accept(part);
                    }
                } catch (Throwable e) {
                    failure.compareAndSet(null, e);
                } finally {
                    finished.release();
                }
            }
        }
    }
}
