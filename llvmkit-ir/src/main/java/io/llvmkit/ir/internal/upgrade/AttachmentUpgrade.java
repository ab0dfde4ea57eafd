package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;

/** Upgrades the attachments of instructions. Lists of attachments are shared, so each is looked at only once. */
final class AttachmentUpgrade {
    private static final String OLD_LOOP_PREFIX = "llvm.vectorizer.";

    private final ModuleStore module;
    private final NodePool nodes;
    private final boolean upgradesLoops;
    private final Int2IntOpenHashMap successors = new Int2IntOpenHashMap();
    private int listsSeen = 1;

    AttachmentUpgrade(ModuleStore module, boolean upgradesLoops) {
        this.module = module;
        this.nodes = module.nodes();
        this.upgradesLoops = upgradesLoops;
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
        AttachmentTable table = module.attachments();
        int result = list;
        int tag = table.find(list, AttachmentKind.TBAA);
        if (nodes.is(tag, NodeKind.TUPLE) && isScalarTag(tag)) {
            result = table.with(result, AttachmentKind.TBAA.ordinal(), withStructPath(tag));
        }
        int loop = upgradesLoops ? table.find(list, AttachmentKind.LOOP) : Ref.NONE;
        if (nodes.is(loop, NodeKind.TUPLE)) {
            int[] hints = nodes.mappedContent(loop, this::loopHint);
            if (!Arrays.equals(hints, nodes.content(loop))) {
                result = table.with(result, AttachmentKind.LOOP.ordinal(), nodes.tuple(hints));
            }
        }
        return result;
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

    private int loopHint(int hint) {
        StringPool strings = module.strings();
        int key = nodes.is(hint, NodeKind.TUPLE) && nodes.elementCount(hint) > 0 ? nodes.element(hint, 0) : Ref.NONE;
        if (Ref.kind(key) != Ref.STRING || !strings.startsWith(Ref.index(key), OLD_LOOP_PREFIX)) {
            return hint;
        }
        String name = strings.text(Ref.index(key)).substring(OLD_LOOP_PREFIX.length());
        int[] elements = nodes.content(hint);
        elements[0] = Ref.string(
                strings.intern(name.equals("unroll") ? "llvm.loop.interleave.count" : "llvm.loop.vectorize." + name));
        return nodes.tuple(elements);
    }
}
