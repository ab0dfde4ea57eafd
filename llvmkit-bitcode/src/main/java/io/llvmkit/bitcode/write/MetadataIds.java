package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Numbers metadata one block at a time: strings, then values, distinct nodes, uniqued nodes and argument lists. In that
 * order a reader can make nearly every uniqued node at once, since only distinct ones refer ahead.
 */
final class MetadataIds {
    static final int STRINGS = 0;
    static final int VALUES = 1;
    static final int DISTINCT_NODES = 2;
    static final int UNIQUED_NODES = 3;
    static final int ARGUMENT_LISTS = 4;
    static final int GROUP_COUNT = 5;

    /** The number of something that is in a group, until the groups are complete. */
    private static final int ADDED = -1;

    private final NodePool nodes;
    private final RefTable numbers = new RefTable();
    private final IntArrayList[] groups = new IntArrayList[GROUP_COUNT];
    private int moduleCount;
    private int count;

    MetadataIds(NodePool nodes) {
        this.nodes = nodes;
        numbers.expect(Ref.NODE, nodes.size());
        for (int i = 0; i < GROUP_COUNT; i++) {
            groups[i] = new IntArrayList();
        }
    }

    /** Returns one more than the id, or 0 for null. */
    int optional(int metadata) {
        return numbers.get(metadata);
    }

    int id(int metadata) {
        int number = numbers.get(metadata);
        if (number == 0) {
            throw ModuleWriter.unwritable("metadata is null where bitcode needs some");
        }
        return number - 1;
    }

    /** Puts metadata into the current block, unless it has a number. */
    void add(int metadata) {
        if (numbers.get(metadata) == 0) {
            numbers.set(metadata, ADDED);
            groups[groupOf(metadata)].add(metadata);
        }
    }

    IntArrayList group(int group) {
        return groups[group];
    }

    /** Numbers what has been added, and returns whether there is any. */
    boolean numberBlock() {
        count = moduleCount;
        for (IntArrayList group : groups) {
            for (int i = 0; i < group.size(); i++) {
                numbers.set(group.getInt(i), ++count);
            }
        }
        return count > moduleCount;
    }

    /** Keeps the numbers so far for all functions. */
    void endModule() {
        moduleCount = count;
        for (IntArrayList group : groups) {
            group.clear();
        }
    }

    void endFunction() {
        // Any other metadata has one owner, so no later function asks for it.
        forget(groups[VALUES]);
        forget(groups[ARGUMENT_LISTS]);
        for (IntArrayList group : groups) {
            group.clear();
        }
    }

    private void forget(IntArrayList group) {
        for (int i = 0; i < group.size(); i++) {
            numbers.set(group.getInt(i), 0);
        }
    }

    private int groupOf(int metadata) {
        return switch (Ref.kind(metadata)) {
            case Ref.STRING -> STRINGS;
            case Ref.NODE -> nodes.isDistinct(metadata) ? DISTINCT_NODES : UNIQUED_NODES;
            case Ref.ARGUMENT_LIST -> ARGUMENT_LISTS;
            default -> VALUES;
        };
    }
}
