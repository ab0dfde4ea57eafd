package io.llvmkit.ir.spec;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of metadata node. A {@link #TUPLE} is a list of references and a {@link #DI_EXPRESSION} a list of numbers.
 * Every other kind is a record of at most {@link #MAX_FIELDS} {@linkplain NodeField fields}, whose table drives parsing,
 * printing, uniquing, cloning and the checks of single fields.
 */
public enum NodeKind implements Keyworded {
    TUPLE(""),
    DI_EXPRESSION("DIExpression"),
    DI_LOCATION("DILocation"),
    DI_GLOBAL_VARIABLE_EXPRESSION("DIGlobalVariableExpression"),
    GENERIC_DI_NODE("GenericDINode"),
    DI_SUBRANGE("DISubrange"),
    DI_GENERIC_SUBRANGE("DIGenericSubrange"),
    DI_ENUMERATOR("DIEnumerator"),
    DI_BASIC_TYPE("DIBasicType"),
    DI_FIXED_POINT_TYPE("DIFixedPointType"),
    DI_STRING_TYPE("DIStringType"),
    DI_DERIVED_TYPE("DIDerivedType"),
    DI_SUBRANGE_TYPE("DISubrangeType"),
    DI_COMPOSITE_TYPE("DICompositeType"),
    DI_SUBROUTINE_TYPE("DISubroutineType"),
    DI_FILE("DIFile"),
    DI_COMPILE_UNIT("DICompileUnit"),
    DI_SUBPROGRAM("DISubprogram"),
    DI_LEXICAL_BLOCK("DILexicalBlock"),
    DI_LEXICAL_BLOCK_FILE("DILexicalBlockFile"),
    DI_NAMESPACE("DINamespace"),
    DI_COMMON_BLOCK("DICommonBlock"),
    DI_MODULE("DIModule"),
    DI_TEMPLATE_TYPE_PARAMETER("DITemplateTypeParameter"),
    DI_TEMPLATE_VALUE_PARAMETER("DITemplateValueParameter"),
    DI_GLOBAL_VARIABLE("DIGlobalVariable"),
    DI_LOCAL_VARIABLE("DILocalVariable"),
    DI_LABEL("DILabel"),
    DI_OBJC_PROPERTY("DIObjCProperty"),
    DI_IMPORTED_ENTITY("DIImportedEntity"),
    DI_ASSIGN_ID("DIAssignID"),
    DI_MACRO("DIMacro"),
    DI_MACRO_FILE("DIMacroFile");

    /** No kind has more fields than this, so a set of fields fits in an int. */
    public static final int MAX_FIELDS = 32;

    private final String keyword;

    @SuppressWarnings("ImmutableEnumChecker") // A cache of an immutable table.
    private volatile @Nullable Table table;

    NodeKind(String keyword) {
        this.keyword = keyword;
    }

    /** Returns the kind that is written {@code !keyword(...)}, or null. */
    public static @Nullable NodeKind ofKeyword(String keyword) {
        return keyword.isEmpty() ? null : Keywords.find(values(), keyword);
    }

    @Override
    public String keyword() {
        return keyword;
    }

    /** Returns the stored fields in print order. A field's {@linkplain NodeField#index() index} is its place here. */
    public List<NodeField> fields() {
        return table().fields;
    }

    /** Returns the stored fields, then the {@linkplain NodeField#isAlias() aliases} that only text has. */
    public List<NodeField> textFields() {
        return table().textFields;
    }

    /** Returns the fields that are operands of LLVM's node, in LLVM's order, which decides how nodes are numbered. */
    public List<NodeField> operands() {
        return table().operands;
    }

    /** Returns a bit, by index, for each field that is stored as a reference. */
    public int referenceMask() {
        return table().referenceMask;
    }

    /**
     * Returns the field or alias with this name. Keep it in a constant where speed matters.
     *
     * @throws IllegalArgumentException if this kind has no such field
     */
    public NodeField field(String name) {
        NodeField field = findField(name);
        if (field == null) {
            throw new IllegalArgumentException("!" + keyword + " has no field '" + name + "'");
        }
        return field;
    }

    /** Returns the field or alias with this name, or null. */
    public @Nullable NodeField findField(String name) {
        return table().byName.get(name);
    }

    /** Returns whether a node is a record of fields, not a list. */
    public boolean hasFields() {
        return this != TUPLE && this != DI_EXPRESSION;
    }

    /** Returns whether every node of this kind must be {@code distinct}. */
    public boolean isAlwaysDistinct() {
        return this == DI_COMPILE_UNIT || this == DI_ASSIGN_ID;
    }

    /** Returns whether a node describes a type of the source language. */
    public boolean isType() {
        return isBetween(DI_BASIC_TYPE, DI_SUBROUTINE_TYPE);
    }

    /** Returns whether a node can be the scope of another. Types can. */
    public boolean isScope() {
        return isBetween(DI_BASIC_TYPE, DI_MODULE);
    }

    /** Returns whether a node is a subprogram or a block in one. */
    public boolean isLocalScope() {
        return isBetween(DI_SUBPROGRAM, DI_LEXICAL_BLOCK_FILE);
    }

    /** Returns whether a node stands for an entry with a DWARF tag. */
    public boolean isDebugEntry() {
        return isBetween(GENERIC_DI_NODE, DI_IMPORTED_ENTITY);
    }

    private boolean isBetween(NodeKind first, NodeKind last) {
        return compareTo(first) >= 0 && compareTo(last) <= 0;
    }

    /**
     * Brings the fields that a reader has collected to the form in which they are stored: folds aliases into their field,
     * and settles fields that share their bits in LLVM.
     *
     * @param stored the stored form of each of the {@link #textFields()}, by index; changed in place
     * @param given a bit, by index, for each field that the input spelled out
     */
    public void normalize(int[] stored, int given) {
        if (this == DI_SUBPROGRAM) {
            NodeQuirks.foldSubprogramFlags(stored, given);
        } else if (this == DI_DERIVED_TYPE) {
            NodeQuirks.settlePointerAuthentication(stored);
        }
    }

    private Table table() {
        Table built = table;
        return built != null ? built : buildTable();
    }

    private synchronized Table buildTable() {
        Table built = table;
        if (built == null) {
            built = new Table(this);
            table = built;
        }
        return built;
    }

    private static final class Table {
        final Map<String, NodeField> byName = new HashMap<>();
        final List<NodeField> textFields;
        final List<NodeField> fields;
        final List<NodeField> operands;
        final int referenceMask;

        Table(NodeKind kind) {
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
            ordered.sort(Comparator.comparingInt(NodeField::operand));
            textFields = List.copyOf(all);
            fields = List.copyOf(all.subList(0, storedCount));
            operands = List.copyOf(ordered);
            referenceMask = references;
        }
    }
}
