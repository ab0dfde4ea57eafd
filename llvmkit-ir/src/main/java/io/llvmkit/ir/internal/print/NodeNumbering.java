package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Numbers metadata nodes as LLVM does: in preorder along their operands, from each root in turn. Expressions get no
 * number, since they are printed where they are used.
 */
final class NodeNumbering {
    private final ModuleStore module;
    private final NodePool nodes;
    private final Sequence sequence;
    private final IntArrayList pending = new IntArrayList();
    private boolean mayMentionStructs;

    NodeNumbering(ModuleStore module) {
        this.module = module;
        this.nodes = module.nodes();
        this.sequence = new Sequence(nodes.size());
    }

    int size() {
        return sequence.size();
    }

    int node(int number) {
        return Ref.of(Ref.NODE, sequence.id(number));
    }

    /** Returns whether a node has a number already, and so is no expression. */
    boolean isNumbered(int node) {
        return sequence.contains(Ref.index(node));
    }

    /** Returns the number of a node. One that the module does not reach gets the next that is free. */
    int number(int node) {
        return sequence.number(Ref.index(node));
    }

    /** Returns false if no numbered node wraps a constant in which a struct type could hide. */
    boolean mayMentionStructs() {
        return mayMentionStructs;
    }

    void addAttachments(int list) {
        for (int i = 0, size = module.attachments().size(list); i < size; i++) {
            add(module.attachments().node(list, i));
        }
    }

    /** Numbers what is new among the nodes that a reference of any kind leads to. */
    void add(int root) {
        if (Ref.isNode(root) && !isNumbered(root)) {
            walk(root);
        }
    }

    private void walk(int root) {
        pending.add(root);
        while (!pending.isEmpty()) {
            int ref = pending.popInt();
            if (!Ref.isNode(ref)) {
                mayMentionStructs |= mayMentionStruct(Ref.unwrap(ref));
            } else if (!isNumbered(ref) && !nodes.is(ref, NodeKind.DI_EXPRESSION)) {
                sequence.number(Ref.index(ref));
                NodeLayout.pushOperands(nodes, ref, pending);
            }
        }
    }

    private boolean mayMentionStruct(int constant) {
        ConstantPool constants = module.constants();
        return !constants.isNumber(constant)
                && (constants.type(constant) > TypeTable.PTR || constants.operandCount(constant) > 0);
    }
}
