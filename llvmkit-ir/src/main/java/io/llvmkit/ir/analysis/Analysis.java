package io.llvmkit.ir.analysis;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.internal.store.CachedResult;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.LlvmkitException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * A fact about a function that is computed when first asked for, and kept with the function until an edit could change it.
 * No pass says what it preserves: the edits that it made decide.
 *
 * <p>Keep each analysis in a constant, such as {@link DominatorTree#ANALYSIS}. A pass can declare it, to get its result as an
 * argument, or call {@link #get} at any time, also after its own edits and for other functions.
 *
 * @param <R> the result
 */
public final class Analysis<R> {
    private final String name;
    private final boolean readsInstructions;
    private final boolean isShared;
    private final Function<IrFunction, ? extends R> computation;

    private Analysis(
            String name, boolean readsInstructions, boolean isShared, Function<IrFunction, ? extends R> computation) {
        this.name = name;
        this.readsInstructions = readsInstructions;
        this.isShared = isShared;
        this.computation = computation;
    }

    /** Returns an analysis that may read the function's body and any global, but no other body. See {@link Stamp#ofBody}. */
    public static <R> Analysis<R> ofBody(String name, Function<IrFunction, ? extends R> computation) {
        return new Analysis<>(name, true, true, computation);
    }

    /** Returns an analysis that reads only blocks and edges, and so outlives changes to instructions. */
    public static <R> Analysis<R> ofEdges(String name, Function<IrFunction, ? extends R> computation) {
        return new Analysis<>(name, false, true, computation);
    }

    /**
     * Returns an analysis like this one for a result that is not safe for threads, such as one that fills a cache as it is
     * asked. A thread gets only a result that it has computed itself.
     */
    public Analysis<R> perThread() {
        return new Analysis<>(name, readsInstructions, false, computation);
    }

    /**
     * Returns the result for a function as it is now, which takes a few comparisons if it is known.
     *
     * @throws LlvmkitException if the function is only declared
     */
    @SuppressWarnings("unchecked") // Only results of this type are kept under this key.
    public R get(IrFunction function) {
        FunctionData data = StoreAccess.get().bodyOf(function).function();
        Object known = CachedResult.find(data.analyses, this);
        if (known != null) {
            return (R) known;
        }
        Stamp stamp = readsInstructions ? Stamp.ofBody(function) : Stamp.ofEdges(function);
        R result = computation.apply(function);
        keep(function, result, stamp);
        return result;
    }

    void keep(IrFunction function, R result, Stamp stamp) {
        FunctionData data = StoreAccess.get().bodyOf(function).function();
        Thread owner = isShared ? null : Thread.currentThread();
        BooleanSupplier isCurrent = () -> (owner == null || owner.equals(Thread.currentThread())) && stamp.isCurrent();
        data.analyses = new CachedResult(this, result, isCurrent, CachedResult.withoutStale(data.analyses));
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }
}
