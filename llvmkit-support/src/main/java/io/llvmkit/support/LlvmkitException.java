package io.llvmkit.support;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The base of every refusal: of bad input, of invalid IR, and of a call that would make invalid IR. */
public class LlvmkitException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int MAX_DIAGNOSTICS_IN_MESSAGE = 20;

    private final List<Diagnostic> diagnostics;

    /** Creates an exception for one fault. */
    public LlvmkitException(Diagnostic diagnostic) {
        this(List.of(diagnostic), null);
    }

    /** Creates an exception for one fault that has no place in a source. */
    public LlvmkitException(String rule, String message) {
        this(Diagnostic.error(rule, null, message));
    }

    /** Creates an exception for one fault that another exception caused. */
    public LlvmkitException(Diagnostic diagnostic, @Nullable Throwable cause) {
        this(List.of(diagnostic), cause);
    }

    /** Creates an exception for one or more faults. */
    public LlvmkitException(List<Diagnostic> diagnostics) {
        this(diagnostics, null);
    }

    private LlvmkitException(List<Diagnostic> diagnostics, @Nullable Throwable cause) {
        super(summarise(diagnostics), cause);
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** Returns every fault that was found, warnings included. The list is never empty. */
    public final List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** Returns the first error. Most refusals have no other. */
    public final Diagnostic diagnostic() {
        return diagnostics.stream().filter(Diagnostic::isError).findFirst().orElse(diagnostics.get(0));
    }

    private static String summarise(List<Diagnostic> diagnostics) {
        if (diagnostics.isEmpty()) {
            throw new IllegalArgumentException("an exception needs at least one diagnostic");
        }
        int shown = Math.min(diagnostics.size(), MAX_DIAGNOSTICS_IN_MESSAGE);
        var text = new StringJoiner("\n");
        for (Diagnostic diagnostic : diagnostics.subList(0, shown)) {
            text.add(diagnostic.toString());
        }
        if (shown < diagnostics.size()) {
            text.add("and " + (diagnostics.size() - shown) + " more");
        }
        return text.toString();
    }
}
