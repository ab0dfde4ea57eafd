package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.stream.BitOutput;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the blocks of metadata: that of the module, and that of each function. */
final class MetadataWriter {
    final MetadataIds ids;
    final NodeWriter nodes;

    private final ModuleStore module;
    private final StringPool strings;
    private final TypeWriter types;
    private final ValueIds values;

    MetadataWriter(ModuleStore module, TypeWriter types, ValueIds values, MetadataIds ids) {
        this.module = module;
        this.strings = module.strings();
        this.types = types;
        this.values = values;
        this.ids = ids;
        this.nodes = new NodeWriter(module, ids);
    }

    void writeKinds(BitstreamWriter out, boolean[] used) {
        out.enter(Forms.ATTACHMENT_KINDS);
        for (int kind = 0; kind < used.length; kind++) {
            if (used[kind]) {
                out.fields().add(kind);
                NameTable.write(out, MetadataCode.KIND, module.attachments().kindName(kind));
            }
        }
        out.leave();
    }

    /** @param attached the globals without a body that have attachments */
    void writeModuleBlock(BitstreamWriter out, IntList attached) {
        ids.numberModule();
        out.enter(Forms.METADATA);
        writeEntries(out, null);
        for (Map.Entry<String, IntArrayList> named : module.namedMetadata().entrySet()) {
            NameTable.write(out, MetadataCode.NAME, named.getKey());
            for (int node : named.getValue().toIntArray()) {
                out.fields().add(ids.id(node));
            }
            out.record(MetadataCode.NAMED);
        }
        writeGlobalAttachments(out, attached);
        out.leave();
    }

    void writeFunctionBlock(BitstreamWriter out, Body body, int index) {
        if (ids.numberFunction(index)) {
            out.enter(Forms.METADATA);
            writeEntries(out, body);
            out.leave();
        }
    }

    void addAttachments(FieldBuffer fields, int list) {
        AttachmentTable attachments = module.attachments();
        for (int i = 0, size = attachments.size(list); i < size; i++) {
            fields.add(attachments.kind(list, i)).add(ids.id(attachments.node(list, i)));
        }
    }

    private void writeGlobalAttachments(BitstreamWriter out, IntList attached) {
        for (int i = 0; i < attached.size(); i++) {
            GlobalData global = module.globals().get(attached.get(i));
            addAttachments(out.fields().add(values.id(global.ref())), global.attachments);
            out.record(MetadataCode.GLOBAL_ATTACHMENT);
        }
    }

    private void writeEntries(BitstreamWriter out, @Nullable Body body) {
        if (ids.strings.size() > 0) {
            writeStrings(out, ids.strings);
        }
        for (int i = 0; i < ids.others.size(); i++) {
            int entry = ids.others.get(i);
            out.record(Ref.isNode(entry) ? nodes.describe(entry, out.fields()) : describe(entry, body, out.fields()));
        }
    }

    /** Adds the fields of a wrapped value or an argument list, and returns its code. */
    private int describe(int entry, @Nullable Body body, FieldBuffer fields) {
        if (body != null && Ref.kind(entry) == Ref.ARGUMENT_LIST) {
            for (int i = 0, slot = Ref.index(entry); i < body.operandCount(slot); i++) {
                fields.add(ids.id(body.operand(slot, i)));
            }
            return MetadataCode.ARGUMENT_LIST;
        }
        int value = Ref.unwrap(entry);
        int id = values.id(value);
        fields.add(types.id(body == null ? module.typeOf(value) : body.typeOf(value)))
                .add(id);
        return MetadataCode.VALUE;
    }

    /** All the strings of a block are one record, whose blob has their lengths and then their bytes. */
    private void writeStrings(BitstreamWriter out, IntList all) {
        long lengthBits = 0;
        long bytes = 0;
        for (int i = 0; i < all.size(); i++) {
            int length = strings.length(Ref.index(all.get(i)));
            lengthBits += BitOutput.vbr6Width(length);
            bytes += length;
        }
        long offset = (lengthBits + Integer.SIZE - 1) / Integer.SIZE * Integer.BYTES;
        out.fields().add(all.size()).add(offset);
        BitOutput blob = out.startBlob(MetadataCode.STRINGS, offset + bytes);
        writeLengths(blob, all);
        NameTable.append(blob, strings, all);
    }

    private void writeLengths(BitOutput blob, IntList all) {
        for (int i = 0; i < all.size(); i++) {
            blob.vbr6(strings.length(Ref.index(all.get(i))));
        }
        blob.alignToWord();
    }
}
