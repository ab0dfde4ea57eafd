package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.spec.AttributeKind;

/**
 * The attribute sets and lists of a module, by id; id 0 is the empty one of each. Safe for many threads.
 *
 * <p>A set holds its keyword attributes in the order of {@link AttributeKind}, then its string attributes by key. Each has
 * a {@code long} value. By payload that is 0, the integer, a type id, or the id of a list of integer constants (lower
 * and upper bound of each range in turn); for a string attribute it is the string id of its value.
 *
 * <p>A list holds a set for each <em>position</em>: the function, the result, then the parameters.
 */
public final class AttributeTable {
    public static final int EMPTY = 0;
    public static final int FUNCTION = 0;
    public static final int RESULT = 1;
    public static final int FIRST_PARAMETER = 2;

    /** An attribute is [key, low half, high half]. A key is the ordinal of a kind, or the complement of a string id. */
    static final int WORDS = 3;

    private static final AttributeKind[] KINDS = AttributeKind.values();

    final RecordPool sets = new RecordPool();
    final StringPool strings;
    private final RecordPool lists = new RecordPool();

    AttributeTable(StringPool strings) {
        this.strings = strings;
    }

    /** Returns one more than the highest id of a set. */
    public int setCount() {
        return sets.size();
    }

    /** Returns one more than the highest id of a list. */
    public int listCount() {
        return lists.size();
    }

    /** Returns how many attributes a set has. */
    public int size(int set) {
        return sets.length(set) / WORDS;
    }

    public boolean isString(int set, int index) {
        return sets.word(set, WORDS * index) < 0;
    }

    /** Returns the kind of an attribute that is not a string. */
    public AttributeKind kind(int set, int index) {
        return KINDS[sets.word(set, WORDS * index)];
    }

    /** Returns the string id of the key of a string attribute. */
    public int key(int set, int index) {
        return ~sets.word(set, WORDS * index);
    }

    public long value(int set, int index) {
        return sets.longWord(set, WORDS * index + 1);
    }

    /** Returns the index of an attribute in a set, or -1. */
    public int indexOf(int set, AttributeKind kind) {
        for (int i = 0, size = size(set); i < size; i++) {
            int key = sets.word(set, WORDS * i);
            if (key < 0 || key >= kind.ordinal()) {
                return key == kind.ordinal() ? i : -1;
            }
        }
        return -1;
    }

    /** Returns the index of the string attribute with this ASCII key, or -1. */
    public int indexOf(int set, String key) {
        for (int i = size(set) - 1; i >= 0 && isString(set, i); i--) {
            if (strings.is(key(set, i), key)) {
                return i;
            }
        }
        return -1;
    }

    public boolean has(int set, AttributeKind kind) {
        return indexOf(set, kind) >= 0;
    }

    /** Returns the value of an attribute, or {@code otherwise} if the set lacks it. */
    public long valueOr(int set, AttributeKind kind, long otherwise) {
        int index = indexOf(set, kind);
        return index < 0 ? otherwise : value(set, index);
    }

    /** Returns the list of the first {@code count} of these sets, by position. */
    public int list(int[] setsByPosition, int count) {
        int length = count;
        while (length > 0 && setsByPosition[length - 1] == EMPTY) {
            length--;
        }
        return lists.intern(setsByPosition, length);
    }

    /** Returns one more than the last position of a list that has attributes. */
    public int positionCount(int list) {
        return lists.length(list);
    }

    /** Returns the set at any position of a list. */
    public int setAt(int list, int position) {
        return position < lists.length(list) ? lists.word(list, position) : EMPTY;
    }

    public int functionSet(int list) {
        return setAt(list, FUNCTION);
    }

    public int resultSet(int list) {
        return setAt(list, RESULT);
    }

    public int parameterSet(int list, int parameter) {
        return setAt(list, FIRST_PARAMETER + parameter);
    }

    /** Returns a list like this one, with another set at one position. */
    public int withSet(int list, int position, int set) {
        int[] all = Capacity.set(lists.words(list), position, set);
        return list(all, all.length);
    }

    /** Returns a builder that starts empty. */
    public AttributeSetBuilder builder() {
        return new AttributeSetBuilder(this);
    }
}
