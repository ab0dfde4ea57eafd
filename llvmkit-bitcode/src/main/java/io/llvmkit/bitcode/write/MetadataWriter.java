package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.stream.BitOutput;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Writes the blocks of metadata: that of the module, and that of each function. */
final class MetadataWriter {
    final MetadataIds ids;
    final NodeWriter nodes;

    private final ModuleStore module;
    private final TypeWriter types;
    private final ValueIds values;
    private final MetadataSurvey survey;
    private final IntConsumer adder = this::add;
    private final BitOutput blob = new BitOutput(0);

    MetadataWriter(ModuleStore module, TypeWriter types, ValueIds values, MetadataSurvey survey) {
        this.module = module;
        this.types = types;
        this.values = values;
        this.survey = survey;
        this.ids = new MetadataIds(module.nodes());
        this.nodes = new NodeWriter(module, ids);
    }

    /** Puts into the next block what the survey has found for an owner. */
    void addOwnedBy(int owner) {
        survey.forEachOwnedBy(owner, adder);
    }

    /** Puts metadata into the next block, and numbers the constant that it wraps. */
    void add(int metadata) {
        ids.add(metadata);
        values.addIfConstant(Ref.unwrap(metadata));
    }

    void writeKinds(BitstreamWriter out) {
        BitSet kinds = survey.attachmentKinds();
        out.enter(Forms.ATTACHMENT_KINDS);
        for (int kind = kinds.nextSetBit(0); kind >= 0; kind = kinds.nextSetBit(kind + 1)) {
            out.fields().add(kind);
            NameTable.write(out, MetadataCode.KIND, module.attachments().kindName(kind));
        }
        out.leave();
    }

    void writeModuleBlock(BitstreamWriter out, List<GlobalData> globals) {
        ids.numberBlock();
        out.enter(Forms.METADATA);
        writeEntries(out, null);
        for (Map.Entry<String, IntArrayList> named : module.namedMetadata().entrySet()) {
            NameTable.write(out, MetadataCode.NAME, named.getKey());
            for (int node : named.getValue().toIntArray()) {
                out.fields().add(ids.id(node));
            }
            out.record(MetadataCode.NAMED);
        }
        for (GlobalData global : globals) {
            if (global.attachments != AttachmentTable.EMPTY && !MetadataSurvey.hasBody(global)) {
                addAttachments(out.fields().add(values.id(global.ref())), global.attachments);
                out.record(MetadataCode.GLOBAL_ATTACHMENT);
            }
        }
        out.leave();
        ids.endModule();
    }

    void writeFunctionBlock(BitstreamWriter out, Body body) {
        if (ids.numberBlock()) {
            out.enter(Forms.METADATA);
            writeEntries(out, body);
            out.leave();
        }
    }

    void addAttachments(Fields fields, int list) {
        AttachmentTable attachments = module.attachments();
        for (int i = 0; i < attachments.size(list); i++) {
            fields.add(attachments.kind(list, i)).add(ids.id(attachments.node(list, i)));
        }
    }

    private void writeEntries(BitstreamWriter out, @Nullable Body body) {
        Fields fields = out.fields();
        writeStrings(out, ids.group(MetadataIds.STRINGS));
        IntArrayList wrapped = ids.group(MetadataIds.VALUES);
        for (int i = 0; i < wrapped.size(); i++) {
            int value = Ref.unwrap(wrapped.getInt(i));
            int id = values.id(value);
            fields.add(types.id(body == null ? module.typeOf(value) : body.typeOf(value)))
                    .add(id);
            out.record(MetadataCode.VALUE);
        }
        writeNodes(out, ids.group(MetadataIds.DISTINCT_NODES));
        writeNodes(out, ids.group(MetadataIds.UNIQUED_NODES));
        IntArrayList lists = ids.group(MetadataIds.ARGUMENT_LISTS);
        for (int i = 0; body != null && i < lists.size(); i++) {
            int slot = Ref.index(lists.getInt(i));
            for (int k = 0; k < body.operandCount(slot); k++) {
                fields.add(ids.id(body.operand(slot, k)));
            }
            out.record(MetadataCode.ARGUMENT_LIST);
        }
    }

    private void writeNodes(BitstreamWriter out, IntArrayList group) {
        for (int i = 0; i < group.size(); i++) {
            out.record(nodes.describe(group.getInt(i), out.fields()));
        }
    }

    /** All the strings of a block are one record, whose blob has their lengths and then their bytes. */
    private void writeStrings(BitstreamWriter out, IntArrayList group) {
        if (group.isEmpty()) {
            return;
        }
        StringPool strings = module.strings();
        blob.clear();
        blob.reserve((long) group.size() * BitOutput.LONGEST_NUMBER);
        for (int i = 0; i < group.size(); i++) {
            blob.vbr6(strings.length(Ref.index(group.getInt(i))));
        }
        blob.alignToWord();
        out.fields().add(group.size()).add(blob.length());
        for (int i = 0; i < group.size(); i++) {
            int string = Ref.index(group.getInt(i));
            blob.append(strings.array(), strings.start(string), strings.end(string));
        }
        out.record(MetadataCode.STRINGS, blob);
    }
}
