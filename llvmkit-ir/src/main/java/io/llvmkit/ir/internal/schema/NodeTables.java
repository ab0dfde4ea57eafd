package io.llvmkit.ir.internal.schema;

import static io.llvmkit.ir.internal.schema.NodeField.ValueKind.SIGNED_AS_EXPRESSION;
import static io.llvmkit.ir.internal.schema.NodeField.ValueKind.SIGNED_AS_METADATA;
import static io.llvmkit.ir.internal.schema.NodeField.ValueKind.SIGNED_OR_METADATA;
import static io.llvmkit.ir.spec.NodeKind.DI_COMPILE_UNIT;
import static io.llvmkit.ir.spec.NodeKind.DI_DERIVED_TYPE;
import static io.llvmkit.ir.spec.NodeKind.DI_EXPRESSION;
import static io.llvmkit.ir.spec.NodeKind.DI_FILE;
import static io.llvmkit.ir.spec.NodeKind.DI_GLOBAL_VARIABLE;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCAL_VARIABLE;
import static io.llvmkit.ir.spec.NodeKind.DI_LOCATION;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBPROGRAM;
import static io.llvmkit.ir.spec.NodeKind.DI_SUBROUTINE_TYPE;
import static io.llvmkit.ir.spec.NodeKind.TUPLE;

import io.llvmkit.ir.internal.schema.NodeField.PrintRule;
import io.llvmkit.ir.internal.schema.NodeField.Row;
import io.llvmkit.ir.internal.schema.NodeField.ValueKind;
import io.llvmkit.ir.spec.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The fields of each kind of debug node, in print order. The number beside a reference is its operand position. */
final class NodeTables {
    private static final int NONE = -1;
    private static final int STRING_TYPE_TAG = 0x12;
    private static final int BASE_TYPE_TAG = 0x24;
    private static final int TEMPLATE_VALUE_TAG = 0x30;
    private static final int START_FILE = 3;

    private static final NodeKind[] TYPES = kinds(NodeKind::isType);
    private static final NodeKind[] SCOPES = kinds(NodeKind::isScope);
    private static final NodeKind[] LOCAL_SCOPES = kinds(NodeKind::isLocalScope);

    private NodeTables() {}

    static List<Row> rows(NodeKind kind) {
        return switch (kind) {
            case TUPLE, DI_EXPRESSION, DI_ASSIGN_ID -> List.of();
            case DI_LOCATION ->
                List.of(
                        line().always(),
                        column(),
                        scope(0, LOCAL_SCOPES).required().notNull(),
                        node("inlinedAt", 1, DI_LOCATION),
                        bool("isImplicitCode"),
                        wide("atomGroup").keptBits(61),
                        unsigned("atomRank", 0xff).keptBits(3));
            case DI_GLOBAL_VARIABLE_EXPRESSION ->
                List.of(
                        node("var", 0, DI_GLOBAL_VARIABLE).required(),
                        node("expr", 1, DI_EXPRESSION).required());
            case GENERIC_DI_NODE -> List.of(tag(), string("header", 0), new Row("operands", ValueKind.LIST, 1));
            case DI_SUBRANGE ->
                List.of(
                        bound("count", 0, SIGNED_OR_METADATA)
                                .between(-1, Long.MAX_VALUE)
                                .notNull(),
                        bound("lowerBound", 1, SIGNED_OR_METADATA),
                        bound("upperBound", 2, SIGNED_OR_METADATA),
                        bound("stride", 3, SIGNED_OR_METADATA));
            case DI_GENERIC_SUBRANGE ->
                List.of(
                        bound("count", 0, SIGNED_AS_EXPRESSION),
                        bound("lowerBound", 1, SIGNED_AS_EXPRESSION),
                        bound("upperBound", 2, SIGNED_AS_EXPRESSION),
                        bound("stride", 3, SIGNED_AS_EXPRESSION));
            case DI_ENUMERATOR ->
                List.of(name(0).required().always(), big("value").required().always(), bool("isUnsigned"));
            case DI_BASIC_TYPE ->
                List.of(
                        tag(BASE_TYPE_TAG),
                        name(2),
                        size(),
                        align(),
                        unsigned("dataSize"),
                        encoding(),
                        unsigned("num_extra_inhabitants"),
                        flags());
            case DI_FIXED_POINT_TYPE ->
                List.of(
                        tag(BASE_TYPE_TAG),
                        name(2),
                        size(),
                        align(),
                        encoding(),
                        flags(),
                        named("kind", DebugConstants.FIXED_POINT_KIND).always(),
                        signed("factor", Long.MIN_VALUE, Long.MAX_VALUE).printed(PrintRule.UNLESS_RATIONAL),
                        big("numerator").printed(PrintRule.IF_RATIONAL),
                        big("denominator").printed(PrintRule.IF_RATIONAL));
            case DI_STRING_TYPE ->
                List.of(
                        tag(STRING_TYPE_TAG),
                        name(2),
                        node("stringLength", 5),
                        node("stringLengthExpression", 6),
                        node("stringLocationExpression", 7),
                        size(),
                        align(),
                        encoding());
            case DI_DERIVED_TYPE ->
                List.of(
                        tag(),
                        name(2),
                        node("scope", 1, SCOPES),
                        file(0),
                        line(),
                        node("baseType", 5, TYPES).required().always(),
                        size(),
                        align(),
                        offset(),
                        flags(),
                        node("extraData", 6),
                        unsigned("dwarfAddressSpace").byDefault(NONE),
                        node("annotations", 7),
                        unsigned("ptrAuthKey", 7),
                        bool("ptrAuthIsAddressDiscriminated").printed(PrintRule.IF_AUTHENTICATED),
                        unsigned("ptrAuthExtraDiscriminator", 0xffff),
                        bool("ptrAuthIsaPointer").printed(PrintRule.IF_AUTHENTICATED),
                        bool("ptrAuthAuthenticatesNullValues").printed(PrintRule.IF_AUTHENTICATED));
            case DI_SUBRANGE_TYPE ->
                List.of(
                        name(2),
                        node("scope", 1, SCOPES),
                        file(0),
                        line(),
                        size(),
                        align(),
                        flags(),
                        node("baseType", 5, TYPES).always(),
                        bound("lowerBound", 6, SIGNED_AS_METADATA).to(DI_DERIVED_TYPE),
                        bound("upperBound", 7, SIGNED_AS_METADATA).to(DI_DERIVED_TYPE),
                        bound("stride", 8, SIGNED_AS_METADATA),
                        bound("bias", 9, SIGNED_AS_METADATA));
            case DI_COMPOSITE_TYPE ->
                List.of(
                        tag(),
                        name(2),
                        node("scope", 1, SCOPES),
                        file(0),
                        line(),
                        node("baseType", 5, TYPES),
                        size(),
                        align(),
                        offset(),
                        unsigned("num_extra_inhabitants"),
                        flags(),
                        node("elements", 6, TUPLE),
                        named("runtimeLang", DebugConstants.LANGUAGE),
                        node("vtableHolder", 7, TYPES),
                        node("templateParams", 8, TUPLE),
                        string("identifier", 9),
                        node("discriminator", 10, DI_DERIVED_TYPE),
                        node("dataLocation", 11),
                        node("associated", 12),
                        node("allocated", 13),
                        new Row("rank", SIGNED_OR_METADATA, 14).between(Long.MIN_VALUE, Long.MAX_VALUE),
                        node("annotations", 15),
                        node("specification", 16),
                        named("enumKind", DebugConstants.ENUM_KIND).byDefault(NONE),
                        node("bitStride", 17));
            case DI_SUBROUTINE_TYPE ->
                List.of(
                        flags(),
                        named("cc", DebugConstants.CONVENTION),
                        node("types", 5, TUPLE).required().always());
            case DI_FILE ->
                List.of(
                        string("filename", 0).required().always(),
                        string("directory", 1).required().always(),
                        named("checksumkind", DebugConstants.CHECKSUM_KIND),
                        string("checksum", 2).printed(PrintRule.WITH_CHECKSUM_KIND),
                        string("source", 3).keepsZero());
            case DI_COMPILE_UNIT ->
                List.of(
                        named("language", DebugConstants.LANGUAGE).byDefault(NONE),
                        named("sourceLanguageName", DebugConstants.LANGUAGE_NAME)
                                .keptBits(16)
                                .byDefault(NONE),
                        unsigned("sourceLanguageVersion"),
                        file(0).required().notNull().always(),
                        string("producer", 1),
                        bool("isOptimized").always(),
                        string("flags", 2),
                        unsigned("runtimeVersion").always(),
                        string("splitDebugFilename", 3),
                        named("emissionKind", DebugConstants.EMISSION_KIND).always(),
                        node("enums", 4, TUPLE),
                        node("retainedTypes", 5, TUPLE),
                        node("globals", 6, TUPLE),
                        node("imports", 7, TUPLE),
                        node("macros", 8, TUPLE),
                        wide("dwoId"),
                        bool("splitDebugInlining").byDefault(1),
                        bool("debugInfoForProfiling"),
                        named("nameTableKind", DebugConstants.NAME_TABLE_KIND),
                        bool("rangesBaseAddress"),
                        string("sysroot", 9),
                        string("sdk", 10));
            case DI_SUBPROGRAM ->
                List.of(
                        name(2),
                        string("linkageName", 3),
                        scope(1, SCOPES),
                        file(0),
                        line(),
                        node("type", 4, DI_SUBROUTINE_TYPE),
                        unsigned("scopeLine"),
                        node("containingType", 8, TYPES),
                        unsigned("virtualIndex").printed(PrintRule.IF_VIRTUAL),
                        signed("thisAdjustment", Integer.MIN_VALUE, Integer.MAX_VALUE),
                        flags(),
                        named("spFlags", DebugConstants.SUBPROGRAM_FLAG).always(),
                        node("unit", 5, DI_COMPILE_UNIT),
                        node("templateParams", 9, TUPLE),
                        node("declaration", 6, DI_SUBPROGRAM),
                        node("retainedNodes", 7, TUPLE),
                        node("thrownTypes", 10, TUPLE),
                        node("annotations", 11),
                        string("targetFuncName", 12),
                        bool("keyInstructions"),
                        bool("isLocal").alias(),
                        bool("isDefinition").byDefault(1).alias(),
                        bool("isOptimized").alias(),
                        named("virtuality", DebugConstants.VIRTUALITY).alias());
            case DI_LEXICAL_BLOCK -> List.of(scope(1, LOCAL_SCOPES).required().notNull(), file(0), line(), column());
            case DI_LEXICAL_BLOCK_FILE ->
                List.of(
                        scope(1, LOCAL_SCOPES).required().notNull(),
                        file(0),
                        unsigned("discriminator").required().always());
            case DI_NAMESPACE -> List.of(name(2), scope(1, SCOPES).required(), bool("exportSymbols"));
            case DI_COMMON_BLOCK ->
                List.of(
                        scope(0, SCOPES).required(),
                        node("declaration", 1, DI_GLOBAL_VARIABLE).always(),
                        name(2),
                        node("file", 3),
                        line());
            case DI_MODULE ->
                List.of(
                        scope(1).required(),
                        name(2).required(),
                        string("configMacros", 3),
                        string("includePath", 4),
                        string("apinotes", 5),
                        node("file", 0),
                        line(),
                        bool("isDecl"));
            case DI_TEMPLATE_TYPE_PARAMETER ->
                List.of(name(0), node("type", 1, TYPES).required().always(), bool("defaulted"));
            case DI_TEMPLATE_VALUE_PARAMETER ->
                List.of(
                        tag(TEMPLATE_VALUE_TAG),
                        name(0),
                        node("type", 1, TYPES),
                        bool("defaulted"),
                        node("value", 2).required().always());
            case DI_GLOBAL_VARIABLE ->
                List.of(
                        name(1).notNull(),
                        string("linkageName", 5),
                        scope(0, SCOPES),
                        file(2),
                        line(),
                        node("type", 3, TYPES),
                        bool("isLocal").always(),
                        bool("isDefinition").byDefault(1).always(),
                        node("declaration", 6, DI_DERIVED_TYPE),
                        node("templateParams", 7),
                        align(),
                        node("annotations", 8));
            case DI_LOCAL_VARIABLE ->
                List.of(
                        name(1),
                        unsigned("arg", 0xffff),
                        scope(0, LOCAL_SCOPES).required().notNull(),
                        file(2),
                        line(),
                        node("type", 3, TYPES),
                        flags(),
                        align(),
                        node("annotations", 4));
            case DI_LABEL ->
                List.of(
                        scope(0, LOCAL_SCOPES).required().notNull(),
                        name(1).required(),
                        file(2).required(),
                        line().required(),
                        column(),
                        bool("isArtificial"),
                        wide("coroSuspendIdx").keptBits(32).keepsZero());
            case DI_OBJC_PROPERTY ->
                List.of(
                        name(0),
                        file(1),
                        line(),
                        string("setter", 3),
                        string("getter", 2),
                        unsigned("attributes"),
                        node("type", 4, TYPES));
            case DI_IMPORTED_ENTITY ->
                List.of(
                        tag(),
                        name(2),
                        scope(0, SCOPES).required(),
                        node("entity", 1, kinds(NodeKind::isDebugEntry)),
                        node("file", 3),
                        line(),
                        node("elements", 4));
            case DI_MACRO ->
                List.of(
                        named("type", DebugConstants.MACINFO).required().always(),
                        line(),
                        name(0).required(),
                        string("value", 1));
            case DI_MACRO_FILE ->
                List.of(
                        named("type", DebugConstants.MACINFO)
                                .byDefault(START_FILE)
                                .printed(PrintRule.NEVER),
                        line(),
                        file(0).required().always(),
                        node("nodes", 1, TUPLE));
        };
    }

    private static Row node(String name, int operand, NodeKind... targets) {
        return new Row(name, ValueKind.METADATA, operand).to(targets);
    }

    private static Row scope(int operand, NodeKind... targets) {
        return node("scope", operand, targets).always();
    }

    private static Row file(int operand) {
        return node("file", operand, DI_FILE);
    }

    private static Row string(String name, int operand) {
        return new Row(name, ValueKind.STRING, operand);
    }

    private static Row name(int operand) {
        return string("name", operand);
    }

    private static Row bound(String name, int operand, ValueKind kind) {
        return new Row(name, kind, operand)
                .between(Long.MIN_VALUE, Long.MAX_VALUE)
                .to(DI_LOCAL_VARIABLE, DI_GLOBAL_VARIABLE, DI_EXPRESSION);
    }

    private static Row size() {
        return new Row("size", ValueKind.UNSIGNED_OR_METADATA, 3);
    }

    private static Row offset() {
        return new Row("offset", ValueKind.UNSIGNED_OR_METADATA, 4);
    }

    private static Row wide(String name) {
        return new Row(name, ValueKind.WIDE_UNSIGNED, NONE);
    }

    private static Row big(String name) {
        return new Row(name, ValueKind.BIG_INTEGER, NONE);
    }

    private static Row unsigned(String name, long limit) {
        return new Row(name, ValueKind.UNSIGNED, NONE).between(0, limit);
    }

    private static Row unsigned(String name) {
        return unsigned(name, 0xffffffffL);
    }

    private static Row signed(String name, long min, long limit) {
        return new Row(name, ValueKind.SIGNED, NONE).between(min, limit);
    }

    private static Row line() {
        return unsigned("line");
    }

    private static Row column() {
        return unsigned("column", 0xffff);
    }

    private static Row align() {
        return unsigned("align");
    }

    private static Row bool(String name) {
        return new Row(name, ValueKind.BOOLEAN, NONE).between(0, 1);
    }

    private static Row named(String name, DebugConstants family) {
        return new Row(name, family.isFlagSet() ? ValueKind.FLAGS : ValueKind.ENUM, NONE).of(family);
    }

    private static Row tag() {
        return named("tag", DebugConstants.TAG).required().always();
    }

    private static Row tag(int usual) {
        return named("tag", DebugConstants.TAG).byDefault(usual);
    }

    private static Row encoding() {
        return named("encoding", DebugConstants.ENCODING);
    }

    private static Row flags() {
        return named("flags", DebugConstants.FLAG);
    }

    private static NodeKind[] kinds(Predicate<NodeKind> test) {
        List<NodeKind> kinds = new ArrayList<>(List.of(NodeKind.values()));
        kinds.removeIf(test.negate());
        return kinds.toArray(new NodeKind[0]);
    }
}
