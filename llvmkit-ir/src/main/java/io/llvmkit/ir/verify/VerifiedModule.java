package io.llvmkit.ir.verify;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.util.List;

/** The proof that a module is valid. It holds until the module is next edited. */
public final class VerifiedModule {
    private final IrModule module;
    private final long revision;
    private final List<Diagnostic> warnings;

    VerifiedModule(IrModule module, List<Diagnostic> warnings) {
        this.module = module;
        this.revision = StoreAccess.get().storeOf(module).revision();
        this.warnings = List.copyOf(warnings);
    }

    /**
     * Returns the module.
     *
     * @throws LlvmkitException if it has been edited since it was verified
     */
    public IrModule module() {
        if (!isCurrent()) {
            throw new LlvmkitException(Diagnostic.error(
                    "stale-proof", null, "the module has been edited since it was verified; verify it again"));
        }
        return module;
    }

    /** Returns whether the module is still as it was verified. */
    public boolean isCurrent() {
        return StoreAccess.get().storeOf(module).revision() == revision;
    }

    /** Returns the faults that the verifier found in the module's debug info. */
    public List<Diagnostic> warnings() {
        return warnings;
    }
}
