package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttributeSetBuilder;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.AttributeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The numbered attribute groups, which are mostly defined after their uses. Until the end of the text, a list that names
 * groups is a negative <em>pending</em> id, which stands for the list without them and their numbers.
 */
final class AttributeGroups {
    private final ModuleStore module;
    private final AttributeTable table;
    private final Int2IntOpenHashMap setsByNumber = new Int2IntOpenHashMap();
    private final RecordPool pending;

    /** Room for a list, then the numbers of the groups that have been named since the last one was finished. */
    private final IntArrayList named = IntArrayList.of(AttributeTable.EMPTY);

    /** The list for each pending id, once it has been needed. */
    private int[] lists = {};

    AttributeGroups(ModuleStore module, RecordPool pending) {
        this.pending = pending;
        this.module = module;
        this.table = module.attributes();
    }

    /** As in LLVM, the last definition counts, and a group that has none is empty. */
    void define(int number, int set) {
        setsByNumber.put(number, set);
    }

    void name(int number) {
        named.add(number);
    }

    /** Returns the list that is to have the groups just named among its function attributes. */
    int withNamedGroups(int list) {
        if (named.size() == 1) {
            return list;
        }
        named.set(0, list);
        int id = pending.intern(named.elements(), named.size());
        named.size(1);
        return ~id;
    }

    /** Replaces every pending id in the module by its list. A variable, which has had a list so far, gets its set. */
    void finish() {
        lists = new int[pending.size()];
        for (VariableData variable : module.globals().variables()) {
            variable.attributes = table.functionSet(resolved(variable.attributes));
        }
        for (FunctionData function : module.globals().functions()) {
            finish(function);
        }
    }

    private void finish(FunctionData function) {
        function.attributes = resolved(function.attributes);
        if (table.has(table.functionSet(function.attributes), AttributeKind.ALIGN)) {
            moveAlignment(function);
        }
        Body body = function.body();
        for (int slot = 0; body != null && slot < body.slotLimit(); slot++) {
            if (Head.isCall(body.head(slot)) && body.attributes(slot) < 0) {
                body.setAttributes(slot, resolved(body.attributes(slot)));
            }
        }
    }

    @NotInlined
    private int resolved(int list) {
        if (list < 0 && lists[~list] == AttributeTable.EMPTY) {
            int own = pending.word(~list, 0);
            lists[~list] = table.withSet(own, AttributeTable.FUNCTION, withGroups(table.functionSet(own), ~list));
        }
        return list < 0 ? lists[~list] : list;
    }

    /** Returns a set with the groups of a pending id added. Nearly always that is just one group, as it is. */
    private int withGroups(int set, int id) {
        if (set == AttributeTable.EMPTY && pending.length(id) == 2) {
            return setsByNumber.get(pending.word(id, 1));
        }
        AttributeSetBuilder builder = table.builder().addAll(set);
        for (int i = 1; i < pending.length(id); i++) {
            builder.addAll(setsByNumber.get(pending.word(id, i)));
        }
        return builder.build();
    }

    /** The alignment of a function is parsed as an attribute, but is a property of its own. */
    private void moveAlignment(FunctionData function) {
        int set = table.functionSet(function.attributes);
        long bytes = table.valueOr(set, AttributeKind.ALIGN, 0);
        if (bytes != 0) {
            function.alignment = (byte) Long.numberOfTrailingZeros(bytes);
            int rest = table.builder().addAll(set).remove(AttributeKind.ALIGN).build();
            function.attributes = table.withSet(function.attributes, AttributeTable.FUNCTION, rest);
        }
    }
}
