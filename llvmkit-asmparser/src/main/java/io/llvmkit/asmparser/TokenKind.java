package io.llvmkit.asmparser;

/** The kinds of token in LLVM's text format. */
public enum TokenKind {
    /** A bare word: a keyword, a type such as {@code i32}, or a named constant such as {@code DW_TAG_member}. */
    WORD("a word"),
    /** A name or string and a colon: a block's label, or a field of a debug node. */
    LABEL("a label"),
    /** A number and a colon. */
    LABEL_NUMBER("a label"),
    /** {@code %name} or {@code %"name"}. */
    LOCAL_NAME("a local name"),
    /** {@code %0}. */
    LOCAL_NUMBER("a local number"),
    /** {@code @name} or {@code @"name"}. */
    GLOBAL_NAME("a global name"),
    /** {@code @0}. */
    GLOBAL_NUMBER("a global number"),
    /** {@code $name} or {@code $"name"}. */
    COMDAT_NAME("a comdat name"),
    /** {@code !name}. */
    METADATA_NAME("a metadata name"),
    /** {@code !0}. */
    METADATA_NUMBER("a metadata number"),
    /** {@code #0}. */
    ATTRIBUTE_GROUP("an attribute group such as '#0'"),
    /** {@code ^0}. */
    SUMMARY_NUMBER("a summary number"),
    /** {@code -12}, {@code u0xFF} or {@code s0xFF}. */
    INTEGER("an integer"),
    /** {@code 1.5e+00}, {@code 0x3FF0000000000000} or {@code 0xH3C00}. */
    FLOAT("a floating-point number"),
    /** Text in double quotes. */
    STRING("a string in double quotes"),
    /** {@code =}. */
    EQUALS("'='"),
    /** {@code ,}. */
    COMMA("','"),
    /** {@code *}. */
    STAR("'*'"),
    /** {@code (}. */
    LEFT_PAREN("'('"),
    /** {@code )}. */
    RIGHT_PAREN("')'"),
    /** {@code [}. */
    LEFT_BRACKET("'['"),
    /** {@code ]}. */
    RIGHT_BRACKET("']'"),
    /** An opening brace. */
    LEFT_BRACE("'{'"),
    /** A closing brace. */
    RIGHT_BRACE("'}'"),
    /** {@code <}. */
    LESS("'<'"),
    /** {@code >}. */
    GREATER("'>'"),
    /** {@code !}, in front of a string or a brace. */
    EXCLAMATION("'!'"),
    /** {@code #}, in front of the keyword of a debug record. */
    HASH("'#'"),
    /** {@code |}. */
    BAR("'|'"),
    /** {@code :}, by itself. */
    COLON("':'"),
    /** {@code ...}. */
    ELLIPSIS("'...'"),
    /** Text that is no token. */
    ERROR("a token"),
    /** The end of the text. */
    END("the end of the file");

    final String description;

    TokenKind(String description) {
        this.description = description;
    }
}
