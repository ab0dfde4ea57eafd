package io.llvmkit.ir.internal.schema;

import io.llvmkit.ir.spec.NodeKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of one kind of node. They drive parsing, printing, uniquing, cloning and the checks of single fields. */
public final class NodeSchema {
    /** No kind has more fields than this, so a set of fields fits in an int. */
    public static final int MAX_FIELDS = 32;

    /** Filled on demand. A schema has only final fields, so it can be read without the lock. */
    private static final @Nullable NodeSchema[] BY_KIND = new NodeSchema[NodeKind.values().length];

    private final NodeKind kind;
    private final Map<String, NodeField> byName = new HashMap<>();
    private final List<NodeField> textFields;
    private final List<NodeField> fields;
    private final List<NodeField> operands;
    private final int referenceMask;

    private NodeSchema(NodeKind kind) {
        this.kind = kind;
        List<NodeField> all = new ArrayList<>();
        List<NodeField> ordered = new ArrayList<>();
        int storedCount = 0;
        int references = 0;
        for (NodeField.Row row : NodeTables.rows(kind)) {
            var field = new NodeField(kind, all.size(), row);
            all.add(field);
            byName.put(field.name(), field);
            storedCount += field.isAlias() ? 0 : 1;
            references |= field.valueKind().isReference() ? field.bit() : 0;
            if (field.operand() >= 0) {
                ordered.add(field);
            }
        }
        ordered.sort((a, b) -> Integer.compare(a.operand(), b.operand()));
        textFields = List.copyOf(all);
        fields = List.copyOf(all.subList(0, storedCount));
        operands = List.copyOf(ordered);
        referenceMask = references;
    }

    /** Returns the schema of a kind. That of a tuple or an expression has no fields. */
    public static NodeSchema of(NodeKind kind) {
        NodeSchema known = BY_KIND[kind.ordinal()];
        return known != null ? known : build(kind, kind.ordinal());
    }

    private static synchronized NodeSchema build(NodeKind kind, int index) {
        NodeSchema schema = BY_KIND[index];
        if (schema == null) {
            schema = new NodeSchema(kind);
            BY_KIND[index] = schema;
        }
        return schema;
    }

    /** Returns the stored fields in print order. A field's {@linkplain NodeField#index() index} is its place here. */
    public List<NodeField> fields() {
        return fields;
    }

    /** Returns the stored fields, then the {@linkplain NodeField#isAlias() aliases} that only text has. */
    public List<NodeField> textFields() {
        return textFields;
    }

    /** Returns the fields that are operands of LLVM's node, in LLVM's order, which decides how nodes are numbered. */
    public List<NodeField> operands() {
        return operands;
    }

    /** Returns a bit, by index, for each field that is stored as a reference. */
    public int referenceMask() {
        return referenceMask;
    }

    /** Returns the field or alias with this name, or null. */
    public @Nullable NodeField findField(String name) {
        return byName.get(name);
    }

    /**
     * Brings the fields that a reader has collected to the form in which they are stored: folds aliases into their field,
     * and settles fields that share their bits in LLVM.
     *
     * @param stored the stored form of each of the {@link #textFields()}, by index; changed in place
     * @param given a bit, by index, for each field that the input spelled out
     */
    public void normalize(int[] stored, int given) {
        if (kind == NodeKind.DI_SUBPROGRAM) {
            NodeQuirks.foldSubprogramFlags(stored, given);
        } else if (kind == NodeKind.DI_DERIVED_TYPE) {
            NodeQuirks.settlePointerAuthentication(stored);
        }
    }
}
