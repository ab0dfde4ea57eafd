package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.spec.ComdatSelection;

/** A group of globals that the linker keeps or drops together. A module has one object for each name. */
public final class ComdatData {
    /** The string id of the name. */
    public final int name;

    public ComdatSelection selection = ComdatSelection.ANY;

    /** Where the text of the comdat starts, or {@link ModuleStore#NO_OFFSET}. */
    public int sourceOffset = ModuleStore.NO_OFFSET;

    ComdatData(int name) {
        this.name = name;
    }
}
