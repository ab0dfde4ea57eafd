package io.llvmkit.ir.analysis;

import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.internal.store.CachedResult;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StoreAccess;
import java.util.function.Function;

/**
 * As an {@link Analysis}, for a fact about a whole module. Any edit ends it.
 *
 * @param <R> the result
 */
public final class ModuleAnalysis<R> {
    private final String name;
    private final Function<ModuleView, ? extends R> computation;

    private ModuleAnalysis(String name, Function<ModuleView, ? extends R> computation) {
        this.name = name;
        this.computation = computation;
    }

    /** Returns an analysis that may read all of a module. */
    public static <R> ModuleAnalysis<R> of(String name, Function<ModuleView, ? extends R> computation) {
        return new ModuleAnalysis<>(name, computation);
    }

    /** Returns the result for a module as it is now. No other thread may be editing it. */
    @SuppressWarnings("unchecked") // Only this method stores results under this key.
    public R get(ModuleView module) {
        ModuleStore store = StoreAccess.get().storeOf(module);
        Object known = CachedResult.find(store.analyses, this);
        if (known != null) {
            return (R) known;
        }
        Stamp stamp = Stamp.ofModule(module);
        R result = computation.apply(module);
        store.analyses = new CachedResult(this, result, stamp::isCurrent, CachedResult.withoutStale(store.analyses));
        return result;
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }
}
