package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.NodeRecord;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.NodeKind;

/** Turns the record of a node into the node, or into a hole of {@link PendingNodes}. */
final class NodeReader {
    private static final NodeField SUBPROGRAM_FLAGS = NodeField.of(NodeKind.DI_SUBPROGRAM, "spFlags");
    private static final NodeField LINE = NodeField.of(NodeKind.DI_LOCATION, "line");
    private static final NodeField COLUMN = NodeField.of(NodeKind.DI_LOCATION, "column");
    private static final NodeField SCOPE = NodeField.of(NodeKind.DI_LOCATION, "scope");
    private static final NodeField INLINED_AT = NodeField.of(NodeKind.DI_LOCATION, "inlinedAt");
    private static final NodeField IS_IMPLICIT = NodeField.of(NodeKind.DI_LOCATION, "isImplicitCode");
    private static final NodeField ATOM_GROUP = NodeField.of(NodeKind.DI_LOCATION, "atomGroup");
    private static final NodeField ATOM_RANK = NodeField.of(NodeKind.DI_LOCATION, "atomRank");
    private static final int LOCATION_FIELDS = 7;
    private static final int IS_DEFINITION = 8;

    /** The size of a derived type's record from LLVM 19 on. A shorter one may hold either of its last two fields. */
    private static final int FULL_DERIVED_TYPE = 15;

    /** The size of a string type's record before LLVM 14 put a field in the middle, and the place of that. */
    private static final int OLD_STRING_TYPE = 8;

    private static final int STRING_LOCATION = 4;

    /** The version of a subrange's record before LLVM 11, which Zig writes up to 0.14. */
    private static final int OLD_SUBRANGE_VERSION = 1;

    private static final int SMALL_NUMBERS = 1024;
    private static final int[] DEFAULTS = new int[NodeSchema.MAX_FIELDS];

    private final InputLimits limits;
    private final ConstantPool constants;
    private final NodePool nodes;
    private final NumberedRefs refs;
    private final PendingNodes pending;
    private final Fields fields;
    private final int[] stored = new int[NodeSchema.MAX_FIELDS];
    private int[] content = new int[NodeSchema.MAX_FIELDS + 1];

    /** The metadata for small numbers, as far as it has been needed. */
    private int[] smallNumbers = {};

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
            content[i] = pending.operand(fields.nextInlined());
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

    int read(int code) {
        NodeRecord record = NodeRecord.withCode(code);
        NodeKind kind = record.kind();
        header = fields.next();
        if (kind == NodeKind.DI_SUBRANGE && header >>> 1 == OLD_SUBRANGE_VERSION) {
            return readOldSubrange();
        }
        record.check(header, fields.size());
        int fieldCount = NodeSchema.of(kind).fields().size();
        System.arraycopy(DEFAULTS, 0, stored, 0, NodeSchema.MAX_FIELDS);
        holes = 0;
        NodeField inHeader = record.headerField();
        if (inHeader != null) {
            stored[inHeader.index()] = (header & NodeRecord.HEADER_FIELD_BIT) != 0 ? 1 : 0;
        }
        readFields(record);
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

    /** It has a count, and a lower bound that is a number with its sign in the lowest bit. Later fields mean nothing. */
    private int readOldSubrange() {
        int count = pending.operand(fields.next());
        long bound = fields.next();
        int[] bounds = {count, number(bound >>> 1 ^ -(bound & 1))};
        int length = NodePool.packFields(bounds, bounds.length, content);
        return pending.make(refs.count(), NodeKind.DI_SUBRANGE, (header & 1) != 0, content, length, count < 0);
    }

    /** Reads the record that gives an instruction its location. One without a scope gives none. */
    int readInlineLocation() {
        long scope = fields.get(2);
        stored[LINE.index()] = LINE.encode(fields.get(0));
        stored[COLUMN.index()] = COLUMN.encode(fields.get(1));
        stored[SCOPE.index()] = optionalNode(scope);
        stored[INLINED_AT.index()] = optionalNode(fields.getOrZero(3));
        stored[IS_IMPLICIT.index()] = IS_IMPLICIT.encode(fields.getOrZero(4));
        stored[ATOM_GROUP.index()] = wideNumber(ATOM_GROUP, fields.getOrZero(5));
        stored[ATOM_RANK.index()] = ATOM_RANK.encode(fields.getOrZero(6));
        fields.requireAtMost(LOCATION_FIELDS);
        int length = NodePool.packFields(stored, LOCATION_FIELDS, content);
        return scope != 0 ? pending.makeNow(NodeKind.DI_LOCATION, false, content, length) : Ref.NONE;
    }

    @NotInlined
    private int optionalNode(long field) {
        return field == 0 ? Ref.NONE : refs.node(field - 1);
    }

    private void readFields(NodeRecord record) {
        int skipped = skippedPlace(record);
        for (int i = 0; i < record.placeCount() && fields.hasNext(); i++) {
            NodeRecord.Place place = record.place(i);
            if (i == skipped) {
                continue;
            }
            if (place.form().ordinal() <= NodeRecord.Form.NUMBER.ordinal()) {
                stored[place.field().index()] = usualField(record, place, fields.nextInlined());
            } else {
                readRareField(place, place.field());
            }
        }
    }

    /** Returns the place that an old record does not have although it has later ones, or -1. */
    private int skippedPlace(NodeRecord record) {
        return record.kind() == NodeKind.DI_STRING_TYPE && fields.size() == OLD_STRING_TYPE ? STRING_LOCATION : -1;
    }

    @Inline
    private int usualField(NodeRecord record, NodeRecord.Place place, long value) {
        NodeRecord.Form form = place.form();
        if (form == NodeRecord.Form.NUMBER) {
            return place.field().encode(value);
        } else if (form == NodeRecord.Form.STRING) {
            return value == 0 ? Ref.NONE : string(value - 1, place.field());
        } else if (form == NodeRecord.Form.SIZE && (header & record.sizeBit()) == 0) {
            return number(value);
        }
        // An id of all ones stays one that does not exist.
        int operand = pending.operand(form == NodeRecord.Form.REQUIRED_REFERENCE && value >= 0 ? value + 1 : value);
        holes |= operand;
        return operand;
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
            case WIDE_NUMBER -> stored[index] = wideNumber(field, fields.next());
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
            case LIST -> {
                stored[index] = readTuple(PendingNodes.NO_ID, false);
                holes |= stored[index];
            }
            default -> {
                long value = fields.next();
                if (value != 0) {
                    throw Faults.unknown(
                            "in '!" + field.owner().keyword() + "', a retired field with the value", value);
                }
            }
        }
    }

    private int string(long id, NodeField field) {
        int string = refs.get(id);
        if (string < 0 || Ref.kind(string) != Ref.STRING) {
            throw Faults.corrupt("the field '" + field + "' is metadata " + id + ", which is not a string");
        }
        return Ref.index(string) == 0 && !field.keepsZero() ? Ref.NONE : string;
    }

    private int wideNumber(NodeField field, long value) {
        return value == (field.keepsZero() ? -1 : 0) ? Ref.NONE : number(field.truncate(value));
    }

    private int number(long value) {
        int known = value >= 0 && value < smallNumbers.length ? smallNumbers[(int) value] : Ref.NONE;
        return known != Ref.NONE ? known : newNumber(value);
    }

    private int newNumber(long value) {
        int number = Ref.wrap(constants.integer(TypeTable.I64, value));
        if (value >= 0 && value < SMALL_NUMBERS) {
            smallNumbers = smallNumbers.length == 0 ? new int[SMALL_NUMBERS] : smallNumbers;
            smallNumbers[(int) value] = number;
        }
        return number;
    }

    private int integer(long width, long wordCount) {
        return Ref.wrap(constants.integer(WideNumbers.read(fields, limits.width(width), wordCount)));
    }
}
