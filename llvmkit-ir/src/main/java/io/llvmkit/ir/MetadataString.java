package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import org.jspecify.annotations.Nullable;

/** A string as metadata: {@code !"text"}. */
public final class MetadataString extends Metadata {
    private final int ref;

    MetadataString(ModuleStore store, int ref) {
        super(store);
        this.ref = ref;
    }

    /** Returns the text. */
    public String text() {
        return store.strings().text(Ref.index(ref));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MetadataString that && store == that.store && ref == that.ref;
    }

    @Override
    public int hashCode() {
        return ref;
    }

    @Override
    public String toString() {
        return IrText.metadata(store, ref);
    }

    @Override
    int ref() {
        return ref;
    }
}
