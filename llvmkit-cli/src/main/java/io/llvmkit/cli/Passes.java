package io.llvmkit.cli;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.pass.RunOptions;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.verify.VerifiedModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Names;
import org.jspecify.annotations.Nullable;

/** The options of {@code llvmkit opt} that are about passes. */
final class Passes {
    static final String PIPELINE = "-passes";

    private final Terminal terminal;
    private final boolean isBatch;
    private final @Nullable Transform pipeline;

    Passes(Arguments arguments, int inputCount, Terminal terminal) {
        this.terminal = terminal;
        isBatch = inputCount > 1;
        String text = arguments.value(PIPELINE);
        try {
            pipeline = text == null ? null : Transform.of(PassRegistry.load().parse(text));
        } catch (LlvmkitException e) {
            throw new UsageException(e.diagnostics().get(0).message());
        }
    }

    void run(VerifiedModule verified, Report report) {
        if (pipeline == null) {
            return;
        }
        IrModule module = pipeline.run(verified, RunOptions.DEFAULT.withOutput(text -> print(text, report)));
        if (!verified.isCurrent()) {
            Verifier.verify(module);
        }
    }

    private void print(String text, Report report) {
        if (isBatch) {
            report.addOutput(text);
        } else {
            new Output(null).write(out -> out.write(Names.encode(text)), terminal);
        }
    }
}
