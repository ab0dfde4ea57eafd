package io.llvmkit.ir.verify;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StoreAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Verifies functions again as they are edited, without going over the constants and metadata that they share each time. It
 * does not notice faults elsewhere in the module. For one thread.
 */
public final class IncrementalVerifier {
    private @Nullable ModuleWalk walk;
    private long outline;

    /** Creates a verifier that has seen nothing. */
    public IncrementalVerifier() {}

    /**
     * Checks one function.
     *
     * @throws VerificationException if it is not valid, with all the faults of its module
     */
    public void verify(IrFunction function) {
        StoreAccess access = StoreAccess.get();
        ModuleStore store = access.storeOf(function);
        long now = store.outlineRevision() + store.globals().size();
        if (walk == null || walk.module != store || outline != now) {
            walk = new ModuleWalk(new ModuleFacts(store));
            outline = now;
        }
        walk.visitAll(List.of(store.globals().get(access.refOf(function))));
        if (walk.report.errorCount() > 0) {
            // The walk may be misled by what it remembers, so the whole verifier has the last word.
            walk = null;
            Verifier.verify(access.moduleOf(store, IrModule.class));
        }
    }
}
