package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.NodeRecord;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.support.number.ApInt;

/** Turns one metadata node into the fields of its record. */
final class NodeWriter {
    private final NodePool nodes;
    private final ConstantPool constants;
    private final MetadataIds ids;
    private final int[] stored = new int[NodeSchema.MAX_FIELDS];

    NodeWriter(ModuleStore module, MetadataIds ids) {
        this.nodes = module.nodes();
        this.constants = module.constants();
        this.ids = ids;
    }

    /** Adds the fields of a node, and returns its code. */
    int describe(int node, Fields fields) {
        NodeKind kind = nodes.kind(node);
        int distinct = nodes.isDistinct(node) ? 1 : 0;
        if (kind == NodeKind.TUPLE) {
            addElements(fields, node);
            return distinct != 0 ? MetadataCode.DISTINCT_TUPLE : MetadataCode.TUPLE;
        }
        if (kind == NodeKind.DI_EXPRESSION) {
            fields.add(MetadataCode.EXPRESSION_VERSION | distinct);
            for (long element : nodes.expressionElements(node)) {
                fields.add(element);
            }
            return MetadataCode.EXPRESSION;
        }
        NodeRecord record = NodeRecord.of(kind);
        nodes.readFields(node, stored);
        NodeField inHeader = record.headerField();
        boolean flagged = inHeader != null && stored[inHeader.index()] != 0;
        fields.add(record.header() | distinct | (flagged ? NodeRecord.HEADER_FIELD_BIT : 0));
        for (int i = 0; i < record.placeCount(); i++) {
            addField(fields, record.place(i));
        }
        if (kind == NodeKind.DI_LOCATION) {
            shortenLocation(fields, 5);
        }
        return NodeRecord.codeOf(kind);
    }

    /** Adds the fields of the record that gives an instruction its location. */
    void describeInline(int location, Fields fields) {
        NodeRecord record = NodeRecord.of(NodeKind.DI_LOCATION);
        nodes.readFields(location, stored);
        for (int i = 0; i < record.placeCount(); i++) {
            NodeRecord.Place place = record.place(i);
            if (place.form() == NodeRecord.Form.REQUIRED_REFERENCE) {
                fields.add(ids.optional(stored[place.field().index()]));
            } else {
                addField(fields, place);
            }
        }
        shortenLocation(fields, 4);
    }

    /** LLVM takes the last three fields of a location all together, or not at all. */
    private static void shortenLocation(Fields fields, int size) {
        if ((fields.get(size) | fields.get(size + 1) | fields.get(size + 2)) == 0) {
            fields.trimZeros(size);
        }
    }

    private void addField(Fields fields, NodeRecord.Place place) {
        NodeField field = place.field();
        int value = stored[field.index()];
        switch (place.form()) {
            case REFERENCE, STRING, SIZE -> fields.add(ids.optional(value));
            case REQUIRED_REFERENCE -> fields.add(ids.id(value));
            case NUMBER -> fields.add(field.decode(value));
            default -> addRareField(fields, place, value);
        }
    }

    private void addRareField(Fields fields, NodeRecord.Place place, int value) {
        NodeField field = place.field();
        switch (place.form()) {
            case OPTIONAL_NUMBER -> fields.add(value == 0 ? 0 : field.decode(value) + 1);
            case WIDE_NUMBER ->
                fields.add(value != 0 ? constants.longValue(Ref.unwrap(value)) : field.keepsZero() ? -1 : 0);
            case LANGUAGE -> {
                NodeField name = NodeSchema.of(field.owner()).fields().get(field.index() + 1);
                int named = stored[name.index()];
                long plain = value == 0 ? 0 : field.decode(value);
                fields.add(named != 0 ? name.decode(named) | NodeRecord.LANGUAGE_NAME_BIT : plain);
            }
            case AUTHENTICATION -> fields.add(NodeRecord.packAuthentication(stored, field.index()));
            case WIDTH -> fields.add(integer(value).width());
            case WORDS -> WideNumbers.write(fields, integer(value));
            case COUNTED_WORDS -> {
                ApInt integer = integer(value);
                fields.add((long) WideNumbers.wordCount(integer) << Integer.SIZE | integer.width());
                WideNumbers.write(fields, integer);
            }
            case LIST -> {
                if (value != Ref.NONE) {
                    addElements(fields, value);
                }
            }
            default -> fields.add(0);
        }
    }

    private ApInt integer(int wrapped) {
        return wrapped == Ref.NONE ? ApInt.zero(1) : constants.intValue(Ref.unwrap(wrapped));
    }

    private void addElements(Fields fields, int tuple) {
        for (int i = 0, count = nodes.elementCount(tuple); i < count; i++) {
            fields.add(ids.optional(nodes.element(tuple, i)));
        }
    }
}
