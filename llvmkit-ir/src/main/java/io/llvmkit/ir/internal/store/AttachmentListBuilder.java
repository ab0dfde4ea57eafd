package io.llvmkit.ir.internal.store;

import it.unimi.dsi.fastutil.Arrays;

/**
 * Collects attachments in any order into one list of an {@link AttachmentTable}. Adding them to a list one by one would
 * store every list on the way.
 */
public final class AttachmentListBuilder {
    private final RecordPool lists;
    private int[] pairs = new int[8];
    private int length;
    private boolean ascending = true;

    AttachmentListBuilder(RecordPool lists) {
        this.lists = lists;
    }

    public AttachmentListBuilder clear() {
        length = 0;
        ascending = true;
        return this;
    }

    public AttachmentListBuilder add(int kind, int node) {
        if (length + 2 > pairs.length) {
            pairs = Capacity.grow(pairs, length + 2L);
        }
        ascending &= length == 0 || pairs[length - 2] < kind;
        pairs[length++] = kind;
        pairs[length++] = node;
        return this;
    }

    public AttachmentListBuilder addAll(int list) {
        for (int i = 0; i < lists.length(list); i += 2) {
            add(lists.word(list, i), lists.word(list, i + 1));
        }
        return this;
    }

    /** Returns the list of all that has been added, as a global has it, and starts afresh. */
    public int takeAll() {
        sort();
        int list = lists.intern(pairs, length);
        clear();
        return list;
    }

    /** Returns the list of the last attachment of each kind, as an instruction has it, and starts afresh. */
    public int takeLastOfEachKind() {
        if (!ascending) {
            sort();
            int kept = 0;
            for (int i = 0; i < length; i += 2) {
                if (i + 2 == length || pairs[i + 2] != pairs[i]) {
                    pairs[kept++] = pairs[i];
                    pairs[kept++] = pairs[i + 1];
                }
            }
            length = kept;
        }
        return takeAll();
    }

    /** Makes what has been added the new content of a list. */
    void redefine(int list) {
        sort();
        lists.define(list, 0, pairs, length, true);
    }

    private void sort() {
        if (!ascending) {
            Arrays.mergeSort(0, length / 2, (a, b) -> Integer.compare(pairs[2 * a], pairs[2 * b]), this::swap);
            ascending = true;
        }
    }

    private void swap(int a, int b) {
        for (int half = 0; half < 2; half++) {
            int saved = pairs[2 * a + half];
            pairs[2 * a + half] = pairs[2 * b + half];
            pairs[2 * b + half] = saved;
        }
    }
}
