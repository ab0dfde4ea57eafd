package io.llvmkit.support;

import java.io.Serializable;
import java.util.Objects;

/**
 * A place in a {@link Source}, with enough of its line to show it after the source is gone.
 *
 * @param sourceName the name of the source, usually a path
 * @param line the line, counted from 1, or 0 if the source could not be read again
 * @param column the byte within the line, counted from 1, or 0 if the line is unknown
 * @param excerpt the text of the line; a long one is clipped around the place, with {@code ...} for what is left out
 * @param highlightStart the index in {@code excerpt} at which the place starts
 * @param highlightEnd the index in {@code excerpt} before which it ends
 */
public record Span(String sourceName, int line, int column, String excerpt, int highlightStart, int highlightEnd)
        implements Serializable {

    /** Checks that the highlight lies within the excerpt. */
    public Span {
        Objects.checkFromToIndex(highlightStart, highlightEnd, excerpt.length());
    }

    /** Returns a span that names a source but no place in it, as for bitcode. */
    public static Span ofSource(String sourceName) {
        return new Span(sourceName, 0, 0, "", 0, 0);
    }

    /** Returns whether the line, the column and the excerpt are known. */
    public boolean hasLine() {
        return line > 0;
    }

    /** Returns {@code NAME:LINE:COLUMN}, or the name alone if the line is unknown. */
    @Override
    public String toString() {
        return hasLine() ? sourceName + ":" + line + ":" + column : sourceName;
    }
}
