package io.llvmkit.ir.internal.store;

import static io.llvmkit.ir.internal.store.AttributeTable.WORDS;

import io.llvmkit.ir.spec.AttributeKind;

/** Collects attributes in any order into a set of an {@link AttributeTable}. A later one replaces one with its key. */
public final class AttributeSetBuilder {
    private final AttributeTable table;
    private int[] words = new int[8 * WORDS];
    private int length;

    AttributeSetBuilder(AttributeTable table) {
        this.table = table;
    }

    public AttributeSetBuilder clear() {
        length = 0;
        return this;
    }

    public AttributeSetBuilder add(AttributeKind kind) {
        return put(kind.ordinal(), 0);
    }

    /** Adds an attribute with a value, as {@link AttributeTable} describes it. */
    public AttributeSetBuilder add(AttributeKind kind, long value) {
        return put(kind.ordinal(), value);
    }

    /** Adds a string attribute, given the string ids of its key and its value. */
    public AttributeSetBuilder addString(int key, int value) {
        return put(~key, value);
    }

    public AttributeSetBuilder addAll(int set) {
        for (int i = 0; i < table.size(set); i++) {
            put(table.sets.word(set, WORDS * i), table.value(set, i));
        }
        return this;
    }

    public AttributeSetBuilder remove(AttributeKind kind) {
        return delete(kind.ordinal());
    }

    public AttributeSetBuilder removeString(int key) {
        return delete(~key);
    }

    /** Returns the id of the set. The builder keeps its attributes. */
    public int build() {
        return table.sets.intern(words, length);
    }

    private AttributeSetBuilder put(int key, long value) {
        int at = placeOf(key);
        if (at == length || words[at] != key) {
            if (length + WORDS > words.length) {
                words = Capacity.grow(words, (long) length + WORDS);
            }
            if (at < length) {
                System.arraycopy(words, at, words, at + WORDS, length - at);
            }
            length += WORDS;
        }
        words[at] = key;
        words[at + 1] = (int) value;
        words[at + 2] = (int) (value >>> Integer.SIZE);
        return this;
    }

    private AttributeSetBuilder delete(int key) {
        int at = placeOf(key);
        if (at < length && words[at] == key) {
            length -= WORDS;
            System.arraycopy(words, at + WORDS, words, at, length - at);
        }
        return this;
    }

    /** Halves the range, but looks at the last one first, since attributes mostly arrive in order. */
    private int placeOf(int key) {
        int low = 0;
        int high = length / WORDS;
        for (int probe = high - 1; low < high; probe = (low + high) >>> 1) {
            if (precedes(words[WORDS * probe], key)) {
                low = probe + 1;
            } else {
                high = probe;
            }
        }
        return WORDS * low;
    }

    private boolean precedes(int left, int right) {
        if (left < 0 && right < 0) {
            return table.strings.compare(~left, ~right) < 0;
        }
        return Integer.compareUnsigned(left, right) < 0;
    }
}
