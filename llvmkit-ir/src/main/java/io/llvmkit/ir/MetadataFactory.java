package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the metadata of one module. That is not an edit: any thread may do it at any time. */
public final class MetadataFactory {
    private final ModuleStore store;

    MetadataFactory(ModuleStore store) {
        this.store = store;
    }

    /** Returns {@code !"text"}. */
    public MetadataString string(String text) {
        return new MetadataString(store, Ref.string(store.strings().intern(text)));
    }

    /** Returns a value as metadata. */
    public ValueMetadata value(Value value) {
        if (value.store() != store) {
            throw Refusals.foreign(value, value.store(), store);
        }
        return new ValueMetadata(value);
    }

    /** Returns {@code !DIArgList(...)}. */
    public ArgumentList argumentList(List<? extends Value> values) {
        values.forEach(this::value);
        return new ArgumentList(store, values);
    }

    /** Returns the tuple {@code !{...}}. An element may be null. */
    public MetadataNode tuple(@Nullable Metadata... elements) {
        return tuple(Arrays.asList(elements));
    }

    /** Returns the tuple {@code !{...}}. An element may be null. */
    public MetadataNode tuple(List<? extends @Nullable Metadata> elements) {
        return new MetadataNode(store, store.nodes().tuple(refs(0, elements)));
    }

    /** Returns a new {@code distinct !{...}}. */
    public MetadataNode distinctTuple(@Nullable Metadata... elements) {
        return distinctTuple(Arrays.asList(elements));
    }

    /** Returns a new {@code distinct !{...}}. */
    public MetadataNode distinctTuple(List<? extends @Nullable Metadata> elements) {
        return new MetadataNode(store, store.nodes().make(NodeKind.TUPLE, true, refs(0, elements), elements.size()));
    }

    /** Returns a new distinct tuple whose first element is itself, as a loop id or an alias scope is. */
    public MetadataNode selfReferringTuple(@Nullable Metadata... rest) {
        int[] content = refs(1, Arrays.asList(rest));
        content[0] = store.nodes().reserve();
        store.nodes().define(content[0], NodeKind.TUPLE, true, content, content.length);
        store.nodeAdded(content[0]);
        return new MetadataNode(store, content[0]);
    }

    /**
     * Returns a new node to refer to before its content is known, as a cycle needs. It reads as {@code distinct !{}} until
     * {@link ModuleEditor#redefine} gives it content, or {@link ModuleEditor#replaceAllUses(MetadataNode, MetadataNode)}
     * replaces it.
     */
    public MetadataNode placeholder() {
        return distinctTuple();
    }

    /** Returns {@code !DIExpression(...)} with these DWARF operations and operands. */
    public MetadataNode expression(long... elements) {
        return new MetadataNode(store, store.nodes().expression(elements));
    }

    /** Returns a {@code !DILocation}. */
    public MetadataNode location(int line, int column, MetadataNode scope) {
        return node(NodeKind.DI_LOCATION)
                .set("line", line)
                .set("column", column)
                .set("scope", scope)
                .build();
    }

    /** Returns a builder for a kind of node that has fields. */
    public NodeBuilder node(NodeKind kind) {
        return new NodeBuilder(store, kind);
    }

    /** Returns the references of some elements, after {@code spare} unused cells. */
    int[] refs(int spare, List<? extends @Nullable Metadata> elements) {
        int[] refs = new int[spare + elements.size()];
        int at = spare;
        for (Metadata element : elements) {
            refs[at++] = Handles.ref(element, store);
        }
        return refs;
    }
}
