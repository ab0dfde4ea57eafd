package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.PrivateNodes;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import java.util.Arrays;

/**
 * Makes nodes, and keeps those that refer ahead until their block ends. Then each is made after its operands, so it is
 * uniqued by its final content and nothing has to be replaced. Only a cycle of uniqued nodes needs a reserved id.
 *
 * <p>An operand that is not known yet is a <em>hole</em>: the complement of an id that lies ahead, or of the place of a
 * waiting node with {@link #WAITING} added.
 */
final class PendingNodes {
    /** The id of a node that has none in the input. */
    static final int NO_ID = -1;

    private static final int WAITING = 1 << 30;
    private static final NodeKind[] KINDS = NodeKind.values();

    // The bits of two fields of a location.
    private static final int SCOPE = NodeField.of(NodeKind.DI_LOCATION, "scope").bit();
    private static final int INLINED_AT =
            NodeField.of(NodeKind.DI_LOCATION, "inlinedAt").bit();

    // A waiting node is these words, and then its content.
    private static final int KIND = 0;
    private static final int ID = 1;
    private static final int DISTINCT = 2;
    private static final int NODE = 3;
    private static final int LENGTH = 4;

    /** A bit for each word of the content that is a reference; in a tuple, all are. */
    private static final int REFERENCES = 5;

    /** One more than the index of the next word to look at; 0 before the first look. */
    private static final int PROGRESS = 6;

    private static final int CONTENT = 7;

    /** Those of the current function, if it has been started. */
    final PrivateNodes locations;

    private final NodePool nodes;
    private final NumberedRefs refs;
    private final IntTable stack = new IntTable("waiting node");
    private int[] words = {};
    private int[] scratch = new int[NodeSchema.MAX_FIELDS + 1];
    private int used;

    PendingNodes(NodePool nodes, NumberedRefs refs) {
        this.nodes = nodes;
        this.locations = new PrivateNodes(nodes);
        this.refs = refs;
    }

    /** Returns the operand of a node for an id plus one, or for 0: metadata that belongs to no function, or a hole. */
    @Inline
    int operand(long field) {
        int entry = NumberedRefs.entryIn(refs.cell(field - 1));
        return field == 0 || Ref.kind(entry) >= Ref.wrap(Ref.CONSTANT) ? entry : otherOperand(field - 1);
    }

    private int otherOperand(long id) {
        if (!refs.has(id)) {
            if (id < 0 || id >= Ref.INDEX_LIMIT) {
                throw Faults.missing("metadata", id);
            }
            return ~(int) id;
        }
        int entry = refs.get(id);
        if (entry >= 0 && Ref.kind(entry) < Ref.wrap(Ref.CONSTANT)) {
            throw Faults.corrupt("a node refers to metadata " + id + ", which is local to a function");
        }
        return entry;
    }

    /** Returns a node, or a hole if it is uniqued and has holes itself. */
    int make(int id, NodeKind kind, boolean distinct, int[] content, int length, boolean hasHoles) {
        return hasHoles ? postpone(id, kind, distinct, content, length) : makeNow(kind, distinct, content, length);
    }

    /** Most nodes are locations, and most of those lie in a scope or at a call that only their function has. */
    int makeNow(NodeKind kind, boolean distinct, int[] content, int length) {
        return kind == NodeKind.DI_LOCATION && !distinct && (isOwn(content, INLINED_AT) || isOwn(content, SCOPE))
                ? locations.make(kind, content, length)
                : nodes.make(kind, distinct, content, length);
    }

    @Inline
    private boolean isOwn(int[] content, int field) {
        return (content[0] & field) != 0 && locations.isOwn(content[1 + Integer.bitCount(content[0] & (field - 1))]);
    }

    private int postpone(int id, NodeKind kind, boolean distinct, int[] content, int length) {
        if (used + CONTENT + length > words.length) {
            grow(used + CONTENT + (long) length);
        }
        int at = used;
        used += CONTENT + length;
        words[at + KIND] = kind.ordinal();
        words[at + ID] = id;
        words[at + DISTINCT] = distinct ? 1 : 0;
        words[at + NODE] = distinct ? nodes.reserve() : Ref.NONE;
        words[at + LENGTH] = length;
        words[at + REFERENCES] = kind == NodeKind.TUPLE ? -1 : referenceWords(kind, content[0]);
        words[at + PROGRESS] = 0;
        System.arraycopy(content, 0, words, at + CONTENT, length);
        return distinct ? words[at + NODE] : ~(WAITING + at);
    }

    private void grow(long needed) {
        if (needed >= WAITING) {
            throw Faults.unsupported("too many nodes of one block refer ahead");
        }
        words = Arrays.copyOf(words, 2 * (int) needed);
    }

    /** Makes all the waiting nodes. Every id that they refer to must have been read. */
    void finish() {
        int end = used;
        used = 0;
        for (int at = 0; at < end; at += CONTENT + words[at + LENGTH]) {
            if (words[at + PROGRESS] == 0) {
                makeWithOperands(at);
            }
        }
    }

    private void makeWithOperands(int root) {
        stack.clear();
        stack.add(root);
        while (!stack.isEmpty()) {
            if (fillHoles(stack.last())) {
                define(stack.removeLast());
            }
        }
    }

    /** Forgets the waiting nodes of a block that was refused. */
    void clear() {
        used = 0;
    }

    @NotInlined
    private static int referenceWords(NodeKind kind, int present) {
        int references = 0;
        for (int rest = present & NodeSchema.of(kind).referenceMask(); rest != 0; rest &= rest - 1) {
            references |= 2 << Integer.bitCount(present & (Integer.lowestOneBit(rest) - 1));
        }
        return references;
    }

    /** Returns false if it has put an operand on the stack that has to be made first. */
    private boolean fillHoles(int at) {
        int length = words[at + LENGTH];
        int references = words[at + REFERENCES];
        int first = Math.max(0, words[at + PROGRESS] - 1);
        words[at + PROGRESS] = 1;
        for (int i = first; i < length; i++) {
            int word = words[at + CONTENT + i];
            if (word >= 0 || (references & 1 << i) == 0) {
                continue;
            }
            if (~word < WAITING) {
                refs.get(~word);
                word = otherOperand(~word);
            }
            if (word < 0) {
                int other = ~word - WAITING;
                if (words[other + PROGRESS] == 0) {
                    words[at + PROGRESS] = i + 1;
                    stack.add(other);
                    return false;
                }
                if (words[other + NODE] == Ref.NONE) {
                    words[other + NODE] = nodes.reserve();
                }
                word = words[other + NODE];
            }
            words[at + CONTENT + i] = word;
        }
        return true;
    }

    private void define(int at) {
        int length = words[at + LENGTH];
        if (length > scratch.length) {
            scratch = new int[2 * length];
        }
        System.arraycopy(words, at + CONTENT, scratch, 0, length);
        NodeKind kind = KINDS[words[at + KIND]];
        if (words[at + NODE] == Ref.NONE) {
            words[at + NODE] = makeNow(kind, false, scratch, length);
        } else {
            // A twin within one cycle, which LLVM does not write, stays apart as a distinct node.
            nodes.define(words[at + NODE], kind, words[at + DISTINCT] != 0, scratch, length);
        }
        if (words[at + ID] != NO_ID) {
            refs.set(words[at + ID], words[at + NODE]);
        }
    }
}
