package io.llvmkit.ir.internal.store;

import static io.llvmkit.ir.internal.store.Words.MULTIPLIER;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * Records of ints under stable ids: the storage of types, constants, attributes, metadata nodes and lists. A record has a
 * small tag and up to {@link #MAX_LENGTH} words. A <em>uniqued</em> record is the only uniqued one with its content.
 *
 * <p>Id 0 is the empty record with tag 0. Many threads may read and add; changing a record needs the pool to oneself.
 */
public final class RecordPool extends InternTable {
    /** The most words that a record can have. */
    public static final int MAX_LENGTH = (1 << 24) - 1;

    private static final int TAG_SHIFT = 24;
    private static final int TAG_MASK = 0x7f;
    private static final int UNIQUED = 1 << 31;

    /** Each record's header (uniqued, tag, length), then its words. Reserved ids share the header of id 0. */
    private int[] words = new int[32];

    private int[] headers = new int[16];
    private int usedWords = 1;

    public RecordPool() {}

    /** Makes a copy of a pool that no longer changes. */
    RecordPool(RecordPool source) {
        super(source);
        words = source.words.clone();
        headers = source.headers.clone();
        usedWords = source.usedWords;
    }

    public int tag(int id) {
        return words[headers[id]] >>> TAG_SHIFT & TAG_MASK;
    }

    public int length(int id) {
        return words[headers[id]] & MAX_LENGTH;
    }

    public int word(int id, int index) {
        return words[headers[id] + 1 + index];
    }

    /** Returns the number whose low half is at {@code index} and whose high half follows. */
    public long longWord(int id, int index) {
        return Integer.toUnsignedLong(word(id, index)) | (long) word(id, index + 1) << Integer.SIZE;
    }

    public int[] words(int id) {
        int start = headers[id] + 1;
        return Arrays.copyOfRange(words, start, start + length(id));
    }

    public boolean isUniqued(int id) {
        return words[headers[id]] < 0;
    }

    /** Returns whether an id from {@link #reserve} has been given its content. */
    public boolean isDefined(int id) {
        return headers[id] != 0;
    }

    /** Returns the id of the untagged record with the first {@code length} of these words. */
    public int intern(int[] content, int length) {
        return intern(0, content, length);
    }

    /** Returns the id of the uniqued record with this tag and the first {@code length} of these words. */
    public int intern(int tag, int[] content, int length) {
        if ((tag | length) == 0) {
            return 0;
        }
        int header = header(tag, length) | UNIQUED;
        int hash = hash(header, content, 0);
        int id = probe(header, content, 0, hash);
        return id != 0 ? id : add(header, content, hash);
    }

    /** Returns a new id, to be referred to now and {@linkplain #define defined} later. */
    public synchronized int reserve() {
        return reserveLocked();
    }

    @Inline
    private int reserveLocked() {
        if (count >= headers.length) {
            headers = Capacity.grow(headers, count + 1L);
        }
        return nextId();
    }

    /**
     * Gives an id its content, or new content.
     *
     * @return {@code id}, or the other uniqued record that already has this content. In that case {@code id} has the
     *     content too but is not uniqued, and the caller must redirect its users.
     */
    public synchronized int define(int id, int tag, int[] content, int length, boolean uniqued) {
        return defineLocked(id, tag, content, 0, length, uniqued, uniqued ? hashOf(tag, content, length) : 0);
    }

    /** As {@link #define}, for a caller that holds the lock and has the {@link #hashOf} a record that is to be uniqued. */
    int defineLocked(int id, int tag, int[] content, int from, int length, boolean uniqued, int hash) {
        int header = header(tag, length);
        int twin = 0;
        if (uniqued) {
            prepareToAdd();
            twin = probe(header | UNIQUED, content, from, hash);
        }
        boolean isNew = uniqued && twin == 0;
        if (twin != id) {
            write(id, isNew ? header | UNIQUED : header, content, from);
        }
        if (isNew) {
            publish(id, hash);
        }
        return twin == 0 ? id : twin;
    }

    static int hashOf(int tag, int[] content, int length) {
        return hash(header(tag, length) | UNIQUED, content, 0);
    }

    /** Adds a uniqued record that the caller knows to be new. The index lacks it until that is next built. */
    synchronized int addUnindexed(int tag, int[] content, int length) {
        int id = reserveLocked();
        write(id, header(tag, length) | UNIQUED, content, 0);
        return id;
    }

    /** Returns whether a record is uniqued and has this content. */
    boolean holds(int id, int tag, int[] content, int length) {
        return matches(headers[id], header(tag, length) | UNIQUED, content, 0);
    }

    /** Takes a record out of the index, so that its content can be interned afresh. */
    public synchronized void stopUniquing(int id) {
        words[headers[id]] &= ~UNIQUED;
    }

    /** Reserves consecutive ids, with room for about this many words in all, and returns the first. */
    synchronized int reserve(int records, int wordCount) {
        int first = count;
        if (records > 0) {
            Capacity.require((long) first + records, Ref.INDEX_LIMIT, "entries in one table");
            expect(first + records + records / 16, wordCount);
            count += records;
        }
        return first;
    }

    /** Makes room for this many records in all, and for about this many more words. */
    synchronized void expect(int records, int wordCount) {
        expectEntries(records);
        headers = Capacity.grow(headers, records);
        words = Capacity.grow(words, (long) usedWords + wordCount);
    }

    /** Gives back spare capacity. */
    synchronized void trim() {
        words = Arrays.copyOf(words, usedWords);
        headers = Arrays.copyOf(headers, count);
    }

    private static int header(int tag, int length) {
        Capacity.require(length, MAX_LENGTH, "elements in one type, constant or metadata node");
        return tag << TAG_SHIFT | length;
    }

    private synchronized int add(int header, int[] content, int hash) {
        prepareToAdd();
        int id = probe(header, content, 0, hash);
        if (id == 0) {
            id = reserveLocked();
            write(id, header, content, 0);
            publish(id, hash);
        }
        return id;
    }

    private void write(int id, int header, int[] content, int from) {
        int length = header & MAX_LENGTH;
        int at = headers[id];
        if (at == 0 || length(id) < length) {
            at = usedWords;
            if (at + 1L + length > words.length) {
                words = Capacity.grow(words, at + 1L + length);
            }
            usedWords += 1 + length;
        }
        words[at] = header;
        System.arraycopy(content, from, words, at + 1, length);
        headers[id] = at;
    }

    private int probe(int header, int[] content, int from, int hash) {
        int[] table = cells;
        int mask = table.length - 1;
        for (int at = hash & mask, cell; (cell = table[at]) != 0; at = (at + 1) & mask) {
            if (((cell ^ hash) & ~mask) == 0) {
                VarHandle.acquireFence();
                if (matches(headers[cell & mask], header, content, from)) {
                    return cell & mask;
                }
            }
        }
        return 0;
    }

    @Inline
    private boolean matches(int at, int header, int[] content, int from) {
        int[] stored = words;
        if (stored[at] != header) {
            return false;
        }
        for (int i = 0, length = header & MAX_LENGTH; i < length; i++) {
            if (stored[at + 1 + i] != content[from + i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    void insertAll(int[] table) {
        for (int id = 1; id < count; id++) {
            insertIfUniqued(table, id);
        }
    }

    @NotInlined
    private void insertIfUniqued(int[] table, int id) {
        if (isUniqued(id)) {
            insert(table, id, hash(words[headers[id]], words, headers[id] + 1));
        }
    }

    private static int hash(int header, int[] content, int from) {
        long hash = SEED + header;
        for (int i = from, end = from + (header & MAX_LENGTH); i < end; i++) {
            hash = Long.rotateLeft(hash * MULTIPLIER, Integer.SIZE) + content[i];
        }
        hash *= MULTIPLIER;
        return (int) (((hash ^ hash >>> Integer.SIZE) * MULTIPLIER) >>> Integer.SIZE);
    }
}
