package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.NodeRecord;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Arrays;

/** Turns the record of a node into the node, or into a hole of {@link PendingNodes}. */
final class NodeReader {
    private static final NodeField SUBPROGRAM_FLAGS = NodeField.of(NodeKind.DI_SUBPROGRAM, "spFlags");
    private static final int IS_DEFINITION = 8;

    /** The size of a derived type's record from LLVM 19 on. A shorter one may hold either of its last two fields. */
    private static final int FULL_DERIVED_TYPE = 15;

    /** The size of a string type's record before LLVM 14 put a field in the middle, and the place of that. */
    private static final int OLD_STRING_TYPE = 8;

    private static final int STRING_LOCATION = 4;

    private final InputLimits limits;
    private final ConstantPool constants;
    private final NodePool nodes;
    private final NumberedRefs refs;
    private final PendingNodes pending;
    private final Fields fields;
    private final int[] stored = new int[NodeSchema.MAX_FIELDS];
    private int[] content = new int[NodeSchema.MAX_FIELDS + 1];

    /** Negative once an operand of the current node has been a hole. */
    private int holes;

    private long header;
    private long integerWidth;

    NodeReader(ModuleTables tables, NumberedRefs refs, PendingNodes pending, Fields fields) {
        this.limits = tables.limits;
        this.constants = tables.module.constants();
        this.nodes = tables.module.nodes();
        this.refs = refs;
        this.pending = pending;
        this.fields = fields;
    }

    int readTuple(int id, boolean distinct) {
        int length = fields.remaining();
        if (length > content.length) {
            content = new int[2 * length];
        }
        int all = 0;
        for (int i = 0; i < length; i++) {
            content[i] = optional(fields.next());
            all |= content[i];
        }
        return pending.make(id, NodeKind.TUPLE, distinct, content, length, all < 0);
    }

    int readExpression() {
        header = fields.next();
        if ((header & ~1) != MetadataCode.EXPRESSION_VERSION) {
            throw Faults.unknown("for '!DIExpression', version", header >>> 1);
        }
        long[] elements = new long[fields.remaining()];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = fields.next();
        }
        int[] packed = NodePool.packExpression(elements, elements.length);
        return nodes.make(NodeKind.DI_EXPRESSION, (header & 1) != 0, packed, packed.length);
    }

    int read(NodeRecord record) {
        NodeKind kind = record.kind();
        header = fields.next();
        record.check(header, fields.size());
        int fieldCount = start(kind);
        NodeField inHeader = record.headerField();
        if (inHeader != null) {
            stored[inHeader.index()] = (header & NodeRecord.HEADER_FIELD_BIT) != 0 ? 1 : 0;
        }
        int skipped = skippedPlace(record);
        for (int i = 0; i < record.placeCount() && fields.hasNext(); i++) {
            if (i != skipped) {
                readField(record, record.place(i));
            }
        }
        fields.requireEnd();
        if (kind == NodeKind.DI_DERIVED_TYPE) {
            NodeSchema.of(kind).normalize(stored, -1);
        }
        boolean distinct = (header & 1) != 0
                || kind.isAlwaysDistinct()
                || (kind == NodeKind.DI_SUBPROGRAM && (stored[SUBPROGRAM_FLAGS.index()] & IS_DEFINITION) != 0);
        int length = NodePool.packFields(stored, fieldCount, content);
        return pending.make(refs.count(), kind, distinct, content, length, holes < 0);
    }

    /** Reads the record that gives an instruction its location. One without a scope gives none. */
    int readInlineLocation() {
        NodeRecord record = NodeRecord.of(NodeKind.DI_LOCATION);
        int fieldCount = start(NodeKind.DI_LOCATION);
        boolean hasScope = fields.get(2) != 0;
        for (int i = 0; i < record.placeCount() && fields.hasNext(); i++) {
            NodeRecord.Place place = record.place(i);
            if (place.form() == NodeRecord.Form.REQUIRED_REFERENCE || place.form() == NodeRecord.Form.REFERENCE) {
                long field = fields.next();
                stored[place.field().index()] = field == 0 ? Ref.NONE : MetadataReader.node(refs, field - 1);
            } else {
                readField(record, place);
            }
        }
        fields.requireEnd();
        int length = NodePool.packFields(stored, fieldCount, content);
        return hasScope ? nodes.make(NodeKind.DI_LOCATION, false, content, length) : Ref.NONE;
    }

    private int start(NodeKind kind) {
        int fieldCount = NodeSchema.of(kind).fields().size();
        Arrays.fill(stored, 0, fieldCount, 0);
        holes = 0;
        return fieldCount;
    }

    /** Returns the place that an old record does not have although it has later ones, or -1. */
    private int skippedPlace(NodeRecord record) {
        return record.kind() == NodeKind.DI_STRING_TYPE && fields.size() == OLD_STRING_TYPE ? STRING_LOCATION : -1;
    }

    private void readField(NodeRecord record, NodeRecord.Place place) {
        NodeField field = place.field();
        switch (place.form()) {
            case REFERENCE -> setReference(field, optional(fields.next()));
            case NUMBER -> stored[field.index()] = field.encode(fields.next());
            case STRING -> stored[field.index()] = string(fields.next(), field);
            case REQUIRED_REFERENCE -> setReference(field, pending.operand(fields.next()));
            case SIZE ->
                setReference(field, (header & record.sizeBit()) != 0 ? optional(fields.next()) : number(fields.next()));
            default -> readRareField(place, field);
        }
    }

    private void readRareField(NodeRecord.Place place, NodeField field) {
        int index = field.index();
        switch (place.form()) {
            case OPTIONAL_NUMBER -> {
                stored[index] = field.encode(fields.next() - 1);
                if (fields.size() == FULL_DERIVED_TYPE - 1) {
                    fields.next();
                }
            }
            case WIDE_NUMBER -> {
                long value = fields.next();
                stored[index] = value == (field.keepsZero() ? -1 : 0) ? Ref.NONE : number(field.truncate(value));
            }
            case LANGUAGE -> {
                long value = fields.next();
                NodeField target = (value & NodeRecord.LANGUAGE_NAME_BIT) != 0
                        ? NodeSchema.of(field.owner()).fields().get(index + 1)
                        : field;
                stored[target.index()] = target.encode(value & 0xffff);
            }
            case AUTHENTICATION -> {
                // The node has one word for this and its alignment, which normalising takes apart.
                long value = fields.next();
                if (value != 0) {
                    stored[NodeField.of(field.owner(), "align").index()] = (int) value;
                }
            }
            case WIDTH -> integerWidth = fields.next();
            case WORDS -> stored[index] = integer(integerWidth, fields.remaining());
            case COUNTED_WORDS -> {
                long counts = fields.next();
                stored[index] = integer(counts & 0xffffffffL, counts >>> Integer.SIZE);
            }
            case LIST -> setReference(field, readTuple(PendingNodes.NO_ID, false));
            default -> {
                long value = fields.next();
                if (value != 0) {
                    throw Faults.unknown(
                            "in '!" + field.owner().keyword() + "', a retired field with the value", value);
                }
            }
        }
    }

    private void setReference(NodeField field, int operand) {
        stored[field.index()] = operand;
        holes |= operand;
    }

    private int optional(long field) {
        return field == 0 ? Ref.NONE : pending.operand(field - 1);
    }

    private int string(long value, NodeField field) {
        if (value == 0) {
            return Ref.NONE;
        }
        int string = refs.get(value - 1);
        if (string < 0 || Ref.kind(string) != Ref.STRING) {
            throw Faults.corrupt("the field '" + field + "' is metadata " + (value - 1) + ", which is not a string");
        }
        return Ref.index(string) == 0 && !field.keepsZero() ? Ref.NONE : string;
    }

    private int number(long value) {
        return Ref.wrap(constants.integer(TypeTable.I64, value));
    }

    private int integer(long width, long wordCount) {
        return Ref.wrap(constants.integer(WideNumbers.read(fields, limits.width(width), wordCount)));
    }
}
