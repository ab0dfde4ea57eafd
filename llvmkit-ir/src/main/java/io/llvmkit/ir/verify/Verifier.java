package io.llvmkit.ir.verify;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.Diagnostic;
import java.util.List;
import java.util.concurrent.Executor;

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
        return proofOf(module, check(module));
    }

    /** Does as {@link #verify(IrModule)}, while an executor's threads help this one with the functions. */
    public static VerifiedModule verify(IrModule module, Executor executor) {
        return proofOf(module, check(module, executor));
    }

    /** Returns the errors and warnings of a module: those of its functions in order, then those of everything else. */
    public static List<Diagnostic> check(IrModule module) {
        return new ModuleWalk(new ModuleFacts(StoreAccess.get().storeOf(module))).run();
    }

    /** Returns just what {@link #check(IrModule)} does, while an executor's threads help this one with the functions. */
    public static List<Diagnostic> check(IrModule module, Executor executor) {
        return new ParallelWalk(StoreAccess.get().storeOf(module)).run(executor);
    }

    /** Returns the stable id of each rule, as {@link Diagnostic#rule} gives it, but for the typing rules that parser and builders share. */
    public static List<String> rules() {
        return Rule.allIds();
    }

    private static VerifiedModule proofOf(IrModule module, List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.isError()) {
                throw new VerificationException(diagnostics);
            }
        }
        return new VerifiedModule(module, diagnostics);
    }
}
