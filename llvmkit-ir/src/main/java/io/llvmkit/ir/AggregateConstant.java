package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import java.util.List;

/** A struct, array or fixed vector that has no simpler form. */
public final class AggregateConstant extends Constant {
    AggregateConstant(ModuleStore store, int ref) {
        super(store, ref);
    }

    /** Returns the members. */
    public List<Constant> members() {
        return Views.list(
                () -> (int) store.types().memberCount(typeId()),
                index -> member(index).orElseThrow());
    }
}
