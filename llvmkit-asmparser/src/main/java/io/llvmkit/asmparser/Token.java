package io.llvmkit.asmparser;

/**
 * A token of LLVM's text format.
 *
 * @param kind what it is
 * @param start the offset of its first byte
 * @param end the offset after its last byte
 * @param text its spelling, with any sigil, quotes and escapes
 */
public record Token(TokenKind kind, int start, int end, String text) {}
