package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.AttributeCode;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.spec.AttributeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** Numbers attribute lists in order of first use, and at last writes them with their groups: a set at one position. */
final class AttributeWriter {
    private final ModuleStore module;
    private final AttributeTable attributes;
    private final TypeWriter types;
    private final Int2IntOpenHashMap listIds = new Int2IntOpenHashMap();
    private final IntArrayList lists = new IntArrayList();
    private final Long2IntOpenHashMap groupIds = new Long2IntOpenHashMap();

    AttributeWriter(ModuleStore module, TypeWriter types) {
        this.module = module;
        this.attributes = module.attributes();
        this.types = types;
    }

    /** Returns the number of a list, which is 0 for the empty one. */
    int id(int list) {
        int id = listIds.get(list);
        if (id == 0 && list != AttributeTable.EMPTY) {
            lists.add(list);
            id = lists.size();
            listIds.put(list, id);
        }
        return id;
    }

    /** Writes the groups and the lists. That may number more types. */
    void writeTables(BitstreamWriter out) {
        if (lists.isEmpty()) {
            return;
        }
        out.enter(Forms.ATTRIBUTE_GROUPS);
        for (int list : lists.toIntArray()) {
            for (int position = 0; position < attributes.positionCount(list); position++) {
                writeGroupIfNew(out, position, attributes.setAt(list, position));
            }
        }
        out.leave();
        out.enter(Forms.ATTRIBUTE_LISTS);
        for (int list : lists.toIntArray()) {
            for (int position = 0; position < attributes.positionCount(list); position++) {
                int set = attributes.setAt(list, position);
                if (set != AttributeTable.EMPTY) {
                    out.fields().add(groupIds.get(group(position, set)));
                }
            }
            out.record(AttributeCode.LIST);
        }
        out.leave();
    }

    private static long group(int position, int set) {
        return (long) position << Integer.SIZE | set;
    }

    private void writeGroupIfNew(BitstreamWriter out, int position, int set) {
        if (set == AttributeTable.EMPTY || groupIds.putIfAbsent(group(position, set), groupIds.size() + 1) != 0) {
            return;
        }
        // Bitcode counts positions from the result, so that of the function wraps around.
        Fields fields = out.fields().add(groupIds.size()).add(Integer.toUnsignedLong(position - 1));
        for (int i = 0; i < attributes.size(set); i++) {
            long value = attributes.value(set, i);
            if (attributes.isString(set, i)) {
                fields.add(value == 0 ? AttributeCode.KEY : AttributeCode.KEY_AND_VALUE);
                addString(fields, attributes.key(set, i));
                if (value != 0) {
                    addString(fields, (int) value);
                }
            } else {
                addAttribute(fields, attributes.kind(set, i), value);
            }
        }
        out.record(AttributeCode.GROUP);
    }

    /** A zero ends the string, so there can be none in it. */
    private void addString(Fields fields, int string) {
        int start = fields.size();
        NameTable.add(fields, module.strings(), string);
        for (int i = start; i < fields.size(); i++) {
            if (fields.get(i) == 0) {
                throw ModuleWriter.unwritable("bitcode has no way to hold a zero byte in a string attribute");
            }
        }
        fields.add(0);
    }

    private void addAttribute(Fields fields, AttributeKind kind, long value) {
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
