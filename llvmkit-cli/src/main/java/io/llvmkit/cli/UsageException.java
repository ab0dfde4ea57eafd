package io.llvmkit.cli;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.DiagnosticRenderer;
import io.llvmkit.support.Suggestions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command line makes no sense, whatever the inputs hold. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final @Nullable Diagnostic diagnostic;

    UsageException(String message) {
        super(message);
        diagnostic = null;
    }

    /** For a fault at a place within an argument. */
    UsageException(Diagnostic diagnostic) {
        super(diagnostic.message());
        this.diagnostic = diagnostic;
    }

    String render(DiagnosticRenderer renderer) {
        return diagnostic == null ? "llvmkit: error: " + getMessage() + "\n" : renderer.render(diagnostic, "llvmkit");
    }

    static UsageException unknown(String what, String word, List<String> known) {
        return new UsageException("unknown " + what + " '" + word + "'" + Suggestions.advice(word, known));
    }
}
