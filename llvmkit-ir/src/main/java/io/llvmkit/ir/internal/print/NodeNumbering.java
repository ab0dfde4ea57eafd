package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;

/**
 * Numbers metadata nodes as LLVM does: in preorder along their operands, from each root in turn. Expressions get no
 * number, since they are printed where they are used.
 */
final class NodeNumbering {
    /** The indices of the nodes that have numbers so far. */
    final Sequence sequence = new Sequence();

    private final ModuleStore module;
    private final NodePool nodes;
    private final IntStack pending = new IntStack();

    NodeNumbering(ModuleStore module) {
        this.module = module;
        this.nodes = module.nodes();
    }

    /** Returns whether a reference of any kind is a node without a number, as every expression is. */
    boolean isNew(int ref) {
        return Ref.isNode(ref) && sequence.find(Ref.index(ref)) == Sequence.ABSENT;
    }

    void addAttachments(int list) {
        for (int i = 0, size = module.attachments().size(list); i < size; i++) {
            add(module.attachments().node(list, i));
        }
    }

    /** Numbers what is new among the nodes that a reference of any kind leads to. */
    void add(int root) {
        if (isNew(root)) {
            walk(root);
        }
    }

    @NotInlined
    private void walk(int root) {
        visit(root);
        while (!pending.isEmpty()) {
            visit(pending.pop());
        }
    }

    private void visit(int ref) {
        if (isNew(ref) && !nodes.is(ref, NodeKind.DI_EXPRESSION)) {
            sequence.add(Ref.index(ref));
            NodeLayout.pushOperands(nodes, ref, sequence, pending);
        }
    }
}
