package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** As the argument of a call, a tuple of one constant stands for the constant, and a tuple of null for the empty one. */
public final class MetadataArguments {
    private MetadataArguments() {}

    /** Gives every such argument in a module its plain form, if any of the nodes that calls were given is one. */
    public static void unwrapAll(ModuleStore module, IntArrayList passedNodes) {
        for (int i = 0; i < passedNodes.size(); i++) {
            if (isWrapper(module, passedNodes.getInt(i))) {
                unwrapAll(module);
                return;
            }
        }
    }

    @NotInlined
    private static boolean isWrapper(ModuleStore module, int passed) {
        int node = module.resolve(passed);
        return unwrap(module.nodes(), node) != node;
    }

    private static void unwrapAll(ModuleStore module) {
        for (FunctionData function : module.globals().functions()) {
            Body body = function.body();
            for (int slot = 0; body != null && slot < body.slotLimit(); slot++) {
                for (int i = 1; Head.isCall(body.head(slot)) && i < body.operandCount(slot); i++) {
                    int plain = unwrap(module.nodes(), body.operand(slot, i));
                    if (plain != body.operand(slot, i)) {
                        body.setOperand(slot, i, plain);
                    }
                }
            }
        }
    }

    static int unwrap(NodePool nodes, int argument) {
        if (!nodes.is(argument, NodeKind.TUPLE) || nodes.elementCount(argument) != 1) {
            return argument;
        }
        int only = nodes.element(argument, 0);
        return only == Ref.NONE ? nodes.tuple() : Ref.isWrapped(only) ? only : argument;
    }
}
