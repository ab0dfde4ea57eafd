package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.spec.ComdatSelection;

/** A group of globals that the linker keeps or drops together. A module has one object for each name. */
public final class ComdatData {
    /** The string id of the name. */
    public final int name;

    public ComdatSelection selection = ComdatSelection.ANY;

    ComdatData(int name) {
        this.name = name;
    }
}
