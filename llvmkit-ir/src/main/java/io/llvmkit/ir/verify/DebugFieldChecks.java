package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.BitSet;

/** The rules for one field of a debug node at a time, as {@link DebugSchema} has them. */
final class DebugFieldChecks extends NodeChecks {
    enum Warning implements DebugRule {
        DEBUG_TAG,
        DEBUG_FIELD_MISSING,
        DEBUG_FIELD_KIND,
        DEBUG_LIST_ELEMENT
    }

    /** A longer list is remembered, so that many nodes that share it do not each pay for it. */
    private static final int SHORT_LIST = 32;

    private final LongOpenHashSet longLists = new LongOpenHashSet();

    DebugFieldChecks(Cursor cursor) {
        super(cursor);
    }

    /** Returns whether each field holds the right sort of thing, which the rules between fields rely on. */
    boolean check(int node, NodeKind kind) {
        DebugSchema schema = DebugSchema.of(kind);
        int present = nodes.presentFields(node);
        boolean good = schema.tag == null || checkTag(node, schema.tags, number(node, schema.tag));
        for (int rest = schema.required & ~present; rest != 0; rest &= rest - 1) {
            report.atValue(
                    Warning.DEBUG_FIELD_MISSING,
                    node,
                    name(kind, Integer.numberOfTrailingZeros(rest)) + " cannot be missing or empty");
            good = false;
        }
        for (int rest = present & schema.limited; rest != 0; rest &= rest - 1) {
            int field = Integer.numberOfTrailingZeros(rest);
            int value = nodes.presentField(node, Integer.bitCount(present & ((1 << field) - 1)));
            if ((sortOf(value) & schema.values[field]) == 0) {
                reportSort(Warning.DEBUG_FIELD_KIND, node, name(kind, field), schema.values[field], value);
                good = false;
            } else if (schema.elements[field] != DebugSchema.ANY) {
                good &= checkList(node, field, value, schema.elements[field]);
            }
        }
        return good;
    }

    private boolean checkTag(int node, BitSet allowed, int tag) {
        if (allowed.isEmpty() ? tag != 0 : allowed.get(tag)) {
            return true;
        }
        String name = DebugConstants.TAG.nameOf(tag);
        report.atValue(
                Warning.DEBUG_TAG,
                node,
                describe(node) + " cannot have the tag " + (name == null ? String.valueOf(tag) : name));
        return false;
    }

    private boolean checkList(int node, int field, int list, long allowed) {
        int count = nodes.elementCount(list);
        long key = (long) list << Integer.SIZE | (kindOf(node).ordinal() * NodeSchema.MAX_FIELDS + field);
        if (count > SHORT_LIST && longLists.contains(key)) {
            return true;
        }
        for (int i = 0; i < count; i++) {
            int element = nodes.element(list, i);
            if (element == Ref.NONE
                    ? (allowed & DebugSchema.NULL) == 0
                    : allowed != ~DebugSchema.NULL && (sortOf(element) & allowed) == 0) {
                String subject = "element " + (i + 1) + " of " + name(kindOf(node), field);
                reportSort(Warning.DEBUG_LIST_ELEMENT, node, subject, allowed & ~DebugSchema.CONSTANT, element);
                return false;
            }
        }
        if (count > SHORT_LIST) {
            longLists.add(key);
        }
        return true;
    }

    private void reportSort(Rule rule, int node, String subject, long allowed, int found) {
        report.atValue(
                rule,
                node,
                subject
                        + (found == Ref.NONE
                                ? " cannot be null"
                                : " must be " + DebugSchema.describe(allowed) + ", not " + describe(found)));
        if (Ref.isNode(found) && found != node && nodes.sourceOffset(found) != ModuleStore.NO_OFFSET) {
            report.noteAtValue(found, "that is this node");
        }
    }

    @Inline
    private long sortOf(int ref) {
        return Ref.isNode(ref)
                ? 1L << learnt.kinds[Ref.index(ref)]
                : isConstant(ref) ? DebugSchema.CONSTANT : DebugSchema.OTHER;
    }

    private static String name(NodeKind kind, int field) {
        return "'" + NodeSchema.of(kind).fields().get(field).name() + "' of a !" + kind.keyword();
    }
}
