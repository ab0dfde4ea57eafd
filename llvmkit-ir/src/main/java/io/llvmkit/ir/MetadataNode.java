package io.llvmkit.ir;

import io.llvmkit.ir.internal.print.IrText;
import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.support.Span;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of metadata: a tuple, a {@code !DIExpression}, or a record of fields such as {@code !DILocation}. Fields are named
 * as in text, and one that the kind lacks is an {@link IllegalArgumentException}. The handle of a replaced node follows the replacement.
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

    /** Returns the names of all the fields that a node of this kind has, in the order in which they are printed. */
    public List<String> fieldNames() {
        return NodeSchema.of(kind()).fields().stream().map(NodeField::name).toList();
    }

    /** Returns the metadata that this node refers to: the elements of a tuple, or what is in its fields. None is null. */
    public List<Metadata> operands() {
        Stream<@Nullable Metadata> all = kind() == NodeKind.TUPLE
                ? elements().stream()
                : NodeSchema.of(kind()).operands().stream().map(field -> handle(stored(field)));
        return all.filter(Objects::nonNull).toList();
    }

    /** Returns whether a field has anything but its default. */
    public boolean has(String name) {
        return stored(NodeField.of(kind(), name)) != 0;
    }

    /** Returns the metadata in a field. One that can only hold a number is refused. */
    public Optional<Metadata> field(String name) {
        NodeField field = NodeField.of(kind(), name);
        if (!field.valueKind().isReference()) {
            throw Refusals.of("field-kind", field + " holds a number, not metadata");
        }
        return Optional.ofNullable(handle(stored(field)));
    }

    /** Returns the metadata in a field if it is a node. */
    public Optional<MetadataNode> node(String name) {
        return field(name).orElse(null) instanceof MetadataNode node ? Optional.of(node) : Optional.empty();
    }

    /**
     * Returns the text in a field, or the empty string if it holds none. A named constant ({@code DW_ATE_signed}) and flags
     * ({@code DIFlagA | DIFlagB}) are spelled as in text.
     */
    public String string(String name) {
        DebugConstants family = NodeField.of(kind(), name).constants();
        if (family != null) {
            return family.spell((int) number(name));
        }
        return field(name).orElse(null) instanceof MetadataString string ? string.text() : "";
    }

    /**
     * Returns the number in a field: also a DWARF constant, a set of flags, or 1 for {@code true}. Of a wider integer it
     * returns the low 64 bits. A field that holds a node or a string is refused.
     */
    public long number(String name) {
        NodeField field = NodeField.of(kind(), name);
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
        return store.nodes().field(ref(), field);
    }

    private @Nullable Metadata handle(int ref) {
        return ref == Ref.NONE ? null : Handles.metadata(store, null, ref);
    }
}
