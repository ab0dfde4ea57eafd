package io.llvmkit.support;

import org.jspecify.annotations.Nullable;

/**
 * Turns a diagnostic into text for people.
 *
 * <pre>
 * demo.ll:2:16: error: '%y' is not defined [undefined-value]
 *   %z = add i32 %y, 1
 *                ^~
 * </pre>
 *
 * <p>Every line ends in {@code \n}. Control characters and invalid bytes are shown as {@code <U+001B>} and
 * {@code <FF>}, so that no input can drive the reader's terminal.
 */
public enum DiagnosticRenderer {
    /** Text alone. */
    PLAIN,
    /** Text with ANSI colours, for a terminal. */
    COLORED;

    private static final String BOLD = "1";
    private static final String RED = "1;31";
    private static final String GREEN = "1;32";
    private static final String MAGENTA = "1;35";
    private static final String CYAN = "1;36";

    /** Returns the text of the diagnostic and its notes. */
    public String render(Diagnostic diagnostic) {
        return render(diagnostic, "");
    }

    /** Like {@link #render(Diagnostic)}, naming {@code sourceName} as the place of whatever has no span. */
    public String render(Diagnostic diagnostic, String sourceName) {
        var out = new StringBuilder();
        appendPlace(out, diagnostic.span(), sourceName);
        out.append(diagnostic.isError() ? paint(RED, "error: ") : paint(MAGENTA, "warning: "));
        out.append(paint(BOLD, TerminalText.of(diagnostic.message())));
        out.append(" [").append(TerminalText.of(diagnostic.rule())).append("]\n");
        appendExcerpt(out, diagnostic.span());
        for (Diagnostic.Note note : diagnostic.notes()) {
            appendPlace(out, note.span(), sourceName);
            out.append(paint(CYAN, "note: "))
                    .append(TerminalText.of(note.message()))
                    .append('\n');
            appendExcerpt(out, note.span());
        }
        return out.toString();
    }

    private void appendPlace(StringBuilder out, @Nullable Span span, String sourceName) {
        String place = span == null ? sourceName : span.toString();
        if (!place.isEmpty()) {
            out.append(paint(BOLD, TerminalText.of(place) + ": "));
        }
    }

    private void appendExcerpt(StringBuilder out, @Nullable Span span) {
        if (span == null || !span.hasLine()) {
            return;
        }
        String excerpt = span.excerpt();
        var line = new TerminalText();
        int start = line.append(excerpt.substring(0, span.highlightStart())).width();
        int end = line.append(excerpt.substring(span.highlightStart(), span.highlightEnd()))
                .width();
        line.append(excerpt.substring(span.highlightEnd()));
        out.append(line).append('\n').append(" ".repeat(start));
        out.append(paint(GREEN, "^" + "~".repeat(Math.max(0, end - start - 1)))).append('\n');
    }

    private String paint(String colour, String text) {
        return this == PLAIN ? text : "\u001b[" + colour + "m" + text + "\u001b[0m";
    }
}
