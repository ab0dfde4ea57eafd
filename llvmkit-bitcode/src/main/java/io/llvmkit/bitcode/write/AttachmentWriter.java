package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttachmentKind;

/** Collects the attachments in a body while its instructions are written, and then writes their block. */
final class AttachmentWriter {
    // An entry is these ints.
    private static final int POSITION = 0;
    private static final int LIST = 1;
    private static final int LOCATION = 2;
    private static final int ENTRY_SIZE = 3;

    private final AttachmentTable table;
    private final MetadataWriter metadata;
    private final BitstreamWriter out;
    private int[] entries = {};
    private int end;
    private int position;

    AttachmentWriter(AttachmentTable table, MetadataWriter metadata, BitstreamWriter out) {
        this.table = table;
        this.metadata = metadata;
        this.out = out;
    }

    void start(Body body) {
        if (entries.length < ENTRY_SIZE * body.slotLimit()) {
            entries = new int[Math.max(ENTRY_SIZE * body.slotLimit(), 2 * entries.length)];
        }
        end = 0;
        position = 0;
    }

    /**
     * Notes what the next instruction has. Each fills an entry, which is kept if it holds anything: that takes no
     * unpredictable branch.
     *
     * @param location a {@code !dbg} that is no {@link InlineLocation}, or none
     */
    @Inline
    void note(int list, int location) {
        int at = end;
        entries[at + POSITION] = position++;
        entries[at + LIST] = list;
        entries[at + LOCATION] = location;
        end = at + ENTRY_SIZE * Math.min(list | location, 1);
    }

    void write(int ofFunction) {
        if (ofFunction == AttachmentTable.EMPTY && end == 0) {
            return;
        }
        out.enter(Forms.ATTACHMENTS);
        if (ofFunction != AttachmentTable.EMPTY) {
            metadata.addAttachments(out.fields(), ofFunction);
            out.record(MetadataCode.ATTACHMENT);
        }
        for (int at = 0; at < end; at += ENTRY_SIZE) {
            writeEntry(at);
        }
        out.leave();
    }

    private void writeEntry(int at) {
        int instruction = entries[at + POSITION];
        int list = entries[at + LIST];
        int location = entries[at + LOCATION];
        if (location == Ref.NONE && table.size(list) == 1) {
            int kind = table.kind(list, 0);
            out.record(Forms.ONE_ATTACHMENT, instruction, kind, metadata.ids.id(table.node(list, 0)), 0, 0);
            return;
        }
        out.fields().add(instruction);
        if (location != Ref.NONE) {
            out.fields().add(AttachmentKind.DBG.ordinal()).add(metadata.ids.id(location));
        }
        metadata.addAttachments(out.fields(), list);
        out.record(MetadataCode.ATTACHMENT);
    }
}
