package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.PredecessorOrders;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import org.jspecify.annotations.Nullable;

/** Writes function blocks, once {@link BodySurvey} has numbered what they hold: the instructions and all that goes with them. */
final class BodyWriter {
    private final ModuleStore module;
    private final RefTable numbers;
    private final ValueIds values;
    private final MetadataWriter metadata;
    private final @Nullable AddressUsers addressUsers;
    private final InstructionWriter instructions;
    private final InlineLocation location;
    private final BitstreamWriter out;
    private final FieldBuffer fields;
    private final LocalNameWriter names;
    private final AttachmentWriter attachments;
    private int lastLocation;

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
        this.names = new LocalNameWriter(module.strings(), out);
        this.attachments = new AttachmentWriter(module.attachments(), metadata, out);
    }

    void write(Body body, int index) {
        int parameters = module.types().parameterCount(body.function().valueType);
        numbers.enter(body);
        instructions.start(body, values.moduleCount() + parameters);
        attachments.start(body);
        if (!body.names().isEmpty()) {
            names.start(body, values.moduleCount(), parameters);
        }
        lastLocation = Ref.NONE;
        out.enter(Forms.FUNCTION);
        fields.add(body.layout().blockCount());
        out.record(BodyCode.BLOCK_COUNT);
        metadata.writeFunctionBlock(out, body, index);
        writeBlocks(body);
        if (addressUsers != null) {
            addressUsers.write(out, body.function().ref(), values);
        }
        names.write();
        attachments.write(body.function().attachments);
        if (body.layout().hasPredecessorOrders()) {
            writePredecessorOrders(body);
        }
        out.leave();
    }

    @NotInlined
    private void writeBlocks(Body body) {
        Layout layout = body.layout();
        boolean hasNames = !body.names().isEmpty();
        for (int block = layout.firstBlock(), id = 0; block != Body.NONE; block = layout.nextBlock(block)) {
            if (hasNames) {
                names.note(~id++, body.names().ofBlock(block));
            }
            writeBlock(body, layout.firstEntry(block), hasNames);
        }
    }

    /** The debug records in front of an instruction are written after it. */
    private void writeBlock(Body body, int first, boolean hasNames) {
        Layout layout = body.layout();
        for (int slot = first, unwritten = first, next; slot != Body.NONE; slot = next) {
            next = layout.nextEntry(slot);
            if (body.isInstruction(slot)) {
                if (hasNames) {
                    int name = body.names().ofInstruction(slot) * BodySurvey.resultCount(body.type(slot));
                    names.note(instructions.nextId(), name);
                }
                int list = body.attachments(slot);
                int node = body.location(slot);
                instructions.write(body, slot);
                attachments.note(list, node == Ref.NONE || writeLocation(node) ? Ref.NONE : node);
                if (unwritten != slot) {
                    writeDebugRecords(layout, unwritten, slot);
                }
                unwritten = next;
            }
        }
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
