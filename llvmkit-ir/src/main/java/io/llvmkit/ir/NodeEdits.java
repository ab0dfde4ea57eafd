package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Changes metadata that is in use. */
final class NodeEdits {
    private NodeEdits() {}

    /** Returns the nodes of some named metadata, which is added if it is new, for the caller to change. */
    static IntArrayList named(ModuleStore store, String name) {
        if (name.isEmpty()) {
            throw Refusals.of("empty-name", "named metadata needs a name");
        }
        store.touch();
        return store.namedMetadata().computeIfAbsent(name, key -> new IntArrayList());
    }

    static void redefine(ModuleStore store, int node, NodeKind kind, boolean distinct, int[] content) {
        int survivor = store.nodes().define(node, kind, distinct, content, content.length);
        store.nodeChanged(node);
        Replacements.replace(store, node, survivor);
    }
}
