package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.AttributeSetBuilder;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StringPool;
import org.jspecify.annotations.Nullable;

/** Reads and changes the string attributes of a function, one at a time. */
record StringAttributes(ModuleStore module, FunctionData function) {
    /** Returns the value of a function attribute, or null if there is none with this key. */
    @Nullable
    String get(String key) {
        return valueIn(module, module.attributes().functionSet(function.attributes), key);
    }

    static @Nullable String valueIn(ModuleStore module, int set, String key) {
        int index = module.attributes().indexOf(set, key);
        return index < 0
                ? null
                : module.strings().text((int) module.attributes().value(set, index));
    }

    void put(String key, String value) {
        put(AttributeTable.FUNCTION, key, value);
    }

    void put(int position, String key, String value) {
        StringPool strings = module.strings();
        set(position, at(position).addString(strings.intern(key), strings.intern(value)));
    }

    void putIfAbsent(String key, String value) {
        if (get(key) == null) {
            put(key, value);
        }
    }

    void remove(String key) {
        set(
                AttributeTable.FUNCTION,
                at(AttributeTable.FUNCTION).removeString(module.strings().intern(key)));
    }

    /** Returns a builder that starts with the attributes at a position. */
    AttributeSetBuilder at(int position) {
        return module.attributes().builder().addAll(module.attributes().setAt(function.attributes, position));
    }

    void set(int position, AttributeSetBuilder attributes) {
        function.attributes = module.attributes().withSet(function.attributes, position, attributes.build());
        module.touch();
    }
}
