package io.llvmkit.ir.internal.edit;

import io.llvmkit.ir.internal.fold.ConstantFolder;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UserIndex;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * Replaces globals, constants and nodes wherever a module refers to them. Name any number of replacements, then {@link
 * #apply} them together, which rewrites each user once rather than once for each.
 *
 * <p>A constant or uniqued node that changes may become equal to another, and is then replaced by that in turn. A replaced
 * global stays in the module, unused. A replaced constant or node is gone, and handles to it are forwarded.
 */
public final class Replacement {
    private final ModuleStore module;
    private final ConstantFolder folder;
    private final Int2IntOpenHashMap successors = new Int2IntOpenHashMap();
    private IntList pending = new IntArrayList();
    private boolean nodesReplaced;

    public Replacement(ModuleStore module) {
        this.module = module;
        this.folder = new ConstantFolder(module);
    }

    /**
     * Asks for a replacement: of a node by a node, or of a global or a constant that the {@link UserIndex} tracks by a
     * constant of its type that does not contain it.
     */
    public Replacement replace(int old, int replacement) {
        int target = current(replacement);
        if (target == old) {
            return this;
        }
        successors.put(old, target);
        pending.add(old);
        if (Ref.kind(old) == Ref.CONSTANT) {
            module.constants().retire(old);
        } else if (Ref.isNode(old)) {
            module.nodes().retire(old);
            nodesReplaced = true;
        }
        if (Ref.kind(old) != Ref.GLOBAL) {
            module.forward(old, target);
        }
        return this;
    }

    /** Makes the replacements that have been asked for. */
    public void apply() {
        boolean sweeps = false;
        while (!pending.isEmpty()) {
            IntList round = pending;
            pending = new IntArrayList();
            UserIndex.Found found = module.users().search(round);
            sweeps |= !found.includesCode();
            for (long user : found.users()) {
                rewrite(UserIndex.holder(user), UserIndex.slot(user));
            }
        }
        if (sweeps) {
            module.globals().functions().forEach(this::sweep);
        }
        if (nodesReplaced) {
            for (IntArrayList nodes : module.namedMetadata().values()) {
                nodes.replaceAll(this::current);
            }
        }
        successors.clear();
        nodesReplaced = false;
        module.touch();
    }

    @Inline
    private int current(int ref) {
        int value = Ref.unwrap(ref);
        for (int next; (next = successors.get(value)) != Ref.NONE; ) {
            value = next;
        }
        return Ref.isWrapped(ref) ? Ref.wrap(value) : value;
    }

    private void rewrite(int holder, int slot) {
        if (Ref.kind(holder) == Ref.GLOBAL) {
            GlobalData global = module.globals().get(holder);
            if (slot == UserIndex.NO_SLOT) {
                rewriteGlobal(global);
            } else {
                rewriteSlot(((FunctionData) global).definedBody(), slot);
            }
        } else if (!successors.containsKey(holder)) {
            replace(holder, Ref.isNode(holder) ? redefine(holder) : folder.rebuild(holder, this::current));
        }
    }

    private int redefine(int node) {
        NodePool nodes = module.nodes();
        int[] content = nodes.mappedContent(node, this::current);
        int survivor = nodes.define(node, nodes.kind(node), nodes.isDistinct(node), content, content.length);
        module.nodeChanged(node);
        return survivor;
    }

    private void rewriteGlobal(GlobalData global) {
        for (int i = 0; i < global.operandCount(); i++) {
            global.setOperand(i, current(global.operand(i)));
        }
        global.attachments = module.attachments().mapped(global.attachments(), this::current);
        module.globalChanged(global);
    }

    private void sweep(FunctionData function) {
        Body body = function.body();
        for (int slot = 0; body != null && slot < body.slotLimit(); slot++) {
            rewriteSlot(body, slot);
        }
    }

    @Inline
    private void rewriteSlot(Body body, int slot) {
        for (int i = 0, count = body.operandCount(slot); i < count; i++) {
            int operand = body.operand(slot, i);
            int replacement = Ref.isLocal(operand) ? operand : current(operand);
            if (replacement != operand) {
                body.setOperand(slot, i, replacement);
            }
        }
        if (nodesReplaced) {
            rewriteAttachments(body, slot);
        }
    }

    private void rewriteAttachments(Body body, int slot) {
        int location = current(body.location(slot));
        if (location != body.location(slot)) {
            body.setLocation(slot, location);
        }
        int list = body.attachments(slot);
        for (int i = module.attachments().size(list) - 1; i >= 0; i--) {
            if (successors.containsKey(module.attachments().node(list, i))) {
                body.setAttachments(slot, module.attachments().mapped(list, this::current));
                return;
            }
        }
    }
}
