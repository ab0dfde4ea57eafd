package io.llvmkit.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.interpreter.Outcome;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.testing.LlvmTools;
import io.llvmkit.testing.ToolResult;
import java.util.List;

/** Runs the {@code main} of a module, and returns what it prints. */
final class Programs {
    private Programs() {}

    static String interpret(IrModule module) {
        assertThat(Verifier.check(module)).isEmpty();
        Interpreter interpreter = Interpreter.of(module);
        assertThat(interpreter.runMain(List.of("program"))).isEqualTo(new Outcome.Exited(0));
        return interpreter.output();
    }

    static String underLli(IrModule module) {
        ToolResult result = LlvmTools.pipe(module.toString(), "lli").orFail();
        assertThat(result.stderr()).as("LLVM's warnings").isEmpty();
        return result.stdout();
    }
}
