package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.ModuleView;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.ir.verify.Verifier;
import java.util.function.BiConsumer;

/** The passes that every registry has. */
final class CorePasses {
    private CorePasses() {}

    static void register(PassRegistry registry) {
        registry.add("verify", () -> Pass.inspectModule("verify", module -> Verifier.verify(ownerOf(module))));
        registry.add("print<callgraph>", () -> Pass.printModule("print<callgraph>", AnalysisPrinters::calls));
        addPrinter(registry, "print<domtree>", AnalysisPrinters::dominators);
        addPrinter(registry, "print<postdomtree>", AnalysisPrinters::postDominators);
        addPrinter(registry, "print<domfrontier>", AnalysisPrinters::frontiers);
        addPrinter(registry, "print<loops>", AnalysisPrinters::loops);
        addPrinter(registry, "print<known-bits>", BitPrinters::knownBits);
        addPrinter(registry, "print<demanded-bits>", BitPrinters::demandedBits);
        addPrinter(registry, "annotate<domtree>", AnalysisPrinters::annotateDominators);
        addPrinter(registry, "annotate<postdomtree>", AnalysisPrinters::annotatePostDominators);
        addPrinter(registry, "annotate<loops>", AnalysisPrinters::annotateLoops);
    }

    private static void addPrinter(PassRegistry registry, String name, BiConsumer<IrFunction, StringBuilder> printer) {
        registry.add(name, () -> Pass.print(name, printer));
    }

    static IrModule ownerOf(ModuleView module) {
        return StoreAccess.get().moduleOf(StoreAccess.get().storeOf(module), IrModule.class);
    }
}
