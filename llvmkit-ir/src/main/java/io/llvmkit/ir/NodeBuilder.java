package io.llvmkit.ir;

import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.number.ApInt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects the fields of a node such as {@code !DISubprogram}, by the names that they have in text. Each is checked. */
public final class NodeBuilder {
    /** {@code DW_OP_consts}, with which some fields hold a number. */
    static final long SIGNED_CONSTANT = 0x11;

    final ModuleStore store;
    final NodeKind kind;
    private final NodeSchema schema;
    private final int[] fields;
    private int given;
    boolean distinct;

    NodeBuilder(ModuleStore store, NodeKind kind) {
        if (!kind.hasFields()) {
            throw Refusals.of("node-kind", "a tuple or a !DIExpression has elements, not fields");
        }
        this.store = store;
        this.kind = kind;
        this.schema = NodeSchema.of(kind);
        this.fields = new int[schema.textFields().size()];
        this.distinct = kind.isAlwaysDistinct();
    }

    NodeBuilder(MetadataNode node) {
        this(node.store, node.kind());
        store.nodes().readFields(node.ref(), fields);
        distinct = node.isDistinct();
        given = (int) ((1L << schema.fields().size()) - 1);
    }

    /** Makes the node distinct. */
    public NodeBuilder distinct() {
        distinct = true;
        return this;
    }

    /** Sets a field that holds a number, a DWARF constant or flags. */
    public NodeBuilder set(String name, long number) {
        NodeField field = NodeField.of(kind, name);
        return put(
                field,
                switch (field.valueKind()) {
                    case METADATA, STRING, LIST -> throw unfit(field, "a number");
                    case UNSIGNED_OR_METADATA, SIGNED_OR_METADATA, SIGNED_AS_METADATA, BIG_INTEGER -> wide(number);
                    case SIGNED_AS_EXPRESSION -> store.nodes().expression(SIGNED_CONSTANT, number);
                    case WIDE_UNSIGNED ->
                        inRange(field, number) == 0 && !field.keepsZero() ? 0 : wide(field.truncate(number));
                    case UNSIGNED, SIGNED, BOOLEAN, ENUM, FLAGS -> field.encode(inRange(field, number));
                });
    }

    /** Sets a field that holds an integer of any width, such as the value of an enumerator. */
    public NodeBuilder set(String name, ApInt number) {
        NodeField field = NodeField.of(kind, name);
        if (field.valueKind() != NodeField.ValueKind.BIG_INTEGER) {
            throw unfit(field, "an integer of any width");
        }
        return put(field, Ref.wrap(store.constants().integer(number)));
    }

    /** Sets a field that is {@code true} or {@code false}. */
    public NodeBuilder set(String name, boolean value) {
        NodeField field = NodeField.of(kind, name);
        if (field.valueKind() != NodeField.ValueKind.BOOLEAN) {
            throw unfit(field, "true or false");
        }
        return put(field, field.encode(value ? 1 : 0));
    }

    /** Sets a field to a string, to a named constant ({@code DW_ATE_signed}) or to flags ({@code DIFlagA | DIFlagB}). */
    public NodeBuilder set(String name, String text) {
        NodeField field = NodeField.of(kind, name);
        DebugConstants family = field.constants();
        if (family != null) {
            return set(name, named(field, family, text));
        }
        if (field.valueKind() != NodeField.ValueKind.STRING && field.valueKind() != NodeField.ValueKind.METADATA) {
            throw unfit(field, "a string");
        }
        boolean absent = text.isEmpty() && field.valueKind() == NodeField.ValueKind.STRING && !field.keepsZero();
        return putReference(
                field, absent ? Ref.NONE : Ref.string(store.strings().intern(text)));
    }

    /** Sets a field that holds metadata, or clears it. */
    public NodeBuilder set(String name, @Nullable Metadata value) {
        NodeField field = NodeField.of(kind, name);
        boolean fits = switch (field.valueKind()) {
            case METADATA, UNSIGNED_OR_METADATA, SIGNED_OR_METADATA, SIGNED_AS_METADATA, SIGNED_AS_EXPRESSION -> true;
            case STRING -> value == null || value instanceof MetadataString;
            case LIST -> value == null || (value instanceof MetadataNode node && node.kind() == NodeKind.TUPLE);
            case WIDE_UNSIGNED, BIG_INTEGER ->
                value == null || (value instanceof ValueMetadata wrapped && wrapped.value() instanceof IntConstant);
            default -> false;
        };
        if (!fits) {
            throw unfit(field, "'" + value + "'");
        }
        return putReference(field, Handles.ref(value, store));
    }

    /** Returns the node: a new one if it is distinct, and otherwise the one with these fields. */
    public MetadataNode build() {
        int[] content = content();
        return new MetadataNode(store, store.nodes().make(kind, distinct, content, content.length));
    }

    /** Returns the content of the node for the store, and refuses one that lacks a required field. */
    int[] content() {
        for (int rest = ~given & (int) ((1L << fields.length) - 1); rest != 0; rest &= rest - 1) {
            NodeField field = schema.textFields().get(Integer.numberOfTrailingZeros(rest));
            if (field.isRequired()) {
                throw Refusals.of("missing-field", "!" + kind.keyword() + " needs the field '" + field.name() + "'");
            }
        }
        int[] stored = fields.clone();
        for (int rest = schema.referenceMask(); rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            int ref = stored[index];
            stored[index] = Ref.isWrapped(ref) ? Ref.wrap(store.resolve(Ref.unwrap(ref))) : store.resolve(ref);
        }
        schema.normalize(stored, given);
        int[] content = new int[1 + schema.fields().size()];
        return Arrays.copyOf(content, NodePool.packFields(stored, content.length - 1, content));
    }

    private NodeBuilder putReference(NodeField field, int ref) {
        if (ref == Ref.NONE && !field.allowsNull()) {
            throw Refusals.of("missing-field", field + " cannot be empty");
        }
        return put(field, ref);
    }

    private NodeBuilder put(NodeField field, int stored) {
        fields[field.index()] = stored;
        given |= field.bit();
        return this;
    }

    private int wide(long number) {
        return Ref.wrap(store.constants().integer(TypeTable.I64, number));
    }

    private static long named(NodeField field, DebugConstants family, String text) {
        long number = 0;
        for (String part : family.isFlagSet() ? text.split("\\|", -1) : new String[] {text}) {
            int found = family.find(part.strip());
            if (found == DebugConstants.UNKNOWN) {
                throw unfit(field, "'" + part.strip() + "'");
            }
            number |= Integer.toUnsignedLong(found);
        }
        return number;
    }

    private static long inRange(NodeField field, long number) {
        long limit = field.valueKind() == NodeField.ValueKind.BOOLEAN ? 1 : field.limit();
        boolean fits = field.valueKind() == NodeField.ValueKind.SIGNED
                ? number >= field.min() && number <= limit
                : Long.compareUnsigned(number, limit) <= 0 || number == field.decode(0);
        if (!fits) {
            throw Refusals.of(
                    "field-range",
                    field + " must be from " + field.min() + " to " + Long.toUnsignedString(limit) + ", not " + number);
        }
        return number;
    }

    private static LlvmkitException unfit(NodeField field, String what) {
        return Refusals.of("field-kind", field + " cannot hold " + what);
    }
}
