package io.llvmkit.ir.debug;

import io.llvmkit.ir.Metadata;
import io.llvmkit.ir.MetadataFactory;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.NodeBuilder;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The types of a {@link DebugInfoBuilder}. Sizes are in bits, and a null type is {@code void}. */
abstract class DebugTypes {
    final ModuleEditor module;
    final MetadataFactory metadata;
    final Set<MetadataNode> enums = new LinkedHashSet<>();

    DebugTypes(ModuleEditor module) {
        this.module = module;
        this.metadata = module.metadata();
    }

    /** Returns a signed integer type. */
    public DiType signedType(String name, long bits) {
        return basicType(name, bits, "DW_ATE_signed");
    }

    /** Returns an unsigned integer type. */
    public DiType unsignedType(String name, long bits) {
        return basicType(name, bits, "DW_ATE_unsigned");
    }

    /** Returns a floating-point type. */
    public DiType floatType(String name, long bits) {
        return basicType(name, bits, "DW_ATE_float");
    }

    /** Returns a type with an encoding such as {@code DW_ATE_boolean} or {@code DW_ATE_signed_char}. */
    public DiType basicType(String name, long bits, String encoding) {
        return new DiType(metadata.node(NodeKind.DI_BASIC_TYPE)
                .set("name", name)
                .set("size", bits)
                .set("encoding", encoding)
                .build());
    }

    /** Returns a pointer type. The module must have a data layout. */
    public DiType pointerType(@Nullable DiType pointee) {
        return new DiType(derived(metadata.node(NodeKind.DI_DERIVED_TYPE), "DW_TAG_pointer_type", pointee)
                .set("size", layout().pointerWidth(0))
                .build());
    }

    /** Returns a type with a qualifier such as {@code DW_TAG_const_type} or {@code DW_TAG_volatile_type}. */
    public DiType qualifiedType(String tag, @Nullable DiType type) {
        if (!tag.matches("DW_TAG_(const|volatile|restrict|atomic|immutable)_type")) {
            throw new LlvmkitException("field-kind", "'" + tag + "' is not a qualifier, as DW_TAG_const_type is");
        }
        return new DiType(
                derived(metadata.node(NodeKind.DI_DERIVED_TYPE), tag, type).build());
    }

    /** Returns another name for a type. */
    public DiType typedef(DiScope scope, String name, int line, @Nullable DiType type) {
        return new DiType(derived(declared(NodeKind.DI_DERIVED_TYPE, scope, name, line), "DW_TAG_typedef", type)
                .build());
    }

    /** Returns an array type, with a length for each dimension from the outermost. */
    public DiType arrayType(DiType element, long length, long... innerLengths) {
        List<MetadataNode> ranges = new ArrayList<>(List.of(range(length)));
        long bits = Math.multiplyExact(element.sizeInBits(), Math.max(length, 0));
        for (long inner : innerLengths) {
            ranges.add(range(inner));
            bits = Math.multiplyExact(bits, Math.max(inner, 0));
        }
        return new DiType(derived(metadata.node(NodeKind.DI_COMPOSITE_TYPE), "DW_TAG_array_type", element)
                .set("size", bits)
                .set("elements", metadata.tuple(ranges))
                .build());
    }

    /** Returns an enumeration over an integer type. Its constants are in the order of their values. */
    public DiType enumType(DiScope scope, String name, int line, DiType base, Map<String, Long> constants) {
        boolean unsigned = Nodes.constant(base.node(), "encoding").contains("unsigned");
        List<MetadataNode> elements = constants.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(each -> metadata.node(NodeKind.DI_ENUMERATOR)
                        .set("name", each.getKey())
                        .set("value", each.getValue())
                        .set("isUnsigned", unsigned)
                        .build())
                .toList();
        MetadataNode type = derived(
                        declared(NodeKind.DI_COMPOSITE_TYPE, scope, name, line), "DW_TAG_enumeration_type", base)
                .set("size", base.sizeInBits())
                .set("elements", metadata.tuple(elements))
                .build();
        enums.add(type);
        return new DiType(type);
    }

    /** Returns the type of a function. */
    public DiType functionType(@Nullable DiType result, DiType... parameters) {
        return functionType(result, List.of(parameters));
    }

    /** Returns the type of a function. */
    public DiType functionType(@Nullable DiType result, List<DiType> parameters) {
        List<@Nullable Metadata> types = new ArrayList<>();
        types.add(result == null ? null : result.node());
        parameters.forEach(parameter -> types.add(parameter.node()));
        return new DiType(metadata.node(NodeKind.DI_SUBROUTINE_TYPE)
                .set("types", metadata.tuple(types))
                .build());
    }

    /** Starts a struct that is laid out as an IR struct is. The module must have a data layout. */
    public CompositeBuilder structType(DiScope scope, String name, int line, StructType struct) {
        if (!struct.isSized() || struct.isScalable()) {
            throw new LlvmkitException("unsized-type", "the type '" + struct + "' has no fixed size");
        }
        DataLayout layout = layout();
        List<Long> offsets = IntStream.range(0, struct.fields().size())
                .mapToObj(field -> 8 * layout.fieldOffset(struct, field))
                .toList();
        return composite("DW_TAG_structure_type", scope, name, line, 8 * layout.allocSize(struct), offsets);
    }

    /** Starts a struct of a size, whose members say where they are. */
    public CompositeBuilder structType(DiScope scope, String name, int line, long bits) {
        return composite("DW_TAG_structure_type", scope, name, line, bits, List.of());
    }

    /** Starts a union of a size. */
    public CompositeBuilder unionType(DiScope scope, String name, int line, long bits) {
        return composite("DW_TAG_union_type", scope, name, line, bits, Collections.nCopies(Integer.MAX_VALUE, 0L));
    }

    /** Returns the file that things in a scope are declared in. */
    abstract DiFile fileOf(DiScope scope);

    /** Starts a node for something with a name and a place. What is directly in a compile unit states no scope. */
    NodeBuilder declared(NodeKind kind, DiScope scope, String name, int line) {
        return metadata.node(kind)
                .set("name", name)
                .set("scope", scope instanceof DiCompileUnit ? null : scope.node())
                .set("file", fileOf(scope).node())
                .set("line", line);
    }

    static NodeBuilder derived(NodeBuilder fields, String tag, @Nullable DiType base) {
        return fields.set("tag", tag).set("baseType", base == null ? null : base.node());
    }

    private CompositeBuilder composite(
            String tag, DiScope scope, String name, int line, long bits, List<Long> offsets) {
        NodeBuilder fields = declared(NodeKind.DI_COMPOSITE_TYPE, scope, name, line)
                .set("tag", tag)
                .set("size", bits);
        return new CompositeBuilder(this, new DiType(fields.distinct().build()), offsets);
    }

    private MetadataNode range(long length) {
        return metadata.node(NodeKind.DI_SUBRANGE).set("count", length).build();
    }

    private DataLayout layout() {
        return module.dataLayout()
                .orElseThrow(() -> new LlvmkitException(
                        "missing-layout",
                        "the size of this type depends on the target; call setTarget on the module first"));
    }
}
