package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.AttributeCode;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.spec.AttributeKind;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/** Numbers and writes attribute lists when they are first used, with their groups: a set at one position. */
final class AttributeWriter {
    private final ModuleStore module;
    private final AttributeTable attributes;
    private final TypeWriter types;
    private final BitstreamWriter lists = new BitstreamWriter(Forms.MODULE);
    private final BitstreamWriter groups = new BitstreamWriter(Forms.MODULE);
    private final Long2IntOpenHashMap groupIds;
    private int[] listIds;
    private int listCount;

    AttributeWriter(ModuleStore module, TypeWriter types) {
        this.module = module;
        this.attributes = module.attributes();
        this.types = types;
        this.listIds = new int[attributes.listCount()];
        this.groupIds = new Long2IntOpenHashMap(2 * attributes.setCount());
        lists.enter(Forms.ATTRIBUTE_LISTS);
        groups.enter(Forms.ATTRIBUTE_GROUPS);
    }

    /** Returns the number of a list, which is 0 for the empty one. */
    int id(int list) {
        int id = listIds[list];
        // One test tells a new list from both a known and the empty one.
        return id >= Math.min(list, 1) ? id : writeList(list);
    }

    /** Returns the number of the list that has only this set, as a variable does. */
    int idOfSet(int set) {
        if (set == AttributeTable.EMPTY) {
            return 0;
        }
        int list = attributes.list(new int[] {set}, 1);
        if (list >= listIds.length) {
            listIds = Arrays.copyOf(listIds, 2 * list);
        }
        return id(list);
    }

    void appendTables(BitstreamWriter out) {
        if (listCount > 0) {
            groups.leave();
            lists.leave();
            out.append(groups);
            out.append(lists);
        }
    }

    private int writeList(int list) {
        for (int position = 0, count = attributes.positionCount(list); position < count; position++) {
            addGroup(position, attributes.setAt(list, position));
        }
        lists.record(AttributeCode.LIST);
        listIds[list] = ++listCount;
        return listCount;
    }

    private void addGroup(int position, int set) {
        if (set != AttributeTable.EMPTY) {
            int next = groupIds.size() + 1;
            int known = groupIds.putIfAbsent((long) position << Integer.SIZE | set, next);
            if (known == 0) {
                writeGroup(next, position, set);
            }
            lists.fields().add(known == 0 ? next : known);
        }
    }

    private void writeGroup(int id, int position, int set) {
        // Bitcode counts positions from the result, so that of the function wraps around.
        FieldBuffer fields = groups.fields().add(id).add(Integer.toUnsignedLong(position - 1));
        for (int i = 0, size = attributes.size(set); i < size; i++) {
            addEntry(fields, set, i);
        }
        groups.record(AttributeCode.GROUP);
    }

    private void addEntry(FieldBuffer fields, int set, int index) {
        long value = attributes.value(set, index);
        if (attributes.isString(set, index)) {
            fields.add(value == 0 ? AttributeCode.KEY : AttributeCode.KEY_AND_VALUE);
            addString(fields, attributes.key(set, index));
            if (value != 0) {
                addString(fields, (int) value);
            }
        } else {
            addAttribute(fields, attributes.kind(set, index), value);
        }
    }

    /** A zero ends the string, so there can be none in it. */
    private void addString(FieldBuffer fields, int string) {
        StringPool strings = module.strings();
        byte[] bytes = strings.array();
        for (int at = strings.start(string), end = strings.end(string); at < end; at++) {
            if (bytes[at] == 0) {
                throw ModuleWriter.unwritable("bitcode has no way to hold a zero byte in a string attribute");
            }
            fields.add(bytes[at] & 0xff);
        }
        fields.add(0);
    }

    private void addAttribute(FieldBuffer fields, AttributeKind kind, long value) {
        int id = (int) value;
        switch (kind.payload()) {
            case NONE -> fields.add(AttributeCode.PLAIN).add(kind.bitcode());
            case TYPE -> fields.add(AttributeCode.WITH_TYPE).add(kind.bitcode()).add(types.id(id));
            case RANGE ->
                WideNumbers.writeRanges(fields.add(AttributeCode.WITH_RANGE).add(kind.bitcode()), module, id);
            case RANGE_LIST -> {
                fields.add(AttributeCode.WITH_RANGES).add(kind.bitcode());
                WideNumbers.writeRanges(fields.add(module.lists().length(id) / 2), module, id);
            }
            default -> {
                long version = kind == AttributeKind.MEMORY ? 1L << AttributeCode.MEMORY_VERSION_SHIFT : 0;
                fields.add(AttributeCode.WITH_INTEGER).add(kind.bitcode()).add(value | version);
            }
        }
    }
}
