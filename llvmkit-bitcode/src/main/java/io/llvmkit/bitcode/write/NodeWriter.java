package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.NodeRecord;
import io.llvmkit.bitcode.format.WideNumbers;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** Turns one metadata node into the fields of its record. */
final class NodeWriter {
    /** A {@link NodeRecord}, prepared for writing. */
    private static final class Plan {
        final NodeRecord record;
        final int code;
        final int headerBit;

        /** For each place, the index of its field. */
        final int[] fields;

        // A bit for each place that holds a reference, one that must not be null, or a number as it is stored.
        final int references;
        final int required;
        final int plainNumbers;

        Plan(NodeKind kind) {
            record = NodeRecord.of(kind);
            code = NodeRecord.codeOf(kind);
            NodeField inHeader = record.headerField();
            headerBit = inHeader == null ? 0 : inHeader.bit();
            fields = new int[record.placeCount()];
            int referenceBits = 0;
            int requiredBits = 0;
            int numberBits = 0;
            for (int i = 0; i < fields.length; i++) {
                NodeField field = record.place(i).field();
                fields[i] = field.index();
                switch (record.place(i).form()) {
                    case REFERENCE, STRING, SIZE -> referenceBits |= 1 << i;
                    case REQUIRED_REFERENCE -> requiredBits |= 1 << i;
                    case NUMBER -> numberBits |= field.decode(-1) == Integer.toUnsignedLong(-1) ? 1 << i : 0;
                    default -> {}
                }
            }
            references = referenceBits;
            required = requiredBits;
            plainNumbers = numberBits;
        }
    }

    /** Filled on demand. A race is harmless, since the fields of an entry are final. */
    private static final @Nullable Plan[] PLANS = new Plan[NodeKind.values().length];

    private static final int AUTHENTICATION_FIELDS = 0b11111;

    private final NodePool nodes;
    private final ConstantPool constants;
    private final MetadataIds ids;

    NodeWriter(ModuleStore module, MetadataIds ids) {
        this.nodes = module.nodes();
        this.constants = module.constants();
        this.ids = ids;
    }

    /** Does what {@link NodePool#field} does, without a branch: for a missing field, it reads and drops the word before. */
    @Inline
    static int field(NodePool nodes, int node, int present, int index) {
        int upToField = present << (Integer.SIZE - 1 - index);
        return nodes.presentField(node, Integer.bitCount(upToField) - 1) & upToField >> (Integer.SIZE - 1);
    }

    /** Adds the fields of a node, and returns its code. */
    int describe(int node, FieldBuffer fields) {
        NodeKind kind = nodes.kind(node);
        int distinct = nodes.isDistinct(node) ? 1 : 0;
        if (kind == NodeKind.TUPLE) {
            addElements(fields, node);
            return distinct != 0 ? MetadataCode.DISTINCT_TUPLE : MetadataCode.TUPLE;
        }
        if (kind == NodeKind.DI_EXPRESSION) {
            addExpression(fields.add(MetadataCode.EXPRESSION_VERSION | distinct), node);
            return MetadataCode.EXPRESSION;
        }
        Plan plan = planOf(kind);
        int present = nodes.presentFields(node);
        fields.add(
                plan.record.header() | distinct | ((present & plan.headerBit) != 0 ? NodeRecord.HEADER_FIELD_BIT : 0));
        // LLVM takes the last three fields of a location all together, or not at all.
        boolean isShort = kind == NodeKind.DI_LOCATION && !InlineLocation.hasMore(present);
        addPlaces(fields, node, plan, 0, isShort ? InlineLocation.USUAL_FIELDS : plan.fields.length);
        return plan.code;
    }

    /** Adds the fields of the record that gives an instruction its location, which has been read from this node. */
    void describeInline(int node, InlineLocation location, FieldBuffer fields) {
        fields.reserve(InlineLocation.USUAL_FIELDS);
        fields.put(Integer.toUnsignedLong(location.line));
        fields.put(Integer.toUnsignedLong(location.column));
        fields.put(ids.optional(location.scope));
        fields.put(ids.optional(location.inlinedAt));
        if (location.hasMore) {
            Plan plan = planOf(NodeKind.DI_LOCATION);
            addPlaces(fields, node, plan, InlineLocation.USUAL_FIELDS, plan.fields.length);
        }
    }

    private static Plan planOf(NodeKind kind) {
        Plan plan = PLANS[kind.ordinal()];
        return plan != null ? plan : newPlan(kind);
    }

    @NotInlined
    private static Plan newPlan(NodeKind kind) {
        var plan = new Plan(kind);
        PLANS[kind.ordinal()] = plan;
        return plan;
    }

    private void addPlaces(FieldBuffer fields, int node, Plan plan, int from, int to) {
        int present = nodes.presentFields(node);
        fields.reserve(to);
        for (int i = from; i < to; i++) {
            int value = field(nodes, node, present, plan.fields[i]);
            if ((plan.references >>> i & 1) != 0) {
                fields.put(ids.optional(value));
            } else if ((plan.plainNumbers >>> i & 1) != 0) {
                fields.put(Integer.toUnsignedLong(value));
            } else if ((plan.required >>> i & 1) != 0) {
                fields.put(ids.id(value));
            } else {
                addRareField(fields, node, plan.record.place(i), value);
                fields.reserve(to);
            }
        }
    }

    private void addRareField(FieldBuffer fields, int node, NodeRecord.Place place, int value) {
        NodeField field = place.field();
        switch (place.form()) {
            case NUMBER -> fields.add(field.decode(value));
            case OPTIONAL_NUMBER -> fields.add(value == 0 ? 0 : field.decode(value) + 1);
            case WIDE_NUMBER ->
                fields.add(value != 0 ? constants.longValue(Ref.unwrap(value)) : field.keepsZero() ? -1 : 0);
            case LANGUAGE -> fields.add(language(node, field, value));
            case AUTHENTICATION -> fields.add(authentication(node, field.index()));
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

    private long language(int node, NodeField field, int value) {
        NodeField name = NodeSchema.of(field.owner()).fields().get(field.index() + 1);
        int named = nodes.field(node, name);
        long plain = value == 0 ? 0 : field.decode(value);
        return named != 0 ? name.decode(named) | NodeRecord.LANGUAGE_NAME_BIT : plain;
    }

    private int authentication(int node, int key) {
        return (nodes.presentFields(node) >>> key & AUTHENTICATION_FIELDS) == 0
                ? 0
                : NodeRecord.packAuthentication(nodes.readFields(node, new int[NodeSchema.MAX_FIELDS]), key);
    }

    @NotInlined
    private ApInt integer(int wrapped) {
        return wrapped == Ref.NONE ? ApInt.zero(1) : constants.intValue(Ref.unwrap(wrapped));
    }

    private void addExpression(FieldBuffer fields, int expression) {
        for (long element : nodes.expressionElements(expression)) {
            fields.add(element);
        }
    }

    private void addElements(FieldBuffer fields, int tuple) {
        for (int i = 0, count = nodes.elementCount(tuple); i < count; i++) {
            fields.add(ids.optional(nodes.element(tuple, i)));
        }
    }
}
