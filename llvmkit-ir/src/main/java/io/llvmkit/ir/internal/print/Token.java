package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ByteWords;
import io.llvmkit.support.Names;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A piece of text that is written many times. Its first bytes are held as words, to be stored without a loop. Threads may
 * share tokens through plain arrays, since all fields are final.
 */
final class Token {
    /** A token is short if it has fewer bytes than this, and then its words hold it all. */
    static final int WORDS_LENGTH = 4 * Long.BYTES;

    private static final byte[] NO_BYTES = {};

    static final Token NOTHING = of("");
    static final Token SPACE = of(" ");
    static final Token COMMA = of(", ");

    final int length;
    final long word0;
    final long word1;
    final long word2;
    final long word3;

    /** The text, unless it is short. */
    final byte[] bytes;

    /** Copies text from an array that goes on for at least {@link #WORDS_LENGTH} bytes from its start. */
    Token(byte[] source, int from, int length) {
        this.length = length;
        word0 = ByteWords.word(source, from);
        word1 = ByteWords.word(source, from + Long.BYTES);
        word2 = ByteWords.word(source, from + 2 * Long.BYTES);
        word3 = ByteWords.word(source, from + 3 * Long.BYTES);
        bytes = length < WORDS_LENGTH ? NO_BYTES : Arrays.copyOfRange(source, from, from + length);
    }

    @NotInlined
    static Token of(String text) {
        byte[] encoded = Names.encode(text);
        return new Token(Arrays.copyOf(encoded, encoded.length + WORDS_LENGTH), 0, encoded.length);
    }

    /** Looks in a table that need not reach as far as the id. */
    static @Nullable Token find(@Nullable Token[] table, int id) {
        return id >= 0 && id < table.length ? table[id] : null;
    }
}
