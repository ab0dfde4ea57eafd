package io.llvmkit.examples.kaleidoscope;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Source;

/** A word of the source, with its place. The text of the last one is empty. */
record Token(Kind kind, String text, Source source, int offset, int line, int column) {
    enum Kind {
        NAME,
        KEYWORD,
        NUMBER,
        OPERATOR,
        PUNCTUATION,
        END
    }

    boolean is(String word) {
        return text.equals(word);
    }

    LlvmkitException error(String message) {
        return new LlvmkitException(
                Diagnostic.error("kaleidoscope", source.span(offset, offset + text.length()), message));
    }

    @Override
    public String toString() {
        return kind == Kind.END ? "the end of the file" : "'" + text + "'";
    }
}
