package io.llvmkit.support;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One fault, with its place and its cause.
 *
 * @param severity whether the fault refuses the input
 * @param rule the stable id of the rule that is broken, in lower case with hyphens; match on this, not on the message
 * @param span the place, or null if there is no source text
 * @param message one line that starts in lower case and has no full stop
 * @param notes related places and advice
 */
public record Diagnostic(
        Severity severity, String rule, @Nullable Span span, String message, List<Note> notes) implements Serializable {

    /**
     * A related place, such as an earlier definition, or a piece of advice.
     *
     * @param span the place, or null if the note has none
     * @param message one line of text
     */
    public record Note(@Nullable Span span, String message) implements Serializable {}

    /** Copies the notes. */
    public Diagnostic {
        notes = List.copyOf(notes);
    }

    /** Returns an error without notes. */
    public static Diagnostic error(String rule, @Nullable Span span, String message) {
        return new Diagnostic(Severity.ERROR, rule, span, message, List.of());
    }

    /** Returns a warning without notes. */
    public static Diagnostic warning(String rule, @Nullable Span span, String message) {
        return new Diagnostic(Severity.WARNING, rule, span, message, List.of());
    }

    /** Returns this diagnostic with one more note. */
    public Diagnostic withNote(@Nullable Span noteSpan, String noteMessage) {
        List<Note> more = new ArrayList<>(notes);
        more.add(new Note(noteSpan, noteMessage));
        return new Diagnostic(severity, rule, span, message, more);
    }

    /** Returns this diagnostic at another place. */
    public Diagnostic withSpan(@Nullable Span newSpan) {
        return new Diagnostic(severity, rule, newSpan, message, notes);
    }

    /** Returns whether the severity is {@link Severity#ERROR}. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** Returns the text that {@link DiagnosticRenderer#PLAIN} gives, without its last line break. */
    @Override
    public String toString() {
        String text = DiagnosticRenderer.PLAIN.render(this);
        return text.substring(0, text.length() - 1);
    }
}
