package io.llvmkit.cli;

import io.llvmkit.support.Suggestions;
import java.util.List;
import java.util.Optional;

/** The command line makes no sense, whatever the inputs hold. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UsageException(String message) {
        super(message);
    }

    static UsageException unknown(String what, String word, List<String> known) {
        Optional<String> meant = Suggestions.closest(word, known);
        String advice = meant.isPresent() ? "; did you mean '" + meant.get() + "'?" : "";
        return new UsageException("unknown " + what + " '" + word + "'" + advice);
    }
}
