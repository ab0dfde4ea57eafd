package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.ByteWords;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.Words;
import java.util.Arrays;

/** Remembers the constants of recent literals by their spelling. Floats take long to convert, and repeat a lot. */
final class RecentLiterals {
    private static final int ENTRY_BITS = 10;

    // An entry is where the literal was seen, the type that it was given, and the constant.
    private static final int START = 0;
    private static final int END = 1;
    private static final int TYPE = 2;
    private static final int CONSTANT = 3;
    private static final int ENTRY_SIZE = 4;

    private final int[] entries = new int[ENTRY_SIZE << ENTRY_BITS];

    /** Returns the constant that the current token has with a type, or {@link Ref#NONE} if that is not remembered. */
    int find(Scanner in, int type) {
        int at = entryFor(in, type);
        boolean same = entries[at + TYPE] == type
                && Arrays.equals(in.text, entries[at + START], entries[at + END], in.text, in.start, in.end);
        return same ? entries[at + CONSTANT] : Ref.NONE;
    }

    void remember(Scanner in, int type, int constant) {
        int at = entryFor(in, type);
        entries[at + START] = in.start;
        entries[at + END] = in.end;
        entries[at + TYPE] = type;
        entries[at + CONSTANT] = constant;
    }

    private static int entryFor(Scanner in, int type) {
        int length = Math.min(in.end - in.start, Long.BYTES);
        long key = ByteWords.shortWord(in.text, in.start, length)
                + 31 * ByteWords.shortWord(in.text, in.end - length, length)
                + type;
        return ENTRY_SIZE * (int) ((key * Words.MULTIPLIER) >>> (Long.SIZE - ENTRY_BITS));
    }
}
