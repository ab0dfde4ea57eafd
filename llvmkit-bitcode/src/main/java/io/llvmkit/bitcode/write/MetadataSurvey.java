package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Finds the metadata of a module, and gives each piece an <em>owner</em>: the one function that uses it, or else the
 * module. What a function owns is written in its block, so that a reader who skips the body skips that too.
 *
 * <p>A uniqued node comes after the uniqued nodes that it refers to, except in a cycle.
 */
final class MetadataSurvey {
    static final int MODULE = -1;

    private static final NodeField SCOPE = NodeField.of(NodeKind.DI_LOCATION, "scope");
    private static final NodeField INLINED_AT = NodeField.of(NodeKind.DI_LOCATION, "inlinedAt");
    private static final int UNKNOWN = -1;

    private final ModuleStore module;
    private final NodePool nodes;
    private final RefTable owners = new RefTable();
    private final IntArrayList found = new IntArrayList();

    /** For each body, where its part of {@link #found} starts; then the end of the last. */
    private final IntArrayList starts = new IntArrayList();

    private final IntArrayList stack = new IntArrayList();
    private final IntArrayList distinctNodes = new IntArrayList();
    private final IntArrayList shared = new IntArrayList();
    private final BitSet attachmentKinds = new BitSet();
    private final BitSet seenSignatures = new BitSet();
    private final BitSet metadataSignatures = new BitSet();

    /** For each kind of node, the fields that are written as references. */
    private final int[] operandMasks = new int[NodeKind.values().length];

    /** For each list of attachments, the last body that has been seen to have it. */
    private final int[] listOwners;

    private int owner = MODULE;

    /** @param bodies the owner of the one at index {@code i} is {@code i + 1} */
    MetadataSurvey(ModuleStore module, List<GlobalData> globals, List<Body> bodies) {
        this.module = module;
        this.nodes = module.nodes();
        this.listOwners = new int[module.attachments().listCount()];
        Arrays.fill(operandMasks, UNKNOWN);
        owners.expect(Ref.NODE, nodes.size());
        for (IntArrayList named : module.namedMetadata().values()) {
            for (int i = 0; i < named.size(); i++) {
                visit(named.getInt(i));
            }
        }
        for (GlobalData global : globals) {
            if (!hasBody(global)) {
                visitAttachments(global.attachments);
            }
        }
        for (Body body : bodies) {
            starts.add(found.size());
            owner = starts.size();
            visitBody(body);
        }
        starts.add(found.size());
    }

    static boolean hasBody(GlobalData global) {
        return global instanceof FunctionData && !global.isDeclaration();
    }

    /** Returns whether a {@code !dbg} node is written as a record after its instruction, which gives it no id. */
    static boolean isInlineLocation(NodePool nodes, int node) {
        if (!nodes.is(node, NodeKind.DI_LOCATION) || nodes.isDistinct(node)) {
            return false;
        }
        int inlinedAt = nodes.field(node, INLINED_AT);
        return Ref.isNode(nodes.field(node, SCOPE)) && (inlinedAt == Ref.NONE || Ref.isNode(inlinedAt));
    }

    BitSet attachmentKinds() {
        return attachmentKinds;
    }

    /** Gives an action what one owner has, in order. */
    void forEachOwnedBy(int wanted, IntConsumer action) {
        int end = wanted == MODULE ? found.size() : starts.getInt(wanted);
        for (int i = wanted == MODULE ? 0 : starts.getInt(wanted - 1); i < end; i++) {
            if (owners.get(found.getInt(i)) == wanted) {
                action.accept(found.getInt(i));
            }
        }
    }

    private void visitBody(Body body) {
        visitAttachments(body.function().attachments);
        Layout layout = body.layout();
        int lastLocation = Ref.NONE;
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
                int head = body.head(slot);
                int location = body.location(slot);
                if (Head.isDebugRecord(head)) {
                    visit(location);
                    visitOperands(body, slot);
                    continue;
                }
                if (location != lastLocation && location != Ref.NONE) {
                    visitLocation(location);
                    lastLocation = location;
                }
                if (Head.isCall(head) && (body.bundles(slot) != 0 || takesMetadata(body.detail(slot)))) {
                    visitOperands(body, slot);
                }
                int list = body.attachments(slot);
                if (list != AttachmentTable.EMPTY && listOwners[list] != owner) {
                    listOwners[list] = owner;
                    visitAttachments(list);
                }
            }
        }
    }

    private boolean takesMetadata(int signature) {
        if (!seenSignatures.get(signature)) {
            seenSignatures.set(signature);
            for (int i = 0; i < module.types().parameterCount(signature); i++) {
                if (module.types().parameter(signature, i) == TypeTable.METADATA) {
                    metadataSignatures.set(signature);
                }
            }
        }
        return metadataSignatures.get(signature);
    }

    private void visitLocation(int location) {
        if (isInlineLocation(nodes, location)) {
            visit(nodes.field(location, SCOPE));
            visit(nodes.field(location, INLINED_AT));
        } else {
            attachmentKinds.set(AttachmentKind.DBG.ordinal());
            visit(location);
        }
    }

    private void visitOperands(Body body, int slot) {
        for (int i = 0, count = body.operandCount(slot); i < count; i++) {
            int operand = body.operand(slot, i);
            if (Ref.kind(operand) >= Ref.NODE) {
                visit(operand);
            }
        }
    }

    private void visitAttachments(int list) {
        AttachmentTable attachments = module.attachments();
        for (int i = 0; i < attachments.size(list); i++) {
            attachmentKinds.set(attachments.kind(list, i));
            visit(attachments.node(list, i));
        }
    }

    private void visit(int root) {
        offer(root);
        while (!stack.isEmpty() || !distinctNodes.isEmpty()) {
            if (stack.isEmpty()) {
                forEachOperand(distinctNodes.popInt(), false);
                continue;
            }
            int node = stack.popInt();
            if (node < 0) {
                found.add(~node);
            } else if (owners.get(node) == 0) {
                owners.set(node, owner);
                stack.push(~node);
                forEachOperand(node, false);
            }
        }
    }

    private void offer(int ref) {
        int known = owners.get(ref);
        if (known == owner || known == MODULE || ref == Ref.NONE) {
            return;
        }
        if (known != 0) {
            giveToModule(ref);
        } else if (Ref.isNode(ref) && !nodes.isDistinct(ref)) {
            stack.push(ref);
        } else {
            owners.set(ref, owner);
            found.add(ref);
            if (Ref.isNode(ref)) {
                distinctNodes.push(ref);
            }
        }
    }

    private void giveToModule(int root) {
        shared.push(root);
        while (!shared.isEmpty()) {
            int ref = shared.popInt();
            if (ref != Ref.NONE && owners.get(ref) != MODULE) {
                owners.set(ref, MODULE);
                if (Ref.isNode(ref)) {
                    forEachOperand(ref, true);
                }
            }
        }
    }

    /** Offers the operands of a node, or marks them as shared. */
    private void forEachOperand(int node, boolean share) {
        NodeKind kind = nodes.kind(node);
        if (kind == NodeKind.TUPLE) {
            for (int i = nodes.elementCount(node) - 1; i >= 0; i--) {
                reach(nodes.element(node, i), share);
            }
        } else if (kind.hasFields()) {
            int present = nodes.presentFields(node);
            for (int rest = present & operandMask(kind); rest != 0; rest &= rest - 1) {
                int rank = Integer.bitCount(present & (Integer.lowestOneBit(rest) - 1));
                reach(nodes.presentField(node, rank), share);
            }
        }
    }

    private void reach(int operand, boolean share) {
        if (share) {
            shared.push(operand);
        } else {
            offer(operand);
        }
    }

    private int operandMask(NodeKind kind) {
        if (operandMasks[kind.ordinal()] == UNKNOWN) {
            int mask = 0;
            for (NodeField field : NodeSchema.of(kind).operands()) {
                mask |= field.bit();
            }
            operandMasks[kind.ordinal()] = mask;
        }
        return operandMasks[kind.ordinal()];
    }
}
