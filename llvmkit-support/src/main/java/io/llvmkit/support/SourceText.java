package io.llvmkit.support;

import java.util.Arrays;

/** The bytes of a source with an index of its lines. Resolving a span costs the same however long its line is. */
final class SourceText {
    /** The most bytes of one line that an excerpt shows. */
    private static final int EXCERPT_BYTES = 160;

    /** The bytes kept before the place when the start of a line is clipped. */
    private static final int LEAD_BYTES = 50;

    private static final String CLIPPED = "...";

    private final byte[] bytes;
    private final int[] lineStarts;

    SourceText(byte[] bytes) {
        this.bytes = bytes;
        int lines = 1;
        for (byte b : bytes) {
            lines += b == '\n' ? 1 : 0;
        }
        lineStarts = new int[lines];
        boolean hasByteOrderMark =
                bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF;
        lineStarts[0] = hasByteOrderMark ? 3 : 0;
        int line = 1;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '\n') {
                lineStarts[line++] = i + 1;
            }
        }
    }

    Span span(String name, int startOffset, int endOffset) {
        int line = lineOf(startOffset);
        int lineStart = lineStarts[line];
        int lineEnd = lineEnd(line);
        int start = clamp(startOffset, lineStart, lineEnd);
        boolean fitsFromStart = lineEnd - lineStart <= EXCERPT_BYTES || start - lineStart <= 2 * LEAD_BYTES;
        int from = fitsFromStart ? lineStart : characterStart(start - LEAD_BYTES);
        int to = lineEnd - from <= EXCERPT_BYTES ? lineEnd : characterStart(from + EXCERPT_BYTES);
        int highlightFrom = Math.max(from, characterStart(start));
        int highlightTo = characterEnd(clamp(endOffset, start, to), to);

        var excerpt = new StringBuilder(from > lineStart ? CLIPPED : "");
        int highlightStart =
                excerpt.append(Names.decode(bytes, from, highlightFrom)).length();
        int highlightEnd =
                excerpt.append(Names.decode(bytes, highlightFrom, highlightTo)).length();
        excerpt.append(Names.decode(bytes, highlightTo, to)).append(to < lineEnd ? CLIPPED : "");
        return new Span(name, line + 1, start - lineStart + 1, excerpt.toString(), highlightStart, highlightEnd);
    }

    /** Returns where the code that starts at the offset ends, looking no further than an excerpt can show. */
    int endOfCode(int startOffset) {
        int line = lineOf(startOffset);
        int lineEnd = lineEnd(line);
        int start = clamp(startOffset, lineStarts[line], lineEnd);
        int limit = start + Math.min(lineEnd - start, EXCERPT_BYTES);
        int end = start;
        boolean quoted = false;
        for (int i = start; i < limit && (quoted || bytes[i] != ';'); i++) {
            quoted ^= bytes[i] == '"';
            if (bytes[i] != ' ' && bytes[i] != '\t') {
                end = i + 1;
            }
        }
        return end;
    }

    private int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    private int lineEnd(int line) {
        int end = line + 1 < lineStarts.length ? lineStarts[line + 1] - 1 : bytes.length;
        return end > lineStarts[line] && bytes[end - 1] == '\r' ? end - 1 : end;
    }

    private int characterStart(int offset) {
        int at = offset;
        while (at > 0 && at > offset - 3 && continuesCharacter(at)) {
            at--;
        }
        return at;
    }

    private int characterEnd(int offset, int limit) {
        int at = offset;
        while (at < limit && at < offset + 3 && continuesCharacter(at)) {
            at++;
        }
        return at;
    }

    private boolean continuesCharacter(int offset) {
        return offset > 0 && offset < bytes.length && (bytes[offset] & 0xC0) == 0x80 && bytes[offset - 1] < 0;
    }

    private static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(value, max));
    }
}
