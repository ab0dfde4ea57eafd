package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.PredecessorOrders;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import org.jspecify.annotations.Nullable;

/** Writes function blocks, once {@link BodySurvey} has numbered what they hold: the instructions and all that goes with them. */
final class BodyWriter {
    // An instruction that has a record of attachments is these ints.
    private static final int POSITION = 0;
    private static final int LIST = 1;
    private static final int LOCATION = 2;
    private static final int ATTACHED_SIZE = 3;

    private final ModuleStore module;
    private final RefTable numbers;
    private final ValueIds values;
    private final MetadataWriter metadata;
    private final @Nullable AddressUsers addressUsers;
    private final InstructionWriter instructions;
    private final InlineLocation location;
    private final BitstreamWriter out;
    private final FieldBuffer fields;

    private int[] attached = {};
    private int attachedEnd;
    private int position;
    private int lastLocation;
    private boolean inNames;

    BodyWriter(ModuleWriter parent, @Nullable AddressUsers addressUsers, BitstreamWriter out) {
        this.module = parent.module;
        this.numbers = parent.numbers;
        this.values = parent.values;
        this.metadata = parent.metadata;
        this.addressUsers = addressUsers;
        this.instructions = new InstructionWriter(parent, out);
        this.location = new InlineLocation(module.nodes());
        this.out = out;
        this.fields = out.fields();
    }

    void write(Body body, int index) {
        int parameters = module.types().parameterCount(body.function().valueType);
        numbers.enter(body);
        instructions.start(body, values.startFunction(parameters));
        out.enter(Forms.FUNCTION);
        fields.add(body.layout().blockCount());
        out.record(BodyCode.BLOCK_COUNT);
        metadata.writeFunctionBlock(out, body, index);
        writeBlocks(body);
        if (addressUsers != null) {
            addressUsers.write(out, body.function().ref(), values);
        }
        if (!body.names().isEmpty()) {
            writeNames(body, parameters);
        }
        writeAttachments(body.function().attachments);
        if (body.layout().hasPredecessorOrders()) {
            writePredecessorOrders(body);
        }
        out.leave();
    }

    private void writeBlocks(Body body) {
        if (attached.length < ATTACHED_SIZE * body.slotLimit()) {
            attached = new int[Math.max(ATTACHED_SIZE * body.slotLimit(), 2 * attached.length)];
        }
        attachedEnd = 0;
        position = 0;
        lastLocation = Ref.NONE;
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            writeBlock(body, block);
        }
    }

    /** The debug records in front of an instruction are written after it. */
    private void writeBlock(Body body, int block) {
        Layout layout = body.layout();
        int unwritten = layout.firstEntry(block);
        for (int slot = unwritten, next; slot != Body.NONE; slot = next) {
            next = layout.nextEntry(slot);
            if (body.isInstruction(slot)) {
                instructions.write(body, slot);
                noteAttachments(body.attachments(slot), body.location(slot));
                if (unwritten != slot) {
                    writeDebugRecords(layout, unwritten, slot);
                }
                unwritten = next;
            }
        }
    }

    /** Every instruction fills an entry, which is kept if it holds anything: that takes no unpredictable branch. */
    @Inline
    private void noteAttachments(int list, int node) {
        int attachedLocation = node == Ref.NONE || writeLocation(node) ? Ref.NONE : node;
        int at = attachedEnd;
        attached[at + POSITION] = position++;
        attached[at + LIST] = list;
        attached[at + LOCATION] = attachedLocation;
        attachedEnd = at + ATTACHED_SIZE * Math.min(list | attachedLocation, 1);
    }

    /** Returns false for a location that has to be written as an attachment. */
    private boolean writeLocation(int node) {
        if (node == lastLocation) {
            out.record(Forms.SAME_LOCATION, 0, 0, 0, 0, 0);
            return true;
        } else if (!location.read(node)) {
            return false;
        }
        metadata.nodes.describeInline(node, location, fields);
        out.record(BodyCode.LOCATION);
        lastLocation = node;
        return true;
    }

    @NotInlined
    private void writeDebugRecords(Layout layout, int first, int end) {
        for (int slot = first; slot != end; slot = layout.nextEntry(slot)) {
            instructions.writeDebugRecord(slot);
        }
    }

    private void writeNames(Body body, int parameters) {
        for (int i = 0; i < parameters; i++) {
            writeName(Ref.argument(i), body.names().get(Ref.argument(i)));
        }
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            writeNamesIn(body, block);
        }
        if (inNames) {
            out.leave();
            inNames = false;
        }
    }

    private void writeNamesIn(Body body, int block) {
        Layout layout = body.layout();
        writeName(Ref.block(block), body.names().ofBlock(block));
        for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
            int name = body.names().ofInstruction(slot);
            if (name != 0 && body.type(slot) != TypeTable.VOID) {
                writeName(Ref.instruction(slot), name);
            }
        }
    }

    private void writeName(int local, int name) {
        if (name == 0) {
            return;
        }
        if (!inNames) {
            out.enter(Forms.NAMES);
            inNames = true;
        }
        boolean isBlock = Ref.kind(local) == Ref.BLOCK;
        fields.add(isBlock ? values.blockId(local) : values.id(local));
        NameTable.write(out, isBlock ? BodyCode.BLOCK_NAME : BodyCode.VALUE_NAME, module.strings(), name);
    }

    private void writeAttachments(int ofFunction) {
        if (ofFunction == AttachmentTable.EMPTY && attachedEnd == 0) {
            return;
        }
        out.enter(Forms.ATTACHMENTS);
        if (ofFunction != AttachmentTable.EMPTY) {
            metadata.addAttachments(fields, ofFunction);
            out.record(MetadataCode.ATTACHMENT);
        }
        for (int at = 0; at < attachedEnd; at += ATTACHED_SIZE) {
            writeAttached(at);
        }
        out.leave();
    }

    private void writeAttached(int at) {
        AttachmentTable table = module.attachments();
        int instruction = attached[at + POSITION];
        int list = attached[at + LIST];
        int node = attached[at + LOCATION];
        if (node == Ref.NONE && table.size(list) == 1) {
            int id = metadata.ids.id(table.node(list, 0));
            out.record(Forms.ONE_ATTACHMENT, instruction, table.kind(list, 0), id, 0, 0);
            return;
        }
        fields.add(instruction);
        if (node != Ref.NONE) {
            fields.add(AttachmentKind.DBG.ordinal()).add(metadata.ids.id(node));
        }
        metadata.addAttachments(fields, list);
        out.record(MetadataCode.ATTACHMENT);
    }

    private void writePredecessorOrders(Body body) {
        Layout layout = body.layout();
        PredecessorOrders orders = null;
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            int[] order = layout.predecessorOrder(block);
            if (order != null && order.length > 1) {
                if (orders == null) {
                    orders = new PredecessorOrders(body);
                    out.enter(Forms.USE_ORDERS);
                }
                orders.addPositions(fields, block, order).add(values.blockId(Ref.block(block)));
                out.record(BodyCode.BLOCK_USE_ORDER);
            }
        }
        if (orders != null) {
            out.leave();
        }
    }
}
