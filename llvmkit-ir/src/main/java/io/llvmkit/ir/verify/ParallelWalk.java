package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.Parallelism;
import java.util.ArrayList;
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

    /** What a body that is still to be read counts as. */
    private static final int UNREAD_SIZE = 128;

    private final ModuleFacts facts;
    private final List<List<FunctionData>> parts = new ArrayList<>();
    private volatile boolean faulty;

    ParallelWalk(ModuleStore module) {
        facts = new ModuleFacts(module);
    }

    List<Diagnostic> run(Parallelism parallelism) {
        if (parallelism.threads() > 1) {
            split(facts.functions);
        }
        if (parts.size() < FEWEST_PARTS) {
            return new ModuleWalk(facts).run();
        }
        parallelism.forEachPart(parts.size(), this::newWorker);
        return !faulty && new ModuleWalk(facts).finish().isEmpty()
                ? List.of()
                : new ModuleWalk(new ModuleFacts(facts.module)).run();
    }

    private void split(List<FunctionData> functions) {
        for (int from = 0, to = 0; from < functions.size(); from = to) {
            for (int size = 0; size < PART_SIZE && to < functions.size(); to++) {
                size += sizeOf(functions.get(to));
            }
            parts.add(functions.subList(from, to));
        }
    }

    private static int sizeOf(FunctionData function) {
        if (function.isBodyPending()) {
            return UNREAD_SIZE;
        }
        Body body = function.body();
        return body == null ? 1 : 1 + body.slotLimit();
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
