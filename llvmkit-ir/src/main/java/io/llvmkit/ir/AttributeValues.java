package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.AttributeSetBuilder;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.spec.AttributeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Goes between the attribute ids of a module and the values that users see. Safe for many threads. */
final class AttributeValues {
    private final ModuleStore store;
    private final AttributeTable table;
    private final Map<Integer, AttributeSet> sets = new ConcurrentHashMap<>();

    /** By id. Threads may race to fill this in or to grow it, since lists are immutable. */
    private @Nullable AttributeList[] lists = {AttributeList.EMPTY};

    AttributeValues(ModuleStore store) {
        this.store = store;
        this.table = store.attributes();
    }

    AttributeSet set(int id) {
        return id == AttributeTable.EMPTY
                ? AttributeSet.EMPTY
                : sets.computeIfAbsent(
                        id, set -> new AttributeSet(Views.list(() -> table.size(set), index -> read(set, index))));
    }

    AttributeList list(int id) {
        @Nullable AttributeList[] known = lists;
        AttributeList list = id < known.length ? known[id] : null;
        return list != null ? list : makeList(id);
    }

    private AttributeList makeList(int id) {
        var list = new AttributeList(
                Views.list(() -> table.positionCount(id), position -> set(table.setAt(id, position))));
        @Nullable AttributeList[] known = lists;
        if (id >= known.length) {
            known = Arrays.copyOf(known, 2 * id);
            lists = known;
        }
        known[id] = list;
        return list;
    }

    int idOf(AttributeSet set) {
        AttributeSetBuilder builder = table.builder();
        for (Attribute attribute : set) {
            AttributeKind kind = attribute.kind().orElse(null);
            if (kind == null) {
                builder.addString(
                        store.strings().intern(attribute.key()), store.strings().intern(attribute.text()));
            } else {
                builder.add(kind, payloadOf(kind, attribute));
            }
        }
        return builder.build();
    }

    /** Returns the id of a list, and refuses one with attributes for more parameters than there are. */
    int idOf(AttributeList list, int parameterCount) {
        if (list.parameterLimit() > parameterCount) {
            throw Refusals.of(
                    "attribute-position",
                    "there are attributes for parameter " + (list.parameterLimit() - 1) + ", counted from 0, but only "
                            + parameterCount + " parameters");
        }
        int[] ids = new int[list.sets.size()];
        Arrays.setAll(ids, position -> idOf(list.sets.get(position)));
        return table.list(ids, ids.length);
    }

    private long payloadOf(AttributeKind kind, Attribute attribute) {
        return switch (kind.payload()) {
            case TYPE -> store.types().intern(attribute.type());
            case RANGE, RANGE_LIST -> {
                var bounds = new IntArrayList();
                for (Attribute.Range range : attribute.ranges()) {
                    bounds.add(store.constants().integer(range.lower()));
                    bounds.add(store.constants().integer(range.upper()));
                }
                yield store.lists().intern(bounds.elements(), bounds.size());
            }
            default -> attribute.number();
        };
    }

    private Attribute read(int set, int index) {
        long value = table.value(set, index);
        if (table.isString(set, index)) {
            return Attribute.of(
                    store.strings().text(table.key(set, index)), store.strings().text((int) value));
        }
        AttributeKind kind = table.kind(set, index);
        return switch (kind.payload()) {
            case TYPE -> new Attribute(kind, store.types().value((int) value));
            case RANGE, RANGE_LIST -> new Attribute(kind, ranges(store, (int) value));
            default -> new Attribute(kind, value);
        };
    }

    /** Returns the ranges whose bounds are the integer constants of a list. */
    static List<Attribute.Range> ranges(ModuleStore store, int list) {
        int[] bounds = store.lists().words(list);
        List<Attribute.Range> ranges = new ArrayList<>();
        for (int i = 0; i < bounds.length; i += 2) {
            ranges.add(new Attribute.Range(
                    store.constants().intValue(bounds[i]), store.constants().intValue(bounds[i + 1])));
        }
        return List.copyOf(ranges);
    }
}
