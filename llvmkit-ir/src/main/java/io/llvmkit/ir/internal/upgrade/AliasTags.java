package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;

/** Upgrades the old {@code !tbaa} tags of instructions. Lists of attachments are shared, so each is tested once. */
final class AliasTags {
    private final ModuleStore module;
    private final NodePool nodes;
    private final Int2IntOpenHashMap successors = new Int2IntOpenHashMap();
    private int listsSeen = 1;

    AliasTags(ModuleStore module) {
        this.module = module;
        this.nodes = module.nodes();
    }

    /** Returns whether any list of the module, as it is now, holds something old. */
    boolean isNeeded() {
        for (; listsSeen < module.attachments().listCount(); listsSeen++) {
            int successor = upgraded(listsSeen);
            if (successor != listsSeen) {
                successors.put(listsSeen, successor);
            }
        }
        return !successors.isEmpty();
    }

    /** Replaces the old lists that {@link #isNeeded} has found. */
    void apply(Body body) {
        for (int slot = 0; slot < body.slotLimit(); slot++) {
            if (successors.containsKey(body.attachments(slot))) {
                body.setAttachments(slot, successors.get(body.attachments(slot)));
            }
        }
    }

    private int upgraded(int list) {
        int tag = module.attachments().find(list, AttachmentKind.TBAA);
        return nodes.is(tag, NodeKind.TUPLE) && isScalarTag(tag)
                ? module.attachments().with(list, AttachmentKind.TBAA.ordinal(), withStructPath(tag))
                : list;
    }

    /** An old alias tag is a type itself: a name, a parent and perhaps a flag for constant memory. */
    private boolean isScalarTag(int tag) {
        int count = nodes.elementCount(tag);
        return count > 0 && (count < 3 || !Ref.isNode(nodes.element(tag, 0)));
    }

    private int withStructPath(int tag) {
        int offset = Ref.wrap(module.constants().zero(TypeTable.I64));
        if (nodes.elementCount(tag) != 3) {
            return nodes.tuple(tag, tag, offset);
        }
        int type = nodes.tuple(nodes.element(tag, 0), nodes.element(tag, 1));
        return nodes.tuple(type, type, offset, nodes.element(tag, 2));
    }
}
