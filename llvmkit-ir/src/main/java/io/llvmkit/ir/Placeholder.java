package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import org.jspecify.annotations.Nullable;

/** A value that a builder lets instructions use before it is known. A finished function has none. */
public final class Placeholder extends LocalValue {
    final Body body;
    private final int slot;
    private final int generation;

    /** Stands for a slot that is {@linkplain Body#reserve reserved}. */
    Placeholder(Body body, int slot) {
        this.body = body;
        this.slot = slot;
        this.generation = body.generation(slot);
    }

    @Override
    public IrFunction function() {
        ref();
        return Handles.function(body);
    }

    @Override
    public boolean isErased() {
        return body.generation(slot) != generation;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Placeholder that
                && body == that.body
                && slot == that.slot
                && generation == that.generation;
    }

    @Override
    public int hashCode() {
        return 31 * body.function().ref() + slot;
    }

    @Override
    ModuleStore store() {
        return body.module();
    }

    @Override
    int ref() {
        if (isErased()) {
            throw Refusals.stale("placeholder");
        }
        return Ref.instruction(slot);
    }

    @Override
    int typeId() {
        return body.typeOf(ref());
    }

    @Override
    Body bodyOrNull() {
        return body;
    }
}
