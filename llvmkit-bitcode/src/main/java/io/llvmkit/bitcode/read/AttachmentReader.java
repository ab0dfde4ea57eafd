package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.AttachmentListBuilder;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Words;
import io.llvmkit.ir.spec.AttachmentKind;

/** Reads the records that attach metadata to a function and to its instructions. */
final class AttachmentReader {
    /** The fields of a record that gives an instruction one attachment. */
    private static final int SHORT_RECORD = 3;

    private static final int RECENT_BITS = 9;

    private final ModuleTables tables;
    private final MetadataReader metadata;
    private final Body body;
    private final IntTable slots;
    private final Fields fields;
    private final AttachmentListBuilder list;

    // Lists of one attachment, by the input's kind and the node. Few of them serve most instructions.
    private final long[] recentKinds = new long[1 << RECENT_BITS];
    private final int[] recentNodes = new int[1 << RECENT_BITS];
    private final int[] recentLists = new int[1 << RECENT_BITS];

    AttachmentReader(ModuleTables tables, MetadataReader metadata, BodyBuilder builder, Fields fields) {
        this.tables = tables;
        this.metadata = metadata;
        this.body = builder.body;
        this.slots = builder.slots;
        this.fields = fields;
        this.list = tables.module.attachments().builder();
    }

    /** A record with an even number of fields is that of the function. Any other starts with an instruction. */
    void read(int code) {
        if (code != MetadataCode.ATTACHMENT) {
            throw Faults.unknown("attachment record", code);
        }
        if (fields.size() % 2 == 0) {
            metadata.attachTo(body.function());
            return;
        }
        int slot = slots.get(fields.nextInlined());
        if (fields.size() != SHORT_RECORD || body.attachments(slot) != AttachmentTable.EMPTY) {
            attachAll(slot);
            return;
        }
        long kind = fields.get(1);
        int node = NumberedRefs.entryIn(metadata.refs.cell(fields.get(2)));
        int at = (int) ((node * Words.MULTIPLIER) >>> (Long.SIZE - RECENT_BITS));
        if (recentNodes[at] == node && recentKinds[at] == kind && recentLists[at] != AttachmentTable.EMPTY) {
            body.setAttachments(slot, recentLists[at]);
        } else if (attachAll(slot)) {
            recentKinds[at] = kind;
            recentNodes[at] = node;
            recentLists[at] = body.attachments(slot);
        }
    }

    /** Returns whether the record would give any instruction the same list. */
    private boolean attachAll(int slot) {
        list.clear().addAll(body.attachments(slot));
        boolean hasProfile = false;
        while (fields.hasNext()) {
            int kind = tables.attachmentKinds.get(fields.next());
            int node = metadata.nextNode();
            hasProfile |= kind == AttachmentKind.PROF.ordinal();
            if (kind == AttachmentKind.DBG.ordinal()) {
                body.setLocation(slot, node);
            } else {
                list.add(kind, kind == AttachmentKind.TBAA.ordinal() ? tables.upgrades.aliasTag(node) : node);
            }
        }
        body.setAttachments(slot, list.takeLastOfEachKind());
        if (hasProfile) {
            tables.upgrades.dropMiscountedWeights(body, slot);
        }
        return !hasProfile;
    }
}
