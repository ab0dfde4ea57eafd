package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.Parallelism;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Shares the functions of a large module out among threads. They only learn whether there is anything to report. If there
 * is, one thread starts again, so that neither the diagnostics nor their order depend on timing.
 */
final class ParallelWalk {
    /** About how many instructions a thread takes at a time. */
    private static final int PART_SIZE = 2048;

    /** With fewer parts than this, waking a thread costs more than it saves. */
    private static final int FEWEST_PARTS = 8;

    private final ModuleFacts facts;
    private List<List<FunctionData>> parts = List.of();
    private volatile boolean faulty;

    ParallelWalk(ModuleStore module) {
        facts = new ModuleFacts(module);
    }

    List<Diagnostic> run(Parallelism parallelism) {
        if (parallelism.threads() > 1) {
            parts = FunctionData.split(facts.functions, PART_SIZE);
        }
        if (parts.size() < FEWEST_PARTS) {
            return new ModuleWalk(facts).run();
        }
        facts.metadata.isShared = true;
        parallelism.forEachPart(parts.size(), this::newWorker);
        return !faulty && new ModuleWalk(facts).finish().isEmpty()
                ? List.of()
                : new ModuleWalk(new ModuleFacts(facts.module)).run();
    }

    private IntConsumer newWorker() {
        var walk = new ModuleWalk(facts);
        return part -> {
            if (!faulty && !walk.visitAll(parts.get(part))) {
                faulty = true;
            }
        };
    }
}
