package io.llvmkit.bitcode.format;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.spec.NodeKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the fields of one kind of debug node lie in its record. The first field of a record is its <em>header</em>: the
 * lowest bit says {@code distinct}, and others give the version or hold a boolean. Producers add fields at the end, so
 * one that is missing has its default.
 */
public final class NodeRecord {
    /** How a field of a node is held in a record. */
    public enum Form {
        /** The id of metadata plus one, or 0 for null. */
        REFERENCE,
        /** As {@link #REFERENCE}, to a string. */
        STRING,
        /** The id of metadata. */
        REQUIRED_REFERENCE,
        /** As {@link #REFERENCE} if the header has {@link NodeRecord#sizeBit()}, and before LLVM 21 a number. */
        SIZE,
        NUMBER,
        /** A number plus one, or 0 for none. */
        OPTIONAL_NUMBER,
        /** A number that is stored as a constant. If 0 is a value, then all ones are none. */
        WIDE_NUMBER,
        /** A language, or with the top bit set the name of one, which the node keeps in its next field. */
        LANGUAGE,
        /** The five fields of pointer authentication, packed. */
        AUTHENTICATION,
        /** The width of an integer, whose words come later. */
        WIDTH,
        /** The words of an integer, up to the end of the record. */
        WORDS,
        /** The number of words and the width of an integer, then its words. */
        COUNTED_WORDS,
        /** References, up to the end of the record. */
        LIST,
        /** Always 0. */
        RETIRED
    }

    /** One place in a record. The field of a {@link Form#RETIRED} place means nothing. */
    public record Place(NodeField field, Form form) {}

    /** The bit of the header that holds {@link #headerField()}. */
    public static final int HEADER_FIELD_BIT = 2;

    /** The bit of a {@link Form#LANGUAGE} that says that it is the name of one. */
    public static final long LANGUAGE_NAME_BIT = Long.MIN_VALUE;

    private static final NodeKind[] KINDS = NodeKind.values();
    private static final Numbering<NodeKind> CODES = new Numbering<>("metadata record", KINDS)
            .from(7, NodeKind.DI_LOCATION)
            .from(12, NodeKind.GENERIC_DI_NODE, NodeKind.DI_SUBRANGE, NodeKind.DI_ENUMERATOR, NodeKind.DI_BASIC_TYPE)
            .from(16, NodeKind.DI_FILE, NodeKind.DI_DERIVED_TYPE, NodeKind.DI_COMPOSITE_TYPE)
            .from(19, NodeKind.DI_SUBROUTINE_TYPE, NodeKind.DI_COMPILE_UNIT, NodeKind.DI_SUBPROGRAM)
            .from(22, NodeKind.DI_LEXICAL_BLOCK, NodeKind.DI_LEXICAL_BLOCK_FILE, NodeKind.DI_NAMESPACE)
            .from(25, NodeKind.DI_TEMPLATE_TYPE_PARAMETER, NodeKind.DI_TEMPLATE_VALUE_PARAMETER)
            .from(27, NodeKind.DI_GLOBAL_VARIABLE, NodeKind.DI_LOCAL_VARIABLE)
            .from(30, NodeKind.DI_OBJC_PROPERTY, NodeKind.DI_IMPORTED_ENTITY, NodeKind.DI_MODULE)
            .from(33, NodeKind.DI_MACRO, NodeKind.DI_MACRO_FILE)
            .from(37, NodeKind.DI_GLOBAL_VARIABLE_EXPRESSION)
            .from(40, NodeKind.DI_LABEL, NodeKind.DI_STRING_TYPE)
            .from(44, NodeKind.DI_COMMON_BLOCK, NodeKind.DI_GENERIC_SUBRANGE)
            .from(47, NodeKind.DI_ASSIGN_ID, NodeKind.DI_SUBRANGE_TYPE, NodeKind.DI_FIXED_POINT_TYPE);

    /** Filled on demand. A race is harmless, since the fields of an entry are final. */
    private static final @Nullable NodeRecord[] RECORDS = new NodeRecord[KINDS.length];

    private final NodeKind kind;
    private final int version;
    private final int sizeBit;
    private final @Nullable NodeField headerField;
    private final Place[] places;
    private final int leastSize;

    /**
     * @param places the names of the fields in order, each perhaps with a colon and its form. Those after a {@code |}
     *     may be missing; one after a {@code ^} lies in the header
     */
    private NodeRecord(NodeKind kind, int version, int sizeBit, String places) {
        List<Place> parsed = new ArrayList<>();
        NodeField inHeader = null;
        int least = -1;
        for (String word : places.split(" ", -1)) {
            int colon = word.indexOf(':');
            if (word.equals("|")) {
                least = parsed.size();
            } else if (word.startsWith("^")) {
                inHeader = NodeField.of(kind, word.substring(1));
            } else if (word.equals("-")) {
                parsed.add(new Place(NodeSchema.of(kind).fields().get(0), Form.RETIRED));
            } else if (colon >= 0) {
                parsed.add(new Place(
                        NodeField.of(kind, word.substring(0, colon)), Form.valueOf(word.substring(colon + 1))));
            } else {
                parsed.add(new Place(NodeField.of(kind, word), usualForm(NodeField.of(kind, word))));
            }
        }
        this.kind = kind;
        this.version = version;
        this.sizeBit = sizeBit;
        this.headerField = inHeader;
        this.places = parsed.toArray(new Place[0]);
        this.leastSize = 1 + (least < 0 ? parsed.size() : least);
    }

    /** Returns the record of a kind that {@linkplain NodeKind#hasFields has fields}. */
    public static NodeRecord of(NodeKind kind) {
        NodeRecord record = RECORDS[kind.ordinal()];
        if (record == null) {
            record = define(kind);
            RECORDS[kind.ordinal()] = record;
        }
        return record;
    }

    /** Returns the record with this code, and refuses a code that has none. */
    public static NodeRecord withCode(int code) {
        return of(CODES.decode(code));
    }

    public NodeKind kind() {
        return kind;
    }

    public static int codeOf(NodeKind kind) {
        return CODES.encode(kind);
    }

    /** Returns the header that LLVM 22 writes for a node that is not distinct, without its {@link #headerField()}. */
    public int header() {
        return version | sizeBit;
    }

    /** Returns the bit of the header that says that sizes are metadata, or 0. */
    public int sizeBit() {
        return sizeBit;
    }

    public @Nullable NodeField headerField() {
        return headerField;
    }

    public int placeCount() {
        return places.length;
    }

    public Place place(int index) {
        return places[index];
    }

    /** Refuses a record that is too short, or has a version that LLVM 11 to 22 do not write. */
    public void check(long header, int size) {
        if ((header & ~(1 | sizeBit | (headerField == null ? 0 : HEADER_FIELD_BIT))) != version) {
            throw Faults.unknown("for '!" + kind.keyword() + "', version", header >>> 1);
        }
        if (size < leastSize) {
            throw Faults.corrupt("'!" + kind.keyword() + "' needs " + leastSize + " fields, but has " + size);
        }
    }

    /** Returns the field of an {@link Form#AUTHENTICATION} place, from the five stored ones that start at {@code key}. */
    public static int packAuthentication(int[] stored, int key) {
        return stored[key]
                | stored[key + 1] << 4
                | stored[key + 2] << 5
                | stored[key + 3] << 21
                | stored[key + 4] << 22;
    }

    private static Form usualForm(NodeField field) {
        return switch (field.valueKind()) {
            case METADATA, SIGNED_OR_METADATA, SIGNED_AS_METADATA, SIGNED_AS_EXPRESSION -> Form.REFERENCE;
            case STRING -> Form.STRING;
            case LIST -> Form.LIST;
            case UNSIGNED_OR_METADATA -> Form.SIZE;
            case WIDE_UNSIGNED -> Form.WIDE_NUMBER;
            case BIG_INTEGER -> Form.COUNTED_WORDS;
            case UNSIGNED, SIGNED, BOOLEAN, ENUM, FLAGS -> Form.NUMBER;
        };
    }

    private static NodeRecord define(NodeKind kind) {
        int version = switch (kind) {
            case DI_COMPOSITE_TYPE, DI_SUBROUTINE_TYPE, DI_LOCAL_VARIABLE -> 2;
            case DI_SUBRANGE, DI_ENUMERATOR, DI_GLOBAL_VARIABLE -> 4;
            case DI_SUBPROGRAM -> 6;
            default -> 0;
        };
        // The lowest bit that the version leaves free.
        int sizeBit = NodeSchema.of(kind).findField("size") == null ? 0 : version + 2;
        return new NodeRecord(kind, version, sizeBit, placesOf(kind));
    }

    private static String placesOf(NodeKind kind) {
        return switch (kind) {
            case TUPLE, DI_EXPRESSION, DI_ASSIGN_ID -> "|";
            case DI_LOCATION -> "line column scope:REQUIRED_REFERENCE inlinedAt | isImplicitCode atomGroup atomRank";
            case DI_GLOBAL_VARIABLE_EXPRESSION -> "var expr";
            case GENERIC_DI_NODE -> "tag - header | operands";
            case DI_SUBRANGE, DI_GENERIC_SUBRANGE -> "count lowerBound upperBound stride";
            case DI_ENUMERATOR -> "^isUnsigned value:WIDTH name value:WORDS";
            case DI_BASIC_TYPE -> "tag name size align encoding | flags num_extra_inhabitants dataSize";
            case DI_FIXED_POINT_TYPE -> "tag name size align encoding flags kind factor numerator denominator";
            case DI_STRING_TYPE ->
                "tag name stringLength stringLengthExpression stringLocationExpression size align | encoding";
            case DI_DERIVED_TYPE ->
                "tag name file line scope baseType size align offset flags extraData"
                        + " | dwarfAddressSpace:OPTIONAL_NUMBER annotations ptrAuthKey:AUTHENTICATION";
            case DI_SUBRANGE_TYPE -> "name file line scope size align flags baseType lowerBound upperBound stride bias";
            case DI_COMPOSITE_TYPE ->
                "tag name file line scope baseType size align offset flags elements runtimeLang vtableHolder"
                        + " templateParams identifier | discriminator dataLocation associated allocated rank"
                        + " annotations num_extra_inhabitants specification enumKind bitStride";
            case DI_SUBROUTINE_TYPE -> "flags types | cc";
            case DI_FILE -> "filename directory | checksumkind checksum source";
            case DI_COMPILE_UNIT ->
                "language:LANGUAGE file producer isOptimized flags runtimeVersion splitDebugFilename emissionKind enums"
                        + " retainedTypes - globals imports | dwoId macros splitDebugInlining debugInfoForProfiling"
                        + " nameTableKind rangesBaseAddress sysroot sdk sourceLanguageVersion";
            case DI_SUBPROGRAM ->
                "scope name linkageName file line type scopeLine containingType spFlags virtualIndex flags unit"
                        + " templateParams declaration retainedNodes thisAdjustment thrownTypes"
                        + " | annotations targetFuncName keyInstructions";
            case DI_LEXICAL_BLOCK -> "scope file line column";
            case DI_LEXICAL_BLOCK_FILE -> "scope file discriminator";
            case DI_NAMESPACE -> "^exportSymbols scope name";
            case DI_COMMON_BLOCK -> "scope declaration name file line";
            case DI_MODULE -> "file scope name configMacros includePath apinotes line | isDecl";
            case DI_TEMPLATE_TYPE_PARAMETER -> "name type | defaulted";
            case DI_TEMPLATE_VALUE_PARAMETER -> "tag name type defaulted value";
            case DI_GLOBAL_VARIABLE ->
                "scope name linkageName file line type isLocal isDefinition declaration templateParams align"
                        + " | annotations";
            case DI_LOCAL_VARIABLE -> "scope name file line type arg flags align | annotations";
            case DI_LABEL -> "^isArtificial scope name file line | column coroSuspendIdx";
            case DI_OBJC_PROPERTY -> "name file line setter getter attributes type";
            case DI_IMPORTED_ENTITY -> "tag scope entity line name | file elements";
            case DI_MACRO -> "type line name value";
            case DI_MACRO_FILE -> "type line file nodes";
        };
    }
}
