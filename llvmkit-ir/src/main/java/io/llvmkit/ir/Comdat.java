package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.spec.ComdatSelection;
import org.jspecify.annotations.Nullable;

/** A group of globals that the linker keeps or drops together. */
public final class Comdat {
    final ModuleStore store;
    final ComdatData data;

    Comdat(ModuleStore store, ComdatData data) {
        this.store = store;
        this.data = data;
    }

    /** Returns the name, without {@code $}. */
    public String name() {
        return store.strings().text(data.name);
    }

    /** Returns how the linker chooses among groups of this name. */
    public ComdatSelection selection() {
        return data.selection;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Comdat that && data == that.data;
    }

    @Override
    public int hashCode() {
        return data.name;
    }

    @Override
    public String toString() {
        return "$" + name() + " = comdat " + selection().keyword();
    }
}
