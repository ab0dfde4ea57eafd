package io.llvmkit.interpreter;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Span;
import java.util.List;

/** Ends a run. Outside one, as when Java reads freed memory, it is an ordinary refusal. */
final class Stop extends LlvmkitException {
    private static final long serialVersionUID = 1;
    private static final int MAX_NOTES = 12;

    private enum Kind {
        UNDEFINED,
        ABORTED,
        LIMIT,
        UNSUPPORTED
    }

    private final Kind kind;
    private transient List<StackEntry> stack = List.of();

    private Stop(Kind kind, String rule, String message) {
        super(Diagnostic.error(rule, null, message));
        this.kind = kind;
    }

    static Stop undefined(String rule, String message) {
        return new Stop(Kind.UNDEFINED, rule, "undefined behaviour: " + message);
    }

    /** The role completes "... is poison". */
    static Stop poison(String role) {
        return undefined("poison-used", role + " is poison");
    }

    static Stop aborted(String message) {
        return new Stop(Kind.ABORTED, "aborted", message);
    }

    static Stop limit(String rule, String message) {
        return new Stop(Kind.LIMIT, rule, message);
    }

    static Stop unsupported(String what) {
        return new Stop(Kind.UNSUPPORTED, "unsupported", "the interpreter does not support " + what);
    }

    static Stop unbound(String what) {
        return new Stop(Kind.UNSUPPORTED, "undefined-symbol", what + " is only declared, and nothing provides it");
    }

    /** Returns the same stop, yet to be located. */
    Stop again() {
        return new Stop(kind, diagnostics().get(0).rule(), diagnostics().get(0).message());
    }

    /** Says where the run stopped, unless an inner run has. */
    Stop at(List<StackEntry> where) {
        stack = stack.isEmpty() ? List.copyOf(where) : stack;
        return this;
    }

    Outcome toOutcome() {
        Diagnostic diagnostic = diagnostics().get(0);
        for (int i = 0; i < Math.min(MAX_NOTES, stack.size()); i++) {
            StackEntry entry = stack.get(i);
            Span span = entry.instruction().sourcePosition().orElse(null);
            String place = span == null ? entry.toString() : entry.place();
            diagnostic = i == 0
                    ? diagnostic.withSpan(span).withNote(null, "in " + place)
                    : diagnostic.withNote(span, "called from " + place);
        }
        return switch (kind) {
            case UNDEFINED -> new Outcome.UndefinedBehavior(diagnostic, stack);
            case ABORTED -> new Outcome.Aborted(diagnostic, stack);
            case LIMIT -> new Outcome.OutOfFuel(diagnostic, stack);
            case UNSUPPORTED -> new Outcome.Unsupported(diagnostic, stack);
        };
    }
}
