package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import org.jspecify.annotations.Nullable;

/** Information about the program that is not part of it. It is made by a {@link MetadataFactory}. */
public abstract sealed class Metadata permits MetadataNode, MetadataString, ValueMetadata, ArgumentList {
    final ModuleStore store;

    Metadata(ModuleStore store) {
        this.store = store;
    }

    /** Returns this as an argument for a call. */
    public final MetadataValue asValue() {
        return new MetadataValue(this);
    }

    abstract int ref();

    /** Returns the reference for use in a body, or outside any if that is null, and refuses a foreign handle. */
    int refIn(ModuleStore target, @Nullable Body body) {
        if (target != store) {
            throw Refusals.foreign(this, store, target);
        }
        return ref();
    }
}
