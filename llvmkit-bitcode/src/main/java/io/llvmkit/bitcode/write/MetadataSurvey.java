package io.llvmkit.bitcode.write;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.NodeField;
import io.llvmkit.ir.internal.schema.NodeSchema;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;

/**
 * Lists the metadata of a module, and gives each piece an <em>owner</em>: the one function that uses it, or else the
 * module. What a function owns is written in its block, so that a reader who skips the body skips that too.
 *
 * <p>A node is listed after its operands, so that a reader can make it at once. Only a distinct node on a cycle, or below
 * a uniqued node, where it may be on one, refers ahead. So do the nodes of a cycle that has no distinct one.
 */
final class MetadataSurvey {
    /** The owner that is the module. Those of functions count down from {@link #OPEN}. */
    static final int MODULE = -1;

    /** In place of the owner of a node whose operands are being visited. */
    private static final int OPEN = -2;

    /** For each kind of node, a bit for each field that is written as a reference, or 0 until that is needed. */
    private static final int[] OPERAND_FIELDS = new int[NodeKind.values().length];

    /** The strings, and all other metadata, in the order of the owners that have found them. */
    final IntList strings = new IntList();

    final IntList others = new IntList();

    /** For the module and then each function, where its part of {@link #strings} and of {@link #others} ends. */
    final IntList ends = new IntList();

    /** The constants that are wrapped. */
    final IntList wrappedConstants = new IntList();

    /** By kind of attachment, whether it is used. */
    final boolean[] attachmentKinds;

    private final NodePool nodes;
    private final AttachmentTable attachments;
    private final InlineLocation location;
    private final RefTable owners;

    /** For each list of attachments, the owner that has visited it, or the least int if no further visit can matter. */
    private final int[] listVisitors;

    /** What is still to be visited, and the complement of each open node. */
    private final IntList stack = new IntList();

    /** Distinct nodes that have been listed before their operands. */
    private final IntList postponed = new IntList();

    /** How many of the open nodes {@link #postponesDistinct}. */
    private int openPostponers;

    private int owner = MODULE;

    MetadataSurvey(ModuleStore module, RefTable owners) {
        this.nodes = module.nodes();
        this.attachments = module.attachments();
        this.location = new InlineLocation(nodes);
        this.owners = owners;
        this.attachmentKinds = new boolean[attachments.kindCount()];
        this.listVisitors = new int[attachments.listCount()];
        listVisitors[AttachmentTable.EMPTY] = Integer.MIN_VALUE;
    }

    /** Ends the part of the module or of a function. What is visited from now on belongs to the next function. */
    @NotInlined
    void endPart() {
        ends.add(strings.size());
        ends.add(others.size());
        owner = Math.min(owner, OPEN) - 1;
    }

    /** Visits a node, a string, a wrapped constant or null, and all that it leads to. */
    @NotInlined
    void visit(int root) {
        if (needsVisit(root)) {
            walk(root);
        }
    }

    /** Lists a wrapped local value, or an argument list whose values have been visited. */
    void visitLocal(int local) {
        if (owners.get(local) != owner) {
            list(local);
        }
    }

    void visitLocation(int node) {
        if (location.read(node)) {
            visit(location.scope);
            visit(location.inlinedAt);
        } else {
            attachmentKinds[AttachmentKind.DBG.ordinal()] = true;
            visit(node);
        }
    }

    void visitAttachments(int list) {
        if (listVisitors[list] > owner) {
            visitList(list);
        }
    }

    private void visitList(int list) {
        listVisitors[list] = listVisitors[list] == 0 ? owner : Integer.MIN_VALUE;
        for (int i = 0, size = attachments.size(list); i < size; i++) {
            attachmentKinds[attachments.kind(list, i)] = true;
            visit(attachments.node(list, i));
        }
    }

    private boolean needsVisit(int ref) {
        int known = owners.get(ref);
        return known != owner && known != MODULE && ref != Ref.NONE;
    }

    private void walk(int root) {
        step(root);
        while (stack.size() > 0 || postponed.size() > 0) {
            if (stack.size() > 0) {
                step(stack.pop());
            } else {
                pushOperands(postponed.pop());
            }
        }
    }

    private void step(int entry) {
        if (entry < 0) {
            close(~entry);
            return;
        }
        int known = owners.get(entry);
        if (known == 0 && Ref.isNode(entry)) {
            open(entry);
        } else if (known == 0 || known == OPEN) {
            list(entry);
        } else if (known != owner && known != MODULE) {
            owners.set(entry, MODULE);
            if (Ref.isNode(entry)) {
                pushOperands(entry);
            }
        }
    }

    private void open(int node) {
        if (openPostponers > 0 && nodes.isDistinct(node)) {
            list(node);
            postponed.add(node);
        } else {
            openPostponers += postponesDistinct(node) ? 1 : 0;
            owners.set(node, OPEN);
            stack.add(~node);
            pushOperands(node);
        }
    }

    private void close(int node) {
        openPostponers -= postponesDistinct(node) ? 1 : 0;
        if (owners.get(node) == OPEN) {
            list(node);
        }
    }

    /** Returns whether a node is uniqued, and of a kind to which the distinct nodes below it are likely to lead back. */
    private boolean postponesDistinct(int node) {
        return !nodes.isDistinct(node) && !nodes.is(node, NodeKind.DI_LOCATION);
    }

    private void list(int ref) {
        owners.set(ref, owner);
        (Ref.kind(ref) == Ref.STRING ? strings : others).add(ref);
        if (Ref.kind(ref) == Ref.wrap(Ref.CONSTANT)) {
            wrappedConstants.add(Ref.unwrap(ref));
        }
    }

    private void pushOperands(int node) {
        NodeKind kind = nodes.kind(node);
        if (kind == NodeKind.TUPLE) {
            pushElements(node);
        } else if (kind != NodeKind.DI_EXPRESSION) {
            int present = nodes.presentFields(node);
            for (int rest = present & operandFields(kind); rest != 0; rest &= rest - 1) {
                push(nodes.presentField(node, Integer.bitCount(present & ~rest & (rest - 1))));
            }
        }
    }

    private void pushElements(int tuple) {
        for (int i = nodes.elementCount(tuple) - 1; i >= 0; i--) {
            push(nodes.element(tuple, i));
        }
    }

    private void push(int operand) {
        if (needsVisit(operand)) {
            stack.add(operand);
        }
    }

    private static int operandFields(NodeKind kind) {
        int known = OPERAND_FIELDS[kind.ordinal()];
        return known != 0 ? known : findOperandFields(kind);
    }

    /** Threads may race here, since all find the same. The top bit, which no field has, tells none from unknown. */
    private static int findOperandFields(NodeKind kind) {
        int mask = Integer.MIN_VALUE;
        for (NodeField field : NodeSchema.of(kind).operands()) {
            mask |= field.bit();
        }
        OPERAND_FIELDS[kind.ordinal()] = mask;
        return mask;
    }
}
