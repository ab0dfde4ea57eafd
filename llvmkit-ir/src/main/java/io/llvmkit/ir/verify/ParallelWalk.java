package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.Diagnostic;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Shares the functions of a module out among threads. They only learn whether there is anything to report. If there is,
 * one thread starts again, so that neither the diagnostics nor their order depend on timing.
 */
final class ParallelWalk {
    /** How many functions a thread takes at a time. */
    private static final int PART_SIZE = 32;

    private final ModuleFacts facts;
    private final int partCount;
    private final AtomicInteger nextPart = new AtomicInteger();
    private final Semaphore finishedParts = new Semaphore(0);
    private volatile boolean faulty;

    ParallelWalk(ModuleStore module) {
        facts = new ModuleFacts(module);
        partCount = (facts.functions.size() + PART_SIZE - 1) / PART_SIZE;
    }

    List<Diagnostic> run(Executor executor) {
        int threads = Math.min(partCount, Math.max(2, Runtime.getRuntime().availableProcessors()));
        for (int i = 1; i < threads; i++) {
            executor.execute(() -> takeParts(new ModuleWalk(facts)));
        }
        var walk = new ModuleWalk(facts);
        takeParts(walk);
        // Only parts are waited for, not tasks, so a busy executor holds nothing up.
        finishedParts.acquireUninterruptibly(partCount);
        return !faulty && walk.finish().isEmpty() ? List.of() : new ModuleWalk(new ModuleFacts(facts.module)).run();
    }

    private void takeParts(ModuleWalk walk) {
        List<FunctionData> functions = facts.functions;
        for (int part; (part = nextPart.getAndIncrement()) < partCount; ) {
            boolean clean = false;
            try {
                int from = part * PART_SIZE;
                clean = !faulty && walk.visitAll(functions.subList(from, Math.min(from + PART_SIZE, functions.size())));
            } finally {
                if (!clean) {
                    faulty = true;
                }
                finishedParts.release();
            }
        }
    }
}
