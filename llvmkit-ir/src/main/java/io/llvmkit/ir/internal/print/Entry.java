package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.Words;

/**
 * A value's type and its <em>label</em>, in one word. A label is the string id of a local's name, the complement of its
 * number, or what {@link Spellings#label} gives a constant. Either half is 0 where it is not known.
 */
final class Entry {
    static final long[] NONE = {};

    private Entry() {}

    static long of(int type, int label) {
        return Words.word(type, label);
    }

    /** Looks in a table that need not reach as far as the index. */
    static long find(long[] table, int index) {
        return index >= 0 && index < table.length ? table[index] : 0;
    }

    static int type(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }

    static int label(long entry) {
        return (int) entry;
    }
}
