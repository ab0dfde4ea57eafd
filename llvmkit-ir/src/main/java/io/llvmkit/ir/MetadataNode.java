package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeField;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.support.Span;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node of metadata: a tuple, a {@code !DIExpression}, or a record of fields such as {@code !DILocation}. Fields are named
 * as in text, or by the {@link NodeField}s of its {@link NodeKind}. The handle of a replaced node follows the replacement.
 */
public final class MetadataNode extends Metadata {
    private final int original;

    MetadataNode(ModuleStore store, int ref) {
        super(store);
        this.original = ref;
    }

    /** Returns the kind. */
    public NodeKind kind() {
        return store.nodes().kind(ref());
    }

    /** Returns whether the node has an identity of its own, as opposed to being the one node with its content. */
    public boolean isDistinct() {
        return store.nodes().isDistinct(ref());
    }

    /** Returns how many elements a tuple has. */
    public int elementCount() {
        return store.nodes().elementCount(refOfKind(NodeKind.TUPLE));
    }

    /** Returns an element of a tuple, which is null where the text has {@code null}. */
    public @Nullable Metadata element(int index) {
        return handle(store.nodes().element(ref(), Objects.checkIndex(index, elementCount())));
    }

    /** Returns a live view of the elements of a tuple. */
    public List<@Nullable Metadata> elements() {
        refOfKind(NodeKind.TUPLE);
        return Views.<@Nullable Metadata>list(this::elementCount, this::element);
    }

    /** Returns an element of a tuple if it is a constant. */
    public Optional<Constant> constantElement(int index) {
        return element(index) instanceof ValueMetadata wrapped && wrapped.value() instanceof Constant constant
                ? Optional.of(constant)
                : Optional.empty();
    }

    /** Returns the operations and operands of a {@code !DIExpression}. */
    public long[] expressionElements() {
        return store.nodes().expressionElements(refOfKind(NodeKind.DI_EXPRESSION));
    }

    /** Returns whether a field has anything but its default. */
    public boolean has(NodeField field) {
        return stored(field) != 0;
    }

    /** Returns whether the field with this name has anything but its default. */
    public boolean has(String field) {
        return has(kind().field(field));
    }

    /** Returns the metadata in a field that {@linkplain NodeField.ValueKind#isReference() can hold} some. */
    public Optional<Metadata> field(NodeField field) {
        if (!field.valueKind().isReference()) {
            throw Refusals.of("field-kind", field + " holds a number, not metadata");
        }
        return Optional.ofNullable(handle(stored(field)));
    }

    /** Returns the metadata in the field with this name. */
    public Optional<Metadata> field(String field) {
        return field(kind().field(field));
    }

    /** Returns the metadata in a field if it is a node. */
    public Optional<MetadataNode> node(NodeField field) {
        return field(field).filter(MetadataNode.class::isInstance).map(MetadataNode.class::cast);
    }

    /** Returns the metadata in the field with this name if it is a node. */
    public Optional<MetadataNode> node(String field) {
        return node(kind().field(field));
    }

    /** Returns the text in a field, or the empty string if it holds none. */
    public String string(NodeField field) {
        return field(field).orElse(null) instanceof MetadataString string ? string.text() : "";
    }

    /** Returns the text in the field with this name, or the empty string if it holds none. */
    public String string(String field) {
        return string(kind().field(field));
    }

    /**
     * Returns the number in a field: also a DWARF constant, a set of flags, or 1 for {@code true}. Of a wider integer it
     * returns the low 64 bits. A field that holds a node or a string is refused.
     */
    public long number(NodeField field) {
        int stored = stored(field);
        if (!field.valueKind().isReference()) {
            return field.decode(stored);
        }
        if (stored == Ref.NONE) {
            return 0;
        }
        if (store.constants().is(Ref.unwrap(stored), ConstantKind.INTEGER)) {
            return store.constants().longValue(Ref.unwrap(stored));
        }
        long[] elements = store.nodes().is(stored, NodeKind.DI_EXPRESSION)
                ? store.nodes().expressionElements(stored)
                : new long[0];
        if (elements.length == 2 && elements[0] == NodeBuilder.SIGNED_CONSTANT) {
            return elements[1];
        }
        throw Refusals.of("field-kind", field + " holds '" + handle(stored) + "', not a number");
    }

    /** Returns the {@linkplain #number(NodeField) number} in the field with this name. */
    public long number(String field) {
        return number(kind().field(field));
    }

    /** Returns a builder that starts with the fields of this node, and is distinct if this is. */
    public NodeBuilder toBuilder() {
        return new NodeBuilder(this);
    }

    /** Returns where the node stands in the text that it was parsed from. The line is read again for this. */
    public Optional<Span> sourcePosition() {
        return Optional.ofNullable(store.spanAt(store.nodes().sourceOffset(ref())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MetadataNode that && store == that.store && ref() == that.ref();
    }

    @Override
    public int hashCode() {
        return ref();
    }

    /** Returns the node in LLVM's syntax. */
    @Override
    public String toString() {
        return IrText.metadata(store, ref());
    }

    @Override
    int ref() {
        return store.resolve(original);
    }

    int refOfKind(NodeKind expected) {
        if (kind() != expected) {
            throw Refusals.of(
                    "node-kind", "this needs " + describe(expected) + ", but the node is " + describe(kind()));
        }
        return ref();
    }

    private static String describe(NodeKind kind) {
        return kind == NodeKind.TUPLE ? "a tuple" : "a !" + kind.keyword();
    }

    private int stored(NodeField field) {
        if (field.isAlias()) {
            throw Refusals.of("field-kind", field + " is an old spelling that is kept in another field");
        }
        return store.nodes().field(refOfKind(field.owner()), field);
    }

    private @Nullable Metadata handle(int ref) {
        return ref == Ref.NONE ? null : Handles.metadata(store, null, ref);
    }
}
