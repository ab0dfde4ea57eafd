package io.llvmkit.asmparser;

import io.llvmkit.support.Names;
import io.llvmkit.support.Source;
import io.llvmkit.support.Span;

/**
 * The tokens of LLVM text, for tools such as highlighters. Blanks and comments are skipped. A lexer never throws: text that
 * is no token is one of kind {@link TokenKind#ERROR}, and lexing goes on after it.
 *
 * <p>{@link #advance} and the accessors make no object, and {@link #next} is the convenient form.
 */
public final class Lexer {
    private final Scanner scanner;
    private final Source source;

    private Lexer(String name, byte[] text) {
        this.scanner = new Scanner(new Text(text));
        this.source = Source.ofBytes(name, text);
    }

    /** Returns a lexer that stands before the first token. The bytes must not change while it is in use. */
    public static Lexer of(String name, byte[] text) {
        return new Lexer(name, text);
    }

    /** Returns a lexer that stands before the first token. Offsets count the bytes of the text in UTF-8. */
    public static Lexer of(String name, String text) {
        return new Lexer(name, Names.encode(text));
    }

    /** Goes to the next token and returns its kind. At the end of the text that is {@link TokenKind#END}, for good. */
    public TokenKind advance() {
        scanner.advance();
        return scanner.kind;
    }

    /** Goes to the next token and returns it. */
    public Token next() {
        return new Token(advance(), start(), end(), Names.decode(scanner.text, start(), end()));
    }

    /** Returns the offset of the first byte of the current token. */
    public int start() {
        return scanner.start;
    }

    /** Returns the offset after the last byte of the current token. */
    public int end() {
        return scanner.end;
    }

    /** Returns the line, column and excerpt of a token from this lexer. */
    public Span spanOf(Token token) {
        return source.span(token.start(), token.end());
    }
}
