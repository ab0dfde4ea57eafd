package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.spec.AttachmentKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;

/**
 * The kinds of metadata attachment, and the lists of attachments that instructions and globals share. Safe for many
 * threads.
 *
 * <p>The id of a fixed kind is the ordinal of its {@link AttachmentKind}; others follow in order of first use, which is
 * the order in which attachments are printed. A list holds (kind, node) pairs in order of kind. List 0 is empty.
 */
public final class AttachmentTable {
    public static final int EMPTY = 0;
    private static final AttachmentKind[] FIXED = AttachmentKind.values();

    private final StringPool strings;
    private final RecordPool lists = new RecordPool();
    private final Map<Integer, Integer> kindsByName = new ConcurrentHashMap<>();
    private final List<Integer> customNames = new ArrayList<>();

    AttachmentTable(StringPool strings) {
        this.strings = strings;
    }

    /** Returns the id of the kind whose name has this string id, and registers the kind if it is new. */
    public int kindNamed(int name) {
        Integer known = kindsByName.get(name);
        return known != null ? known : register(name);
    }

    /** Returns one more than the highest id of a kind. */
    public synchronized int kindCount() {
        return FIXED.length + customNames.size();
    }

    public synchronized String kindName(int kind) {
        return kind < FIXED.length ? FIXED[kind].keyword() : strings.text(customNames.get(kind - FIXED.length));
    }

    /** Returns one more than the highest id of a list. */
    public int listCount() {
        return lists.size();
    }

    public int size(int list) {
        return lists.length(list) / 2;
    }

    public int kind(int list, int index) {
        return lists.word(list, 2 * index);
    }

    public int node(int list, int index) {
        return lists.word(list, 2 * index + 1);
    }

    /** Returns the first node of a kind in a list, or {@link Ref#NONE}. */
    public int find(int list, int kind) {
        for (int i = 0, size = size(list); i < size; i++) {
            if (kind(list, i) == kind) {
                return node(list, i);
            }
        }
        return Ref.NONE;
    }

    public int find(int list, AttachmentKind kind) {
        return find(list, kind.ordinal());
    }

    /** Returns the list in which {@code node} is the only one of its kind. {@link Ref#NONE} leaves none of that kind. */
    public int with(int list, int kind, int node) {
        return edited(list, kind, node, false);
    }

    /** Returns the list that has {@code node} after any others of its kind, as a global may. */
    public int plus(int list, int kind, int node) {
        return edited(list, kind, node, true);
    }

    /** Returns a builder that starts empty. */
    public AttachmentListBuilder builder() {
        return new AttachmentListBuilder(lists);
    }

    /** Returns the list with each node mapped to another. */
    public int mapped(int list, IntUnaryOperator mapping) {
        int[] pairs = lists.words(list);
        for (int i = 1; i < pairs.length; i += 2) {
            pairs[i] = mapping.applyAsInt(pairs[i]);
        }
        return lists.intern(pairs, pairs.length);
    }

    /** Renumbers the custom kinds in order of a rank that each has. Lists keep their ids. No other thread may be here. */
    public synchronized void sortCustomKinds(IntUnaryOperator rankOfKind) {
        int[] renumbered = new int[kindCount()];
        Arrays.setAll(renumbered, kind -> kind);
        int[] byRank = Arrays.copyOfRange(renumbered, FIXED.length, renumbered.length);
        IntArrays.stableSort(byRank, (a, b) -> Integer.compare(rankOfKind.applyAsInt(a), rankOfKind.applyAsInt(b)));
        List<Integer> names = List.copyOf(customNames);
        for (int i = 0; i < byRank.length; i++) {
            renumbered[byRank[i]] = FIXED.length + i;
            customNames.set(i, names.get(byRank[i] - FIXED.length));
            kindsByName.put(customNames.get(i), FIXED.length + i);
        }
        var changed = new IntArrayList();
        for (int list = 1; list < listCount(); list++) {
            if (kind(list, size(list) - 1) >= FIXED.length) {
                changed.add(list);
            }
        }
        changed.forEach((int list) -> lists.stopUniquing(list));
        changed.forEach((int list) -> renumber(list, renumbered));
    }

    private void renumber(int list, int[] kinds) {
        AttachmentListBuilder builder = builder();
        for (int i = 0; i < size(list); i++) {
            builder.add(kinds[kind(list, i)], node(list, i));
        }
        builder.redefine(list);
    }

    private int edited(int list, int kind, int node, boolean keepOthers) {
        int size = size(list);
        int from = 0;
        while (from < size && kind(list, from) < kind) {
            from++;
        }
        int to = from;
        while (to < size && kind(list, to) == kind) {
            to++;
        }
        int[] old = lists.words(list);
        int[] pairs = Arrays.copyOf(old, old.length + 2);
        int length = 2 * (keepOthers ? to : from);
        if (node != Ref.NONE) {
            pairs[length++] = kind;
            pairs[length++] = node;
        }
        System.arraycopy(old, 2 * to, pairs, length, 2 * (size - to));
        return lists.intern(pairs, length + 2 * (size - to));
    }

    private synchronized int register(int name) {
        Integer kind = kindsByName.get(name);
        if (kind == null) {
            AttachmentKind fixed = AttachmentKind.ofKeyword(strings.text(name));
            kind = fixed != null ? fixed.ordinal() : kindCount();
            if (fixed == null) {
                customNames.add(name);
            }
            kindsByName.put(name, kind);
        }
        return kind;
    }
}
