package io.llvmkit.support;

import java.util.HexFormat;

/** One line of untrusted text made harmless for a terminal, with a count of the cells that it takes there. */
final class TerminalText {
    private static final int TAB_STOP = 8;

    /** The first and last code points of the blocks that terminals draw two cells wide. */
    private static final int[] WIDE_RANGES = {
        0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF01, 0xFF60,
        0xFFE0, 0xFFE6, 0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F900, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private final StringBuilder text = new StringBuilder();
    private int width;

    static String of(String raw) {
        return new TerminalText().append(raw).toString();
    }

    TerminalText append(String raw) {
        int at = 0;
        while (at < raw.length()) {
            int codePoint = raw.codePointAt(at);
            appendCodePoint(codePoint);
            at += Character.charCount(codePoint);
        }
        return this;
    }

    int width() {
        return width;
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private void appendCodePoint(int codePoint) {
        if (codePoint == '\t') {
            appendAscii(" ".repeat(TAB_STOP - width % TAB_STOP));
        } else if (Names.isEscapedByte(codePoint)) {
            appendAscii("<" + HexFormat.of().withUpperCase().toHexDigits((byte) codePoint) + ">");
        } else {
            switch (Character.getType(codePoint)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR -> {
                    int digits = Character.isBmpCodePoint(codePoint) ? 4 : 5;
                    appendAscii("<U+" + HexFormat.of().withUpperCase().toHexDigits(codePoint, digits) + ">");
                }
                case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK -> text.appendCodePoint(codePoint);
                default -> {
                    text.appendCodePoint(codePoint);
                    width += isWide(codePoint) ? 2 : 1;
                }
            }
        }
    }

    private void appendAscii(String ascii) {
        text.append(ascii);
        width += ascii.length();
    }

    private static boolean isWide(int codePoint) {
        for (int i = 0; i < WIDE_RANGES.length && codePoint >= WIDE_RANGES[i]; i += 2) {
            if (codePoint <= WIDE_RANGES[i + 1]) {
                return true;
            }
        }
        return false;
    }
}
