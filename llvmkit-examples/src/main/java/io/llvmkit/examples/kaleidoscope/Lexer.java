package io.llvmkit.examples.kaleidoscope;

import io.llvmkit.support.Source;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts the source into tokens. A comment runs from {@code #} to the end of its line. */
final class Lexer {
    private static final Set<String> KEYWORDS =
            Set.of("def", "extern", "if", "then", "else", "for", "in", "var", "binary", "unary");
    private static final Pattern WORD = Pattern.compile("([A-Za-z_]\\w*)|([0-9.]+)|([(),;])|([!-~])");
    private static final Pattern NUMBER = Pattern.compile("\\d+\\.?\\d*|\\.\\d+");

    private final Source source;
    /** One character for each byte, so that offsets agree with the source's. */
    private final String text;

    private final Matcher word;
    private int offset;
    private int line = 1;
    private int lineStart;

    Lexer(String name, byte[] bytes) {
        source = Source.ofBytes(name, bytes);
        text = new String(bytes, StandardCharsets.ISO_8859_1);
        word = WORD.matcher(text);
    }

    Token next() {
        skipBlanks();
        if (offset == text.length()) {
            return take(Token.Kind.END, "");
        }
        if (!word.region(offset, text.length()).lookingAt()) {
            throw take(Token.Kind.END, " ").error("only printable ASCII characters can stand outside a comment");
        }
        String found = word.group();
        if (word.start(1) >= 0) {
            return take(KEYWORDS.contains(found) ? Token.Kind.KEYWORD : Token.Kind.NAME, found);
        }
        if (word.start(2) < 0) {
            return take(word.start(3) >= 0 ? Token.Kind.PUNCTUATION : Token.Kind.OPERATOR, found);
        }
        Token number = take(Token.Kind.NUMBER, found);
        if (!NUMBER.matcher(found).matches()) {
            throw number.error(number + " is not a number");
        }
        return number;
    }

    private Token take(Token.Kind kind, String found) {
        var token = new Token(kind, found, source, offset, line, offset - lineStart + 1);
        offset += found.length();
        return token;
    }

    private void skipBlanks() {
        for (boolean inComment = false; offset < text.length(); offset++) {
            char next = text.charAt(offset);
            if (next == '\n') {
                inComment = false;
                line++;
                lineStart = offset + 1;
            } else if (next == '#') {
                inComment = true;
            } else if (!inComment && !Character.isWhitespace(next)) {
                return;
            }
        }
    }
}
