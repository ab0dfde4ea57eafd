package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.PredecessorOrders;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.List;

/** Writes function blocks: numbers what a body holds, then writes its instructions and all that goes with them. */
final class BodyWriter {
    private final ModuleStore module;
    private final ValueIds values;
    private final ConstantWriter constants;
    private final MetadataWriter metadata;
    private final InstructionWriter instructions;
    private final BitstreamWriter out;
    private final Fields fields;

    /** The instructions of the current body, in order. */
    private final IntArrayList slots = new IntArrayList();

    /** The positions in {@link #slots} of those that have a record of attachments. */
    private final IntArrayList attached = new IntArrayList();

    /** For a function, the other functions that take the address of one of its blocks. */
    private final Int2ObjectOpenHashMap<IntArrayList> addressUsers = new Int2ObjectOpenHashMap<>();

    private boolean hasNames;
    private int lastLocation;

    BodyWriter(ModuleWriter parent, BitstreamWriter out) {
        this.module = parent.module;
        this.values = parent.values;
        this.constants = parent.constants;
        this.metadata = parent.metadata;
        this.instructions = new InstructionWriter(parent, out);
        this.out = out;
        this.fields = out.fields();
    }

    void write(List<Body> bodies) {
        findAddressUsers(bodies);
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            try {
                writeBody(body, i + 1);
            } catch (LlvmkitException e) {
                String name = module.strings().text(body.function().name());
                throw ModuleWriter.unwritable(
                        "in '@" + name + "', " + e.diagnostics().get(0).message());
            }
        }
    }

    /** A linker that loads bodies one by one must know who else needs the blocks of each. */
    private void findAddressUsers(List<Body> bodies) {
        ConstantPool pool = module.constants();
        boolean anyAddress = false;
        for (int i = 1; i < pool.size() && !anyAddress; i++) {
            anyAddress = pool.is(Ref.of(Ref.CONSTANT, i), ConstantKind.BLOCK_ADDRESS);
        }
        for (int i = 0; anyAddress && i < bodies.size(); i++) {
            Body body = bodies.get(i);
            int user = body.function().ref();
            numberOperands(body);
            var targets = new IntOpenHashSet(new int[] {user});
            for (int constant : values.newConstants().toIntArray()) {
                if (pool.is(constant, ConstantKind.BLOCK_ADDRESS) && targets.add(pool.operand(constant, 0))) {
                    addressUsers.putIfAbsent(pool.operand(constant, 0), new IntArrayList());
                    addressUsers.get(pool.operand(constant, 0)).add(user);
                }
            }
            endBody(body);
        }
    }

    private void writeBody(Body body, int owner) {
        int parameters = module.types().parameterCount(body.function().valueType);
        hasNames = false;
        for (int i = 0; i < parameters; i++) {
            values.add(Ref.argument(i));
            hasNames |= body.names().get(Ref.argument(i)) != 0;
        }
        metadata.addOwnedBy(owner);
        numberOperands(body);
        int firstResult = values.endConstants();

        out.enter(Forms.FUNCTION);
        fields.add(body.layout().blockCount());
        out.record(BodyCode.BLOCK_COUNT);
        constants.writeBlock(out);
        metadata.writeFunctionBlock(out, body);
        writeInstructions(body, firstResult);
        writeAddressUsers(body);
        if (hasNames) {
            writeNames(body, parameters);
        }
        writeAttachments(body);
        writePredecessorOrders(body);
        out.leave();
        endBody(body);
    }

    private void endBody(Body body) {
        values.endFunction(body);
        metadata.ids.endFunction();
    }

    /** Numbers blocks, results, and the constants and wrapped values among the operands. Fills {@link #slots}. */
    private void numberOperands(Body body) {
        Layout layout = body.layout();
        slots.clear();
        int position = 0;
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            values.addBlock(block, position++);
            hasNames |= body.names().ofBlock(block) != 0;
            int terminators = 0;
            for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
                numberOperands(body, slot);
                terminators += Head.isTerminator(body.head(slot)) ? 1 : 0;
            }
            if (terminators != 1 || !Head.isTerminator(body.head(layout.lastEntry(block)))) {
                throw ModuleWriter.unwritable("a block does not end with its one terminator");
            }
        }
        if (position == 0) {
            throw ModuleWriter.unwritable("the body has no blocks");
        }
    }

    private void numberOperands(Body body, int slot) {
        int head = body.head(slot);
        int first = 0;
        if (Head.isInstruction(head)) {
            slots.add(slot);
            if (body.type(slot) != TypeTable.VOID) {
                values.addResult(slot);
                hasNames |= body.names().ofInstruction(slot) != 0;
            }
            if (Head.is(head, Opcode.SHUFFLEVECTOR)) {
                values.addIfConstant(values.mask(body.detail(slot), body.type(slot)));
            }
        } else if (isPlainValueRecord(body, slot)) {
            values.addIfConstant(Ref.unwrap(body.operand(slot, first++)));
        }
        for (int i = first, count = body.operandCount(slot); i < count; i++) {
            int operand = body.operand(slot, i);
            if (!Ref.isMetadata(operand)) {
                values.addIfConstant(operand);
            } else if (Ref.kind(operand) < Ref.NODE) {
                metadata.add(operand);
                if (Ref.kind(operand) == Ref.ARGUMENT_LIST) {
                    numberOperands(body, Ref.index(operand));
                }
            }
        }
    }

    /** Returns whether a slot is a {@code #dbg_value} of a value that comes before it, which then needs no wrapper. */
    private boolean isPlainValueRecord(Body body, int slot) {
        if (body.head(slot) != Head.of(DebugRecordKind.VALUE) || !Ref.isWrapped(body.operand(slot, 0))) {
            return false;
        }
        int value = Ref.unwrap(body.operand(slot, 0));
        return Ref.kind(value) != Ref.INSTRUCTION || values.isNumbered(value);
    }

    /** The debug records in front of an instruction are written after it. */
    private void writeInstructions(Body body, int firstResult) {
        Layout layout = body.layout();
        instructions.start(body, firstResult);
        attached.clear();
        lastLocation = Ref.NONE;
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.getInt(i);
            instructions.write(slot);
            if (!writeLocation(body.location(slot)) || body.attachments(slot) != AttachmentTable.EMPTY) {
                attached.add(i);
            }
            int previous = layout.previousEntry(slot);
            if (previous != Body.NONE && !body.isInstruction(previous)) {
                int record = layout.previousInstruction(slot);
                record = record == Body.NONE ? layout.firstEntry(layout.blockOf(slot)) : layout.nextEntry(record);
                for (; record != slot; record = layout.nextEntry(record)) {
                    instructions.writeDebugRecord(record);
                }
            }
        }
    }

    /** Returns false for a location that has to be written as an attachment. */
    private boolean writeLocation(int location) {
        if (location == Ref.NONE) {
            return true;
        } else if (location == lastLocation) {
            out.record(BodyCode.SAME_LOCATION);
            return true;
        } else if (!MetadataSurvey.isInlineLocation(module.nodes(), location)) {
            return false;
        }
        metadata.nodes.describeInline(location, fields);
        out.record(BodyCode.LOCATION);
        lastLocation = location;
        return true;
    }

    private void writeAddressUsers(Body body) {
        IntArrayList users = addressUsers.get(body.function().ref());
        if (users != null) {
            for (int user : users.toIntArray()) {
                fields.add(values.id(user));
            }
            out.record(BodyCode.BLOCK_ADDRESS_USERS);
        }
    }

    private void writeNames(Body body, int parameters) {
        out.enter(Forms.NAMES);
        for (int i = 0; i < parameters; i++) {
            writeName(Ref.argument(i), body.names().get(Ref.argument(i)));
        }
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.getInt(i);
            if (body.type(slot) != TypeTable.VOID) {
                writeName(Ref.instruction(slot), body.names().ofInstruction(slot));
            }
        }
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            writeName(Ref.block(block), body.names().ofBlock(block));
        }
        out.leave();
    }

    private void writeName(int local, int name) {
        if (name != 0) {
            boolean isBlock = Ref.kind(local) == Ref.BLOCK;
            fields.add(isBlock ? values.blockId(local) : values.id(local));
            NameTable.write(out, isBlock ? BodyCode.BLOCK_NAME : BodyCode.VALUE_NAME, module.strings(), name);
        }
    }

    private void writeAttachments(Body body) {
        int ofFunction = body.function().attachments;
        if (ofFunction == AttachmentTable.EMPTY && attached.isEmpty()) {
            return;
        }
        out.enter(Forms.ATTACHMENTS);
        if (ofFunction != AttachmentTable.EMPTY) {
            metadata.addAttachments(fields, ofFunction);
            out.record(MetadataCode.ATTACHMENT);
        }
        for (int i = 0; i < attached.size(); i++) {
            int slot = slots.getInt(attached.getInt(i));
            int location = body.location(slot);
            fields.add(attached.getInt(i));
            if (location != Ref.NONE && !MetadataSurvey.isInlineLocation(module.nodes(), location)) {
                fields.add(AttachmentKind.DBG.ordinal()).add(metadata.ids.id(location));
            }
            metadata.addAttachments(fields, body.attachments(slot));
            out.record(MetadataCode.ATTACHMENT);
        }
        out.leave();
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
