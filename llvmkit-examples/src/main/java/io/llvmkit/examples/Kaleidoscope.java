package io.llvmkit.examples;

import io.llvmkit.examples.kaleidoscope.KaleidoscopeCompiler;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.DiagnosticRenderer;
import io.llvmkit.support.LlvmkitException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/**
 * Compiles a file in the language of LLVM's tutorial, and prints a module with debug info. Its {@code main} prints the value of
 * each top-level expression.
 */
public final class Kaleidoscope {
    private Kaleidoscope() {}

    /** Exits with 0, with 1 if the file is refused, or with 2 for wrong usage. */
    public static void main(String[] arguments) {
        System.exit(run(List.of(arguments), System.out, System.err));
    }

    static int run(List<String> arguments, PrintStream out, PrintStream err) {
        if (arguments.size() != 1 || arguments.get(0).startsWith("-")) {
            err.println("usage: kaleidoscope FILE");
            return 2;
        }
        String name = arguments.get(0);
        try {
            IrModule module = KaleidoscopeCompiler.compile(name, Files.readAllBytes(Path.of(name)));
            Verifier.verify(module);
            module.print(out);
            if (!out.checkError()) {
                return 0;
            }
            err.println(name + ": error: cannot write the output");
        } catch (LlvmkitException refusal) {
            refusal.diagnostics()
                    .forEach(each -> err.println(
                            DiagnosticRenderer.PLAIN.render(each, name).stripTrailing()));
        } catch (NoSuchFileException missing) {
            err.println(name + ": error: there is no such file");
        } catch (AccessDeniedException denied) {
            err.println(name + ": error: no permission to read the file");
        } catch (IOException | InvalidPathException failure) {
            err.println(name + ": error: cannot read the file: " + failure.getMessage());
        }
        return 1;
    }
}
