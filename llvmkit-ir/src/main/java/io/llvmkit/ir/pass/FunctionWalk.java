package io.llvmkit.ir.pass;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.internal.print.Confinement;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.CachedResult;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StoreAccess;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs function passes on each function of a module or a component, with the same outcome on one thread or many. */
final class FunctionWalk {
    /** With fewer functions, waking other threads costs more than it saves. */
    private static final int MIN_PARALLEL_FUNCTIONS = 16;

    private FunctionWalk() {}

    static void run(Step step, Visit outer) {
        ModuleStore store = StoreAccess.get().storeOf(outer.view());
        int firstNewGlobal = store.globals().size();
        List<IrFunction> functions = outer.functions();
        boolean mayShare = step.parallelSafe()
                && functions.size() >= MIN_PARALLEL_FUNCTIONS
                && outer.options.listeners().isEmpty();
        try {
            if (mayShare
                    && outer.options.parallelism().threads() > 1
                    && (step.grade() != Grade.RESHAPE_CFG || !anyAddressTaken(functions))) {
                runInParallel(step, outer, functions);
            } else {
                for (IrFunction function : functions) {
                    runOne(step, outer.into(function, false), mayShare);
                }
            }
        } finally {
            sortNewDeclarations(store, firstNewGlobal);
        }
    }

    /** Text is confined wherever threads could share the edits, so that it does not depend on how many there are. */
    private static void runOne(Step step, Visit visit, boolean mayShare) {
        Body body = StoreAccess.get().bodyOf(visit.function());
        body.handles = new Object[body.slotLimit()];
        try {
            if (mayShare && step.grade() != Grade.INSPECT) {
                Confinement.run(body, () -> step.runChildren(visit));
            } else {
                step.runChildren(visit);
            }
        } finally {
            body.handles = null;
        }
        FunctionData data = body.function();
        data.analyses = CachedResult.withoutStale(data.analyses);
    }

    /** Only functions after one that failed are skipped, so the failure that is reported does not depend on timing. */
    private static void runInParallel(Step step, Visit outer, List<IrFunction> functions) {
        Visit[] visits = new Visit[functions.size()];
        PassException[] failures = new PassException[visits.length];
        var firstFailed = new AtomicInteger(visits.length);
        outer.options.parallelism().forEachPart(visits.length, () -> i -> {
            try {
                if (i < firstFailed.get()) {
                    visits[i] = outer.into(functions.get(i), true);
                    runOne(step, visits[i], true);
                }
            } catch (PassException failure) {
                failures[i] = failure;
                firstFailed.accumulateAndGet(i, Math::min);
            }
        });
        for (int i = 0; i < visits.length; i++) {
            visits[i].flush();
            if (failures[i] != null) {
                throw failures[i];
            }
        }
    }

    /** Erasing such a block edits the functions that mention it. */
    private static boolean anyAddressTaken(List<IrFunction> functions) {
        for (IrFunction function : functions) {
            for (BasicBlock block : function.blocks()) {
                if (block.hasAddressTaken()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Threads declare intrinsics in the order of their timing. */
    private static void sortNewDeclarations(ModuleStore store, int first) {
        if (store.globals().size() - first < 2) {
            return;
        }
        List<GlobalData> added = new ArrayList<>();
        for (int index = first; index < store.globals().size(); index++) {
            added.add(store.globals().get(Ref.of(Ref.GLOBAL, index)));
        }
        added.sort(Comparator.comparing(global -> store.strings().text(global.name())));
        for (GlobalData global : added) {
            store.globals().moveBefore(global, null);
        }
    }
}
