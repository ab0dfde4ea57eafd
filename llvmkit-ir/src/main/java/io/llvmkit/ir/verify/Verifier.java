package io.llvmkit.ir.verify;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.Diagnostic;
import java.util.List;

/**
 * Decides whether a module is valid, by the rules of LLVM 22. It only reads the module, which no thread may edit meanwhile.
 *
 * <p>Faulty debug info is a warning, and leaves the module valid. At most 100 errors and 100 warnings are reported.
 */
public final class Verifier {
    private Verifier() {}

    /**
     * Returns the proof that a module is valid as it stands.
     *
     * @throws VerificationException if it is not, with all the faults
     */
    public static VerifiedModule verify(IrModule module) {
        List<Diagnostic> diagnostics = check(module);
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.isError()) {
                throw new VerificationException(diagnostics);
            }
        }
        return new VerifiedModule(module, diagnostics);
    }

    /** Returns the errors and warnings of a module: those of its functions in order, then those of everything else. */
    public static List<Diagnostic> check(IrModule module) {
        return new ModuleWalk(new ModuleFacts(StoreAccess.get().storeOf(module))).run();
    }

    /** Returns the stable id of each rule of the verifier, as {@link Diagnostic#rule} gives it. */
    public static List<String> rules() {
        return Rule.allIds();
    }
}
