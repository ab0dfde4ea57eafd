package io.llvmkit.ir.analysis;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import org.jspecify.annotations.Nullable;

/** A moment in the life of a function or a module, by which the result of an analysis knows whether it still holds. */
public final class Stamp {
    static final String EDGES = "the function's edges have";

    private final ModuleStore store;
    private final @Nullable Body body;
    private final boolean edgesOnly;
    private final long revision;

    private Stamp(ModuleStore store, @Nullable Body body, boolean edgesOnly) {
        this.store = store;
        this.body = body;
        this.edgesOnly = edgesOnly;
        this.revision = revisionNow();
    }

    /** Returns a stamp that holds until a block or an edge of a defined function changes. */
    public static Stamp ofEdges(IrFunction function) {
        Body body = StoreAccess.get().bodyOf(function);
        return new Stamp(body.module(), body, true);
    }

    /** Returns a stamp that holds until the body of a defined function changes, or something outside all bodies does. */
    public static Stamp ofBody(IrFunction function) {
        Body body = StoreAccess.get().bodyOf(function);
        return new Stamp(body.module(), body, false);
    }

    /** Returns a stamp that holds until anything in a module changes. */
    public static Stamp ofModule(ModuleView module) {
        return new Stamp(StoreAccess.get().storeOf(module), null, false);
    }

    /** Returns whether what was stamped is unchanged. */
    @Inline
    public boolean isCurrent() {
        return revisionNow() == revision && (body == null || isInstalled(body));
    }

    /** Returns whether a body is still that of its function. */
    static boolean isInstalled(Body body) {
        return body.equals(body.function().body());
    }

    /**
     * Refuses a result that no longer holds.
     *
     * @param result what to call it in the message, such as {@code "dominator tree"}
     * @throws LlvmkitException with the rule {@code stale-analysis}, unless this stamp {@linkplain #isCurrent is current}
     */
    public void requireCurrent(String result) {
        if (!isCurrent()) {
            throw stale(body == null ? "the module has" : edgesOnly ? EDGES : "the function has", result);
        }
    }

    static LlvmkitException stale(String subject, String result) {
        return new LlvmkitException(
                Diagnostic.error("stale-analysis", null, subject + " changed since this " + result + " was computed")
                        .withNote(null, "ask its analysis for a fresh result with get(...)"));
    }

    @Inline
    private long revisionNow() {
        if (body == null) {
            return store.revision();
        }
        // Both terms only grow, so their sum changes whenever one does.
        return edgesOnly ? body.edgeRevision() : body.revision() + store.outlineRevision();
    }
}
