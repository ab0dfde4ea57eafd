package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.Parallelism;
import io.llvmkit.support.ReadOptions;
import io.llvmkit.support.Source;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Finds the parser a stack that holds its limit on nesting, since it recurses. Real text is shallow and stays on the
 * caller's threads. Any other is parsed again, on a thread of its own.
 */
final class ParserStack {
    /** The levels that fit any thread's stack, and leave most of it to the caller. */
    private static final int SHALLOW = 64;

    /** About four times what the costliest level takes. Only the pages that are reached take memory. */
    private static final long BYTES_PER_LEVEL = 8 << 10;

    private static final long BASE_BYTES = 1 << 20;

    private ParserStack() {}

    static ModuleStore parse(Source source, Text text, ReadOptions options) {
        try {
            return ModuleParser.parse(source, text, options);
        } catch (TooDeep e) {
            return parseOnDeepThread(source, text, options.withParallelism(Parallelism.NONE));
        }
    }

    /** Ends the attempt unless this thread has room for one more level. */
    static void requireRoom(int depth) {
        if (depth == SHALLOW && !(Thread.currentThread() instanceof DeepThread)) {
            throw new TooDeep();
        }
    }

    private static ModuleStore parseOnDeepThread(Source source, Text text, ReadOptions options) {
        try {
            return CompletableFuture.supplyAsync(
                            () -> ModuleParser.parse(source, text, options),
                            task -> new DeepThread(task, options.maxNesting()).start())
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static final class DeepThread extends Thread {
        DeepThread(Runnable task, int levels) {
            super(null, task, "llvmkit-parser", BASE_BYTES + BYTES_PER_LEVEL * levels);
        }
    }

    private static final class TooDeep extends RuntimeException {
        TooDeep() {
            super(null, null, false, false);
        }
    }
}
