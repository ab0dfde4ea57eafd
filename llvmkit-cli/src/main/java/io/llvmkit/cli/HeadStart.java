package io.llvmkit.cli;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.verify.Verifier;

/**
 * Fills the library's lazy tables on another core, while the first is still starting the parser. In a run of a few tenths of a
 * second that saves about 4%.
 */
final class HeadStart extends Thread {
    /** A smaller input may need none of the tables, and is done before a thread would pay. */
    private static final long LEAST_BYTES = 256 << 10;

    private HeadStart() {
        setDaemon(true);
    }

    static void takeFor(Input input) {
        if (input.size() >= LEAST_BYTES && Runtime.getRuntime().availableProcessors() > 1) {
            new HeadStart().start();
        }
    }

    @Override
    public void run() {
        var unusedIntrinsic = Intrinsic.lookup("llvm.assume");
        var unusedText = Verifier.verify(IrModule.create("")).module().toString();
    }
}
