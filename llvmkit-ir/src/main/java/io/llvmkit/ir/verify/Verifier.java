package io.llvmkit.ir.verify;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.Parallelism;
import java.util.List;

/**
 * Decides whether a module is valid, by the rules of LLVM 22. It only reads the module, which no thread may edit meanwhile.
 *
 * <p>Faulty debug info is a warning, and leaves the module valid. At most 100 errors and 100 warnings are reported. The
 * functions of a large module are checked on {@linkplain Parallelism#ALL_CORES all cores}, unless others are given.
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

    /** Does as {@link #verify(IrModule)}, on these threads. */
    public static VerifiedModule verify(IrModule module, Parallelism parallelism) {
        return proofOf(module, check(module, parallelism));
    }

    /** Returns the errors and warnings of a module: those of its functions in order, then those of everything else. */
    public static List<Diagnostic> check(IrModule module) {
        return check(module, Parallelism.ALL_CORES);
    }

    /** Returns just what {@link #check(IrModule)} does, on these threads. */
    public static List<Diagnostic> check(IrModule module, Parallelism parallelism) {
        return new ParallelWalk(StoreAccess.get().storeOf(module)).run(parallelism);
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
