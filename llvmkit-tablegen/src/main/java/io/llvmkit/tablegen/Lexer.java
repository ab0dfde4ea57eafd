package io.llvmkit.tablegen;

import io.llvmkit.support.Source;
import io.llvmkit.tablegen.Token.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits one file into tokens, and obeys its preprocessor directives. */
final class Lexer {
    private static final Set<String> RESERVED = Set.of(("assert bit bits class code dag def defm defset deftype defvar "
                    + "dump else false field foreach if in include int let list multiclass string then true")
            .split(" "));
    private static final String PUNCTUATION = "-+[]{}()<>:;,.=?#";
    private static final Pattern NUMBER = Pattern.compile("0x\\p{XDigit}+|0b[01]+|[-+]\\d+|\\d++(?![a-zA-Z_])");
    private static final Pattern DIRECTIVE = Pattern.compile("#(define|ifdef|ifndef|else|endif)(?=\\s|/[/*]|\\z)");

    /** An open {@code #ifdef} or {@code #ifndef}. */
    private record Condition(Place place, boolean outerLive, boolean taken, boolean inElse) {}

    private final Source source;
    private final String text;
    private final Set<String> macros;
    private final Deque<Condition> conditions = new ArrayDeque<>();
    private int at;
    private boolean lineStart = true;

    Lexer(Source source, String text, Set<String> macros) {
        this.source = source;
        this.text = text;
        this.macros = macros;
    }

    Token next() {
        skipToToken();
        lineStart = false;
        Place place = here();
        if (at == text.length()) {
            if (!conditions.isEmpty()) throw conditions.getFirst().place().error("this condition has no '#endif'");
            return new Token(Kind.END, "", place);
        }
        char c = text.charAt(at);
        if (c == '-' || c == '+' || isDigit(c)) {
            Matcher number = NUMBER.matcher(text).region(at, text.length());
            if (number.lookingAt()) return new Token(Kind.NUMBER, take(number.end()), place);
        }
        if (isWordPart(c)) {
            String word = word();
            return new Token(RESERVED.contains(word) ? Kind.FIXED : Kind.IDENTIFIER, word, place);
        }
        if (c == '"') return new Token(Kind.STRING, string(place), place);
        if (c == '$' || c == '!') {
            at++;
            return new Token(c == '$' ? Kind.DAG_NAME : Kind.OPERATOR, name("'" + c + "'"), place);
        }
        if (skip("[{")) return new Token(Kind.CODE, code(place), place);
        if (skip("...")) return new Token(Kind.FIXED, "...", place);
        if (PUNCTUATION.indexOf(c) < 0)
            throw place.error("no token starts with " + (c > ' ' && c <= '~' ? "'" + c + "'" : "byte " + (int) c));
        return new Token(Kind.FIXED, take(at + 1), place);
    }

    private void skipToToken() {
        while (true) {
            skipBlanks();
            if (at == text.length()) return;
            if (atLineEnd()) {
                at++;
                lineStart = true;
            } else if (lineStart && directive()) {
                lineStart = false;
            } else if (isLive()) {
                return;
            } else {
                skipLine();
            }
        }
    }

    /** Skips spaces and comments, up to a token or the end of the line. */
    private void skipBlanks() {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == ' ' || c == '\t') at++;
            else if (text.startsWith("//", at)) skipLine();
            else if (text.startsWith("/*", at)) skipBlockComment();
            else return;
        }
    }

    private void skipLine() {
        while (!atLineEnd()) at++;
    }

    private boolean atLineEnd() {
        return at == text.length() || text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }

    private void skipBlockComment() {
        Place start = here();
        int open = 0;
        do {
            if (at == text.length()) throw start.error("this comment has no closing '*/'");
            if (skip("/*")) open++;
            else if (skip("*/")) open--;
            else at++;
        } while (open > 0);
    }

    private boolean isLive() {
        Condition innermost = conditions.peek();
        return innermost == null || (innermost.outerLive() && innermost.taken());
    }

    private boolean directive() {
        if (text.charAt(at) != '#') return false;
        Matcher matcher = DIRECTIVE.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) return false;
        Place place = here();
        String directive = take(matcher.end());
        skipBlanks();
        switch (directive) {
            case "#define" -> {
                String macro = name(directive);
                if (isLive()) macros.add(macro);
            }
            case "#ifdef", "#ifndef" -> {
                boolean taken = macros.contains(name(directive)) == directive.equals("#ifdef");
                conditions.push(new Condition(place, isLive(), taken, false));
            }
            default -> closeBranch(directive, place);
        }
        skipBlanks();
        if (!atLineEnd()) throw here().error("only a comment can follow '" + directive + "' on its line");
        return true;
    }

    private void closeBranch(String directive, Place place) {
        Condition open = conditions.poll();
        if (open == null) throw place.error("'" + directive + "' has no '#ifdef' or '#ifndef' before it");
        if (directive.equals("#endif")) return;
        if (open.inElse()) throw place.error("this condition already has an '#else'");
        conditions.push(new Condition(open.place(), open.outerLive(), !open.taken(), true));
    }

    private String name(String after) {
        Place place = here();
        String name = word();
        if (name.isEmpty() || isDigit(name.charAt(0))) throw place.error("expected a name after " + after);
        return name;
    }

    private String word() {
        int end = at;
        while (end < text.length() && isWordPart(text.charAt(end))) end++;
        return take(end);
    }

    private String string(Place start) {
        var content = new StringBuilder();
        for (at++; !atLineEnd(); at++) {
            if (skip("\"")) return content.toString();
            if (!skip("\\")) {
                content.append(text.charAt(at));
                continue;
            }
            int escape = atLineEnd() ? -1 : "\\'\"tn".indexOf(text.charAt(at));
            if (escape < 0) throw here().error("a backslash must be followed by one of \\ ' \" t n");
            content.append("\\'\"\t\n".charAt(escape));
        }
        throw start.error("this string is not closed on its line");
    }

    private String code(Place start) {
        int end = text.indexOf("}]", at);
        if (end < 0) throw start.error("this code block has no closing '}]'");
        String content = take(end);
        at += 2;
        return content;
    }

    private boolean skip(String expected) {
        boolean found = text.startsWith(expected, at);
        if (found) at += expected.length();
        return found;
    }

    private String take(int end) {
        String taken = text.substring(at, end);
        at = end;
        return taken;
    }

    private Place here() {
        return new Place(source, at);
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isWordPart(char c) {
        return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
