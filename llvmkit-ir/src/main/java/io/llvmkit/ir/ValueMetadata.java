package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import org.jspecify.annotations.Nullable;

/** A value as metadata: the {@code i32 7} in {@code !{i32 7}}. Only a debug record or a call can hold a local one. */
public final class ValueMetadata extends Metadata {
    private final Value value;

    ValueMetadata(Value value) {
        super(value.store());
        if (value instanceof MetadataValue || value.typeId() == TypeTable.VOID) {
            throw Refusals.of("metadata-value", "a value of type '" + value.type() + "' cannot be used as metadata");
        }
        this.value = value;
    }

    /** Returns the value. */
    public Value value() {
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ValueMetadata that && value.equals(that.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    @Override
    public String toString() {
        return value.toOperandString();
    }

    @Override
    int ref() {
        return Ref.wrap(value.ref());
    }

    @Override
    int refIn(ModuleStore target, @Nullable Body body) {
        return Ref.wrap(value.refIn(target, body));
    }
}
