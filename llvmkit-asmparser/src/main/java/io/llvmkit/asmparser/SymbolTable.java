package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.StringPool;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the names and numbers of one scope stand for, and which of them have been used before being defined.
 *
 * <p>A <em>key</em> is a number, or the complement of a name's string id. A value is any positive int.
 */
final class SymbolTable {
    static final int ABSENT = 0;

    private final StringPool strings;
    private final String sigil;
    private final String noun;

    /** Numbers above this are hashed, so that {@code %4000000000} costs nothing. */
    private final int denseLimit;

    // An entry is its value, negated while it has been used but not defined.
    private int[] byName = new int[0];
    private int[] byNumber = new int[0];
    private @Nullable Long2IntOpenHashMap byLargeNumber;

    // The first use of each key, if that is before its definition, and the definition.
    private long[] keys = {};
    private int[] offsets = {};
    private int size;
    private int undefinedCount;
    private long nextNumber;

    SymbolTable(StringPool strings, String sigil, String noun, int textLength) {
        this.strings = strings;
        this.sigil = sigil;
        this.noun = noun;
        this.denseLimit = textLength / 4;
    }

    static long nameKey(int stringId) {
        return ~stringId;
    }

    /** Returns the string id of the name of a key, or 0 if it is a number. */
    static int nameOf(long key) {
        return key < 0 ? (int) ~key : 0;
    }

    /** Returns how many first uses and definitions there have been. */
    int size() {
        return size;
    }

    /** Returns the key of one of those. */
    long key(int index) {
        return keys[index];
    }

    long[] keys() {
        return Arrays.copyOf(keys, size);
    }

    /** Returns the value of a key, defined or not, or {@link #ABSENT}. */
    int get(long key) {
        return Math.abs(entry(key));
    }

    @NotInlined
    boolean isDefined(long key) {
        return entry(key) > 0;
    }

    /** Records the first use of a key that has no definition yet. */
    @NotInlined
    void addUse(long key, int value, int offset) {
        add(key, -value, offset);
        undefinedCount++;
    }

    /** Defines a key that is not defined yet. If it has been used, the value must be the one that it was given then. */
    @NotInlined
    void define(long key, int value, int offset) {
        undefinedCount -= entry(key) == ABSENT ? 0 : 1;
        add(key, value, offset);
    }

    /** Returns the key of something that is written with no name or number. */
    long takeNextNumber() {
        return nextNumber++;
    }

    /** Accepts the number of a definition, if it comes after all the earlier ones. */
    @Inline
    void takeNumber(long number, Cursor cursor, int offset) {
        if (number < nextNumber) {
            throw cursor.errorAt(
                    offset,
                    "number-order",
                    "numbers must go up: this " + noun + " needs '" + sigil + nextNumber + "' or higher, not "
                            + spell(number)
                            + (sigil.equals("%") ? " (unnamed arguments, blocks and results each take a number)" : ""));
        }
        nextNumber = number + 1;
    }

    /** Refuses a key that is already defined. */
    ParseException redefinition(long key, Cursor cursor, int offset) {
        ParseException error =
                cursor.errorAt(offset, "redefinition", "the " + noun + " " + spell(key) + " is already defined");
        return withOrigin(error, key, cursor);
    }

    /** Adds a note at the definition of a key, or at its first use if it has none yet. */
    ParseException withOrigin(ParseException error, long key, Cursor cursor) {
        return cursor.withNote(error, origin(key), isDefined(key) ? "it is defined here" : "it is first used here");
    }

    /** Returns where a key is defined, or else where it is first used. It takes time, so it is for messages. */
    int origin(long key) {
        return offsets[LongArrayList.wrap(keys, size).lastIndexOf(key)];
    }

    /** Something that has been used but not defined. */
    record Undefined(long key, int value, int offset) {}

    /** Returns what is undefined in the order in which LLVM looks at it: names by their bytes, then numbers. */
    List<Undefined> undefined() {
        if (undefinedCount == 0) {
            return List.of();
        }
        List<Undefined> found = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            if (!isDefined(keys[i])) {
                found.add(new Undefined(keys[i], get(keys[i]), offsets[i]));
            }
        }
        found.sort((a, b) ->
                a.key < 0 && b.key < 0 ? strings.compare(nameOf(a.key), nameOf(b.key)) : Long.compare(a.key, b.key));
        return found;
    }

    void requireAllDefined(Cursor cursor) {
        if (undefinedCount > 0) {
            throw neverDefined(undefined().get(0), cursor);
        }
    }

    ParseException neverDefined(Undefined missing, Cursor cursor) {
        List<String> names = new ArrayList<>();
        for (int i = 0; missing.key < 0 && i < size; i++) {
            if (keys[i] < 0 && isDefined(keys[i])) {
                names.add(strings.text(nameOf(keys[i])));
            }
        }
        String hint = Hints.didYouMean(strings.text(nameOf(missing.key)), names, sigil);
        return cursor.errorAt(
                missing.offset, "undefined", "the " + noun + " " + spell(missing.key) + " is never defined" + hint);
    }

    /** Returns a key as a message shows it. */
    String spell(long key) {
        String text = key < 0 ? strings.text(nameOf(key)) : Long.toString(key);
        return "'" + sigil + (text.length() > 100 ? text.substring(0, 100) + "..." : text) + "'";
    }

    /** Forgets everything, in time proportional to what there was. */
    void clear() {
        while (size > 0) {
            set(keys[--size], ABSENT);
        }
        byLargeNumber = null;
        undefinedCount = 0;
        nextNumber = 0;
    }

    @Inline
    private void add(long key, int entry, int offset) {
        set(key, entry);
        if (size == keys.length) {
            growLog();
        }
        keys[size] = key;
        offsets[size++] = offset;
    }

    @NotInlined
    private void growLog() {
        keys = Arrays.copyOf(keys, 2 * size + 16);
        offsets = Arrays.copyOf(offsets, keys.length);
    }

    @Inline
    private int entry(long key) {
        int[] entries = key < 0 ? byName : byNumber;
        long index = key < 0 ? ~key : key;
        return index < entries.length ? entries[(int) index] : sparseEntry(key);
    }

    @NotInlined
    private int sparseEntry(long key) {
        return byLargeNumber == null ? ABSENT : byLargeNumber.get(key);
    }

    @Inline
    private void set(long key, int entry) {
        int[] entries = key < 0 ? byName : byNumber;
        long index = key < 0 ? ~key : key;
        if (index < entries.length) {
            entries[(int) index] = entry;
        } else {
            setBeyond(key, entry);
        }
    }

    private void setBeyond(long key, int entry) {
        if (key < 0) {
            byName = Arrays.copyOf(byName, 2 * (int) ~key + 16);
            byName[(int) ~key] = entry;
        } else if (key < denseLimit) {
            byNumber = Arrays.copyOf(byNumber, (int) Math.min(denseLimit, 2 * key + 16));
            byNumber[(int) key] = entry;
        } else {
            if (byLargeNumber == null) {
                byLargeNumber = new Long2IntOpenHashMap();
            }
            byLargeNumber.put(key, entry);
        }
    }
}
