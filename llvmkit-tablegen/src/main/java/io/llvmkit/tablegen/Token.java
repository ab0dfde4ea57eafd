package io.llvmkit.tablegen;

/** A token. The text of a string, an operator or a {@code $name} is its content, without quotes or sigil. */
record Token(Kind kind, String text, Place place) {
    enum Kind {
        /** Punctuation or a reserved word. */
        FIXED,
        IDENTIFIER,
        NUMBER,
        STRING,
        CODE,
        DAG_NAME,
        OPERATOR,
        END
    }

    boolean is(String fixed) {
        return kind == Kind.FIXED && text.equals(fixed);
    }

    String describe() {
        return switch (kind) {
            case FIXED, IDENTIFIER, NUMBER -> "'" + text + "'";
            case STRING, CODE -> "a string";
            case DAG_NAME -> "'$" + text + "'";
            case OPERATOR -> "'!" + text + "'";
            case END -> "the end of the input";
        };
    }
}
