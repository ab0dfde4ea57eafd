package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/**
 * The metadata nodes of a module. Every method takes and returns {@link Ref}s. A node is uniqued by its content unless it
 * is distinct. Many threads may read and add; changing a node needs the module to oneself.
 *
 * <p>A node is made from its <em>content</em>: for a tuple its elements, for an expression what {@link #packExpression}
 * gives, and for any other kind what {@link #packFields} gives, which leaves out the fields that have their default.
 */
public final class NodePool {
    private static final NodeKind[] KINDS = NodeKind.values();

    /** The tag of a record is this plus the ordinal of its kind, since tag 0 is that of a reserved id. */
    private static final int FIRST_TAG = 1;

    private static final int TYPICAL_WORDS = 8;

    final RecordPool records = new RecordPool();
    private int[] sourceOffsets = Capacity.NO_INTS;

    NodePool() {}

    /** Returns one more than the highest index. */
    public int size() {
        return records.size();
    }

    /** Writes the content of a node with these stored fields, by index, and returns its length. */
    public static int packFields(int[] fields, int fieldCount, int[] content) {
        int mask = 0;
        int length = 1;
        for (int i = 0; i < fieldCount; i++) {
            // Which fields are present cannot be predicted, so no branch depends on it.
            int present = (fields[i] | -fields[i]) >>> (Integer.SIZE - 1);
            content[length] = fields[i];
            mask |= present << i;
            length += present;
        }
        content[0] = mask;
        return length;
    }

    /** Returns the content of a {@code !DIExpression} with the first {@code count} of these elements. */
    public static int[] packExpression(long[] elements, int count) {
        int[] content = new int[2 * count];
        for (int i = 0; i < count; i++) {
            content[2 * i] = (int) elements[i];
            content[2 * i + 1] = (int) (elements[i] >>> Integer.SIZE);
        }
        return content;
    }

    /** Returns the uniqued node with this content, or a new distinct one. */
    public int make(NodeKind kind, boolean distinct, int[] content, int length) {
        if (!distinct) {
            return Ref.of(Ref.NODE, records.intern(tagOf(kind), content, length));
        }
        return define(reserve(), kind, true, content, length);
    }

    /** Returns the uniqued tuple of these elements. */
    public int tuple(int... elements) {
        return make(NodeKind.TUPLE, false, elements, elements.length);
    }

    /** Returns the uniqued {@code !DIExpression} of these elements. */
    public int expression(long... elements) {
        return make(NodeKind.DI_EXPRESSION, false, packExpression(elements, elements.length), 2 * elements.length);
    }

    /** Returns a node to be referred to now and {@linkplain #define defined} later. Until then it reads as {@code !{}}. */
    public int reserve() {
        return Ref.of(Ref.NODE, records.reserve());
    }

    /**
     * Gives a node its content, or new content. As in LLVM, a node that refers to itself becomes distinct.
     *
     * @return {@code node}, or the other uniqued node that already has this content, by which the caller must then replace
     *     it
     */
    public int define(int node, NodeKind kind, boolean distinct, int[] content, int length) {
        synchronized (records) {
            return defineLocked(node, kind, distinct, content, 0, length, distinct ? 0 : hash(kind, content, length));
        }
    }

    static int hash(NodeKind kind, int[] content, int length) {
        return RecordPool.hashOf(tagOf(kind), content, length);
    }

    /** The caller holds the lock of the {@link #records}. */
    int defineLocked(int node, NodeKind kind, boolean distinct, int[] content, int from, int length, int hash) {
        int id = Ref.index(node);
        int survivor = records.defineLocked(id, tagOf(kind), content, from, length, !distinct, hash);
        if (!distinct && survivor == id && refersTo(kind, content, from, length, node)) {
            records.stopUniquing(id);
        }
        return Ref.of(Ref.NODE, survivor);
    }

    /** Marks a node as replaced: its content, made again, is a new node. */
    public void retire(int node) {
        records.stopUniquing(Ref.index(node));
    }

    public boolean isDefined(int node) {
        return records.isDefined(Ref.index(node));
    }

    public NodeKind kind(int node) {
        return KINDS[Math.max(0, records.tag(Ref.index(node)) - FIRST_TAG)];
    }

    /** Returns whether any reference at all is a node of this kind. */
    public boolean is(int ref, NodeKind kind) {
        return Ref.isNode(ref) && records.tag(Ref.index(ref)) == tagOf(kind);
    }

    public boolean isDistinct(int node) {
        return !records.isUniqued(Ref.index(node));
    }

    /** Returns how many elements a tuple has. */
    public int elementCount(int tuple) {
        return records.length(Ref.index(tuple));
    }

    public int element(int tuple, int index) {
        return records.word(Ref.index(tuple), index);
    }

    public long[] expressionElements(int expression) {
        int id = Ref.index(expression);
        long[] elements = new long[records.length(id) / 2];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = records.longWord(id, 2 * i);
        }
        return elements;
    }

    /** Returns a bit, by index, for each field of a node that does not have its default. */
    public int presentFields(int node) {
        return records.word(Ref.index(node), 0);
    }

    /** Returns the stored form of the present field with this rank, counting from 0 in order of index. */
    public int presentField(int node, int rank) {
        return records.word(Ref.index(node), 1 + rank);
    }

    /** Returns the stored form of a field of a node, which must be of the field's kind. */
    @NotInlined
    public int field(int node, NodeField field) {
        return fieldWithBit(node, field.bit());
    }

    /** Does as {@link #field}, for hot code that keeps the {@link NodeField#bit} in a constant. */
    public int fieldWithBit(int node, int bit) {
        int present = presentFields(node);
        return (present & bit) == 0 ? 0 : presentField(node, Integer.bitCount(present & (bit - 1)));
    }

    /** Writes the stored form of every field, by index, into an array of {@link NodeSchema#MAX_FIELDS}, and returns it. */
    public int[] readFields(int node, int[] fields) {
        Arrays.fill(fields, 0);
        for (int rest = presentFields(node), rank = 0; rest != 0; rest &= rest - 1) {
            fields[Integer.numberOfTrailingZeros(rest)] = presentField(node, rank++);
        }
        return fields;
    }

    /** Returns the content of a node. */
    public int[] content(int node) {
        return records.words(Ref.index(node));
    }

    /** Returns the content of a node with each reference in it, other than null, mapped to another that is not null. */
    public int[] mappedContent(int node, IntUnaryOperator mapping) {
        int[] content = content(node);
        NodeKind kind = kind(node);
        if (kind == NodeKind.TUPLE) {
            for (int i = 0; i < content.length; i++) {
                content[i] = content[i] == Ref.NONE ? Ref.NONE : mapping.applyAsInt(content[i]);
            }
        } else if (kind.hasFields()) {
            for (int rest = content[0] & NodeSchema.of(kind).referenceMask(); rest != 0; rest &= rest - 1) {
                int at = 1 + Integer.bitCount(content[0] & (Integer.lowestOneBit(rest) - 1));
                content[at] = mapping.applyAsInt(content[at]);
            }
        }
        return content;
    }

    /** Visits each reference in a node, other than null. */
    public void forEachReference(int node, IntConsumer action) {
        NodeKind kind = kind(node);
        if (kind == NodeKind.TUPLE) {
            for (int i = 0, count = elementCount(node); i < count; i++) {
                if (element(node, i) != Ref.NONE) {
                    action.accept(element(node, i));
                }
            }
        } else if (kind.hasFields()) {
            int present = presentFields(node);
            for (int rest = present & NodeSchema.of(kind).referenceMask(); rest != 0; rest &= rest - 1) {
                action.accept(presentField(node, Integer.bitCount(present & (Integer.lowestOneBit(rest) - 1))));
            }
        }
    }

    /** Returns where the text of a node starts, or {@link ModuleStore#NO_OFFSET}. */
    public int sourceOffset(int node) {
        return Capacity.get(sourceOffsets, Ref.index(node)) - 1;
    }

    /** Records a place where the text of a node starts. Of several, the first in the text is kept. */
    public void noteSourceOffset(int node, int offset) {
        if (Integer.compareUnsigned(offset, sourceOffset(node)) < 0) {
            synchronized (records) {
                noteSourceOffsetLocked(node, offset);
            }
        }
    }

    @Inline
    void noteSourceOffsetLocked(int node, int offset) {
        if (Integer.compareUnsigned(offset, sourceOffset(node)) < 0) {
            sourceOffsets = Capacity.set(sourceOffsets, Ref.index(node), offset + 1);
        }
    }

    /** Reserves this many nodes with consecutive indices, and room for them, and returns the first index. */
    public int reserve(int count) {
        sourceOffsets = Arrays.copyOf(sourceOffsets, size() + count + count / 16);
        return records.reserve(count, TYPICAL_WORDS * count);
    }

    /** Makes room for about this many nodes in all, and this many more words. */
    public void expect(int count, int words) {
        if (count > size()) {
            records.expect(count, words);
        }
    }

    /** Frees the index, which is built again, complete, when a node is next uniqued. */
    public void dropIndex() {
        records.dropIndex();
    }

    static int tagOf(NodeKind kind) {
        return FIRST_TAG + kind.ordinal();
    }

    /** Gives back spare capacity, and the index, which a module that is only read never needs. */
    void trim() {
        records.trim();
        records.dropIndex();
        sourceOffsets = Capacity.trimmed(sourceOffsets, size());
    }

    private static boolean refersTo(NodeKind kind, int[] content, int from, int length, int node) {
        for (int i = kind == NodeKind.TUPLE ? 0 : 1; i < length; i++) {
            if (content[from + i] == node && isReference(kind, content[from], i)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isReference(NodeKind kind, int presentFields, int at) {
        if (!kind.hasFields()) {
            return kind == NodeKind.TUPLE;
        }
        int rest = presentFields;
        for (int rank = 1; rank < at; rank++) {
            rest &= rest - 1;
        }
        return (Integer.lowestOneBit(rest) & NodeSchema.of(kind).referenceMask()) != 0;
    }
}
