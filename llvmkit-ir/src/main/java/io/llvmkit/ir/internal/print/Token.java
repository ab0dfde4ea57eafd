package io.llvmkit.ir.internal.print;

import io.llvmkit.support.Names;

/** A piece of text that is written many times. Its first bytes are also held as words, to be stored without a loop. */
final class Token {
    static final int SHORT_LENGTH = 2 * Long.BYTES;

    final byte[] bytes;
    final int length;
    final long firstWord;
    final long secondWord;

    Token(byte[] bytes) {
        this.bytes = bytes;
        this.length = bytes.length;
        this.firstWord = word(bytes, 0);
        this.secondWord = word(bytes, Long.BYTES);
    }

    static Token of(String text) {
        return new Token(Names.encode(text));
    }

    private static long word(byte[] bytes, int from) {
        long word = 0;
        for (int i = Math.min(bytes.length, from + Long.BYTES) - 1; i >= from; i--) {
            word = word << Byte.SIZE | (bytes[i] & 0xff);
        }
        return word;
    }
}
