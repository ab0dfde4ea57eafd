package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import org.jspecify.annotations.Nullable;

/** Metadata as an argument of a call, where it has the type {@code metadata}. */
public final class MetadataValue extends Value {
    private final Metadata metadata;

    MetadataValue(Metadata metadata) {
        this.metadata = metadata;
    }

    /** Returns the metadata. */
    public Metadata metadata() {
        return metadata;
    }

    @Override
    public boolean isErased() {
        return metadata instanceof ValueMetadata wrapped && wrapped.value().isErased();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MetadataValue that && metadata.equals(that.metadata);
    }

    @Override
    public int hashCode() {
        return metadata.hashCode();
    }

    @Override
    ModuleStore store() {
        return metadata.store;
    }

    @Override
    int ref() {
        return metadata.ref();
    }

    @Override
    int refIn(ModuleStore target, @Nullable Body body) {
        return metadata.refIn(target, body);
    }

    @Override
    int typeId() {
        return TypeTable.METADATA;
    }
}
