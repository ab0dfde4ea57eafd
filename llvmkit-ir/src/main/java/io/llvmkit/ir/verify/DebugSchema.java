package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.NodeKind.DI_COMPOSITE_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_DERIVED_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_EXPRESSION;
import static io.llvmkit.ir.spec.NodeKind.DI_GLOBAL_VARIABLE;
import static io.llvmkit.ir.spec.NodeKind.DI_GLOBAL_VARIABLE_EXPRESSION;
import static io.llvmkit.ir.spec.NodeKind.DI_IMPORTED_ENTITY;
import static io.llvmkit.ir.spec.NodeKind.DI_LABEL;
import static io.llvmkit.ir.spec.NodeKind.DI_LEXICAL_BLOCK;
import static io.llvmkit.ir.spec.NodeKind.DI_LEXICAL_BLOCK_FILE;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCAL_VARIABLE;
import static io.llvmkit.ir.spec.NodeKind.DI_MACRO;
import static io.llvmkit.ir.spec.NodeKind.DI_MACRO_FILE;
import static io.llvmkit.ir.spec.NodeKind.DI_STRING_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBPROGRAM;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBRANGE_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_TEMPLATE_TYPE_PARAMETER;
import static io.llvmkit.ir.spec.NodeKind.DI_TEMPLATE_VALUE_PARAMETER;
import static io.llvmkit.ir.spec.NodeKind.TUPLE;

import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.spec.NodeKind;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What each single field of one kind of debug node may hold. A set of sorts has a bit for each kind of node, and more. */
final class DebugSchema {
    static final long ANY = -1;
    static final long NULL = 1L << 61;
    static final long CONSTANT = 1L << 62;
    static final long OTHER = 1L << 63;

    private static final NodeKind[] KINDS = NodeKind.values();
    static final long TYPES = sorts(NodeField.of(DI_DERIVED_TYPE, "baseType").targets());
    private static final long COMPUTED =
            CONSTANT | sort(DI_LOCAL_VARIABLE) | sort(DI_GLOBAL_VARIABLE) | sort(DI_EXPRESSION);

    /** Threads that race build equal schemas, whose fields are final. */
    private static final @Nullable DebugSchema[] BY_KIND = new DebugSchema[KINDS.length];

    /** By field, the sorts that it may hold, and those that the elements of its tuple may be. */
    final long[] values;

    final long[] elements;

    /** A bit for each field whose sorts are limited, and for each that must be there. */
    final int limited;

    final int required;
    final @Nullable NodeField tag;
    final @Nullable NodeField size;

    /** The tags that the node may have; empty if any will do. */
    final BitSet tags = new BitSet();

    private DebugSchema(NodeKind kind) {
        values = new long[NodeSchema.of(kind).fields().size()];
        elements = new long[values.length];
        int limitedFields = 0;
        int requiredFields = 0;
        for (NodeField field : NodeSchema.of(kind).fields()) {
            values[field.index()] = valuesOf(field);
            elements[field.index()] = elementsOf(field);
            limitedFields |= values[field.index()] == ANY ? 0 : field.bit();
            requiredFields |= isRequired(field) ? field.bit() : 0;
        }
        limited = limitedFields;
        required = requiredFields;
        tag = NodeSchema.of(kind).findField("tag");
        size = NodeSchema.of(kind).findField("size");
        for (String name : tagsOf(kind)) {
            tags.set(tag(name));
        }
    }

    static DebugSchema of(NodeKind kind) {
        DebugSchema schema = BY_KIND[kind.ordinal()];
        if (schema == null) {
            schema = new DebugSchema(kind);
            BY_KIND[kind.ordinal()] = schema;
        }
        return schema;
    }

    static int tag(String name) {
        return DebugConstants.TAG.number("DW_TAG_" + name);
    }

    static int flag(String name) {
        return DebugConstants.FLAG.number("DIFlag" + name);
    }

    static long sort(NodeKind kind) {
        return 1L << kind.ordinal();
    }

    /** Names a set of sorts, as in "a type or null". */
    static String describe(long sorts) {
        long scopes = sorts(NodeField.of(DI_DERIVED_TYPE, "scope").targets());
        long entries = sorts(NodeField.of(DI_IMPORTED_ENTITY, "entity").targets());
        long group = (sorts & entries) == entries
                ? entries
                : (sorts & scopes) == scopes ? scopes : (sorts & TYPES) == TYPES ? TYPES : 0;
        var text = new StringJoiner(" or ");
        if (group != 0) {
            text.add(group == entries ? "a debug entry" : group == scopes ? "a scope" : "a type");
        }
        for (NodeKind kind : KINDS) {
            if ((sorts & ~group & sort(kind)) != 0) {
                text.add(kind == TUPLE ? "a tuple" : "a !" + kind.keyword());
            }
        }
        if ((sorts & CONSTANT) != 0) {
            text.add("a constant");
        }
        return (sorts & NULL) != 0 ? text.add("null").toString() : text.toString();
    }

    static long sorts(Set<NodeKind> kinds) {
        long sorts = 0;
        for (NodeKind kind : kinds) {
            sorts |= sort(kind);
        }
        return sorts;
    }

    private static long valuesOf(NodeField field) {
        NodeKind kind = field.owner();
        if (field.name().equals("size")) {
            return kind == DI_STRING_TYPE
                    ? ANY
                    : kind == DI_DERIVED_TYPE || kind == DI_COMPOSITE_TYPE ? COMPUTED : CONSTANT;
        }
        // LLVM does not look at the file of a block, nor at where a subrange type is declared.
        boolean isUnchecked = field.name().equals("file")
                ? kind == DI_SUBRANGE_TYPE || kind == DI_LEXICAL_BLOCK || kind == DI_LEXICAL_BLOCK_FILE
                : kind == DI_SUBRANGE_TYPE && field.name().equals("scope");
        if (field.targets().isEmpty() || isUnchecked) {
            return ANY;
        }
        boolean takesNumber = field.valueKind() == NodeField.ValueKind.SIGNED_OR_METADATA
                || field.valueKind() == NodeField.ValueKind.SIGNED_AS_METADATA;
        return sorts(field.targets()) | (takesNumber ? CONSTANT : 0);
    }

    private static long elementsOf(NodeField field) {
        return switch (field.name()) {
            case "types" -> TYPES | NULL;
            case "thrownTypes" -> TYPES;
            case "elements" -> ANY & ~NULL;
            case "templateParams" -> sort(DI_TEMPLATE_TYPE_PARAMETER) | sort(DI_TEMPLATE_VALUE_PARAMETER);
            case "enums" -> sort(DI_COMPOSITE_TYPE);
            case "retainedTypes" -> TYPES | sort(DI_SUBPROGRAM);
            case "globals" -> sort(DI_GLOBAL_VARIABLE_EXPRESSION);
            case "imports" -> sort(DI_IMPORTED_ENTITY);
            case "macros", "nodes" -> sort(DI_MACRO) | sort(DI_MACRO_FILE);
            case "retainedNodes" -> sort(DI_LOCAL_VARIABLE) | sort(DI_LABEL) | sort(DI_IMPORTED_ENTITY);
            default -> ANY;
        };
    }

    private static boolean isRequired(NodeField field) {
        return switch (field.owner()) {
            case DI_MODULE, DI_MACRO -> field.name().equals("name");
            case DI_GLOBAL_VARIABLE_EXPRESSION -> field.name().equals("var");
            case DI_GENERIC_SUBRANGE ->
                field.name().equals("lowerBound") || field.name().equals("stride");
            default -> field.valueKind() == NodeField.ValueKind.METADATA && !field.allowsNull();
        };
    }

    private static List<String> tagsOf(NodeKind kind) {
        return switch (kind) {
            case DI_BASIC_TYPE -> List.of("base_type", "unspecified_type", "string_type");
            case DI_FIXED_POINT_TYPE -> List.of("base_type");
            case DI_STRING_TYPE -> List.of("string_type");
            case DI_DERIVED_TYPE ->
                List.of(
                        "typedef",
                        "pointer_type",
                        "ptr_to_member_type",
                        "reference_type",
                        "rvalue_reference_type",
                        "const_type",
                        "immutable_type",
                        "volatile_type",
                        "restrict_type",
                        "atomic_type",
                        "LLVM_ptrauth_type",
                        "member",
                        "variable",
                        "inheritance",
                        "friend",
                        "set_type",
                        "template_alias");
            case DI_COMPOSITE_TYPE ->
                List.of(
                        "array_type",
                        "structure_type",
                        "union_type",
                        "enumeration_type",
                        "class_type",
                        "variant_part",
                        "variant",
                        "namelist");
            case DI_TEMPLATE_VALUE_PARAMETER ->
                List.of("template_value_parameter", "GNU_template_template_param", "GNU_template_parameter_pack");
            case DI_IMPORTED_ENTITY -> List.of("imported_module", "imported_declaration");
            default -> List.of();
        };
    }
}
