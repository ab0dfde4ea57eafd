package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Workspace;
import io.llvmkit.ir.target.DataLayout;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The view to which handles lead, and the home of what a module has just one of. */
final class ReadOnlyModule implements ModuleView {
    final ModuleStore store;
    final IrModule owner;
    final Constants constants;
    final MetadataFactory metadata;
    final AttributeValues attributes;

    /** Counts the edits that erase or replace something which an earlier copy of a body might refer to. */
    final AtomicInteger removals = new AtomicInteger();

    /** The workspace of the builder that closed last, unless another has taken it. */
    final AtomicReference<@Nullable Workspace> spareWorkspace = new AtomicReference<>();

    private @Nullable KnownLayout layout;

    private record KnownLayout(String triple, String text, Optional<DataLayout> layout) {}

    private ReadOnlyModule(ModuleStore store) {
        this.store = store;
        this.owner = new IrModule(store);
        this.constants = new Constants(store);
        this.metadata = new MetadataFactory(store);
        this.attributes = new AttributeValues(store);
    }

    static ReadOnlyModule of(ModuleStore store) {
        return (ReadOnlyModule) store.view(ReadOnlyModule::new);
    }

    Optional<DataLayout> effectiveLayout() {
        KnownLayout known = layout;
        if (known == null || !known.triple.equals(store.targetTriple()) || !known.text.equals(store.dataLayoutText())) {
            known = new KnownLayout(
                    store.targetTriple(),
                    store.dataLayoutText(),
                    statedDataLayout().or(() -> targetTriple().flatMap(DataLayout::forTriple)));
            layout = known;
        }
        return known.layout;
    }

    @Override
    public String toString() {
        return IrText.module(store);
    }
}
