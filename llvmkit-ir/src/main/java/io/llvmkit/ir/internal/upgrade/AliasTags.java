package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;

/** Upgrades the old {@code !tbaa} tags of instructions. */
final class AliasTags {
    private final ModuleStore module;
    private final NodePool nodes;

    AliasTags(ModuleStore module) {
        this.module = module;
        this.nodes = module.nodes();
    }

    /** Upgrades all bodies. Lists of attachments are shared, so each is tested once. */
    void upgradeAll() {
        var successors = new Int2IntOpenHashMap();
        for (int list = firstOldList(1); list != AttachmentTable.EMPTY; list = firstOldList(list + 1)) {
            int modern = upgraded(module.attachments().find(list, AttachmentKind.TBAA));
            successors.put(list, module.attachments().with(list, AttachmentKind.TBAA.ordinal(), modern));
        }
        if (successors.isEmpty()) {
            return;
        }
        for (FunctionData function : module.globals().functions()) {
            Body body = function.body();
            for (int slot = 0; body != null && slot < body.slotLimit(); slot++) {
                if (successors.containsKey(body.attachments(slot))) {
                    body.setAttachments(slot, successors.get(body.attachments(slot)));
                }
            }
        }
    }

    /** Returns a tag in its modern form. */
    int upgraded(int tag) {
        return isScalarTag(tag) ? withStructPath(tag) : tag;
    }

    private int firstOldList(int from) {
        for (int list = from; list < module.attachments().listCount(); list++) {
            if (isScalarTag(module.attachments().find(list, AttachmentKind.TBAA.ordinal()))) {
                return list;
            }
        }
        return AttachmentTable.EMPTY;
    }

    /** An old alias tag is a type itself: a name, a parent and perhaps a flag for constant memory. */
    private boolean isScalarTag(int tag) {
        int count = nodes.is(tag, NodeKind.TUPLE) ? nodes.elementCount(tag) : 0;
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
