package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.PredecessorOrders;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.AttachmentListBuilder;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the blocks of functions, one at a time and in any order. It shares only the {@link ModuleTables} with others of
 * its kind, so each thread can have one.
 */
final class BodyReader {
    /** The fields of a record that gives an instruction one attachment. */
    private static final int SHORT_ATTACHMENT_RECORD = 3;

    private final ModuleTables tables;
    private final ModuleStore module;
    private final BitstreamReader stream;
    private final Fields fields;
    private final Values values;
    private final ConstantReader constants;
    private final MetadataReader metadata;
    private final BodyBuilder builder;
    private final Body body;
    private final InstructionReader instructions;
    private final int moduleValues;
    private final int moduleMetadata;
    private final List<BitstreamReader.Block> useOrders = new ArrayList<>();

    /** By kind and node, the list that has only that attachment. Few of them serve most instructions. */
    private final Long2IntOpenHashMap singleAttachments = new Long2IntOpenHashMap();

    /** By string id, the serial number of the last body in which a value had that name. */
    private int[] nameUses = {};

    private byte[] nameBytes = new byte[64];
    private int serial;
    private int lastLocation;

    BodyReader(ModuleTables tables, Values values, NumberedRefs metadataRefs, BitstreamReader stream) {
        this.tables = tables;
        this.module = tables.module;
        this.stream = stream;
        this.fields = stream.fields();
        this.values = values;
        this.constants = new ConstantReader(tables, values, stream);
        this.metadata = new MetadataReader(tables, values, metadataRefs, stream);
        this.builder = new BodyBuilder(tables, values, metadata, fields);
        this.body = builder.body;
        this.instructions = new InstructionReader(tables, values, builder, fields);
        this.moduleValues = values.refs.count();
        this.moduleMetadata = metadataRefs.count();
    }

    synchronized Body read(FunctionData function, BitstreamReader.Block block) {
        try {
            start(function, block);
            readEntries();
            return finish(function);
        } catch (LlvmkitException e) {
            String name = module.strings().text(function.name());
            throw tables.container.located(e, "at bit " + stream.entryStart() + ", in '@" + name + "'");
        }
    }

    private void start(FunctionData function, BitstreamReader.Block block) {
        values.refs.truncate(moduleValues);
        metadata.truncate(moduleMetadata);
        instructions.calls.dropBundles();
        useOrders.clear();
        serial++;
        lastLocation = Ref.NONE;
        builder.start(function, block.end() - block.start());
        stream.enter(block);
    }

    private Body finish(FunctionData function) {
        if (instructions.calls.dropBundles()) {
            throw Faults.corrupt("an operand bundle has no call");
        }
        builder.finish();
        tables.blockAddresses.bodyRead(function.ref(), builder.blockCount());
        tables.upgrades.apply(body);
        for (BitstreamReader.Block block : useOrders) {
            stream.enter(block);
            readUseOrders();
        }
        return body.copy();
    }

    private void readEntries() {
        for (int code; (code = stream.next()) != BitstreamReader.END; ) {
            switch (code) {
                case BitstreamReader.BLOCK -> readBlock(stream.block());
                case BodyCode.BLOCK_COUNT -> builder.declareBlocks();
                case BodyCode.LOCATION -> {
                    lastLocation = metadata.nodes.readInlineLocation();
                    body.setLocation(builder.lastSlot(), lastLocation);
                }
                case BodyCode.SAME_LOCATION -> body.setLocation(builder.lastSlot(), lastLocation);
                case BodyCode.BUNDLE -> instructions.calls.readBundle();
                case BodyCode.BLOCK_ADDRESS_USERS -> {}
                case BodyCode.DEBUG_PLAIN_VALUE -> readDebugRecord(DebugRecordKind.VALUE, true);
                case BodyCode.DEBUG_VALUE,
                        BodyCode.DEBUG_DECLARE,
                        BodyCode.DEBUG_ASSIGN,
                        BodyCode.DEBUG_LABEL,
                        BodyCode.DEBUG_DECLARE_VALUE -> readDebugRecord(Encodings.DEBUG_RECORDS.decode(code), false);
                default -> instructions.read(code);
            }
        }
    }

    private void readBlock(BitstreamReader.Block block) {
        if (block.id() == BlockId.USE_ORDERS) {
            useOrders.add(block);
            return;
        }
        stream.enter(block);
        switch (block.id()) {
            case BlockId.CONSTANTS -> {
                if (values.refs.hasEntriesAhead()) {
                    throw Faults.corrupt("constants come after the use of a later instruction");
                }
                constants.readBlock();
            }
            case BlockId.METADATA -> metadata.readFunctionBlock(builder, body);
            case BlockId.NAMES -> readNames();
            case BlockId.ATTACHMENTS -> readAttachments();
            default -> throw Faults.unknown("block", block.id());
        }
    }

    /** A debug record belongs in front of the instruction that it follows. */
    private void readDebugRecord(DebugRecordKind kind, boolean isPlainValue) {
        int next = builder.lastSlot();
        int location = metadata.nextNode();
        Operation record = builder.operation.reset(Head.of(kind)).add(metadata.nextNode());
        if (kind != DebugRecordKind.LABEL) {
            record.add(record.operand(0)).add(metadata.nextNode());
            record.setOperand(0, isPlainValue ? nextPlainValue() : metadata.operand(fields.next(), body));
        }
        if (kind == DebugRecordKind.ASSIGN) {
            int id = metadata.nextNode();
            int addressExpression = metadata.nextNode();
            record.add(id).add(metadata.operand(fields.next(), body)).add(addressExpression);
        }
        fields.requireEnd();
        int slot = body.add(record);
        body.layout().insert(slot, body.layout().blockOf(next), next);
        body.setLocation(slot, location);
    }

    private int nextPlainValue() {
        int entry = values.refs.get(values.refs.count() - (int) fields.next());
        return Ref.wrap(entry > 0 ? entry : module.constants().poison(values.recipe(entry).type));
    }

    private void readNames() {
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            if (code != BodyCode.VALUE_NAME && code != BodyCode.BLOCK_NAME) {
                throw Faults.unknown("name record", code);
            }
            int local = code == BodyCode.BLOCK_NAME ? builder.nextBlock() : values.refs.get(fields.next());
            if (local < 0 || !Ref.isLocal(local)) {
                throw Faults.corrupt("a constant is given a name");
            }
            int length = fields.remaining();
            nameBytes = fields.remainingBytes(nameBytes);
            ModuleTables.requireName(nameBytes, 0, length);
            int name = module.strings().intern(nameBytes, 0, length);
            if (name >= nameUses.length) {
                nameUses = Arrays.copyOf(nameUses, 2 * name + 16);
            }
            if (builder.retired.hasNames()) {
                body.names().setUnique(local, name);
            } else if (nameUses[name] != serial) {
                nameUses[name] = serial;
                body.names().set(local, name);
            } else {
                throw Faults.corrupt(
                        "two values have the name '" + module.strings().text(name) + "'");
            }
        }
    }

    /** A record with an even number of fields is that of the function. Any other starts with an instruction. */
    private void readAttachments() {
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            if (code != MetadataCode.ATTACHMENT) {
                throw Faults.unknown("attachment record", code);
            }
            if (fields.size() % 2 == 0) {
                metadata.attachTo(body.function());
                continue;
            }
            int slot = ModuleTables.entry(builder.slots, fields.next(), "instruction");
            if (fields.size() > SHORT_ATTACHMENT_RECORD) {
                attachMany(slot);
            }
            while (fields.hasNext()) {
                attach(slot, tables.attachmentKind(fields.next()), metadata.nextNode());
            }
        }
    }

    private void attachMany(int slot) {
        AttachmentListBuilder list = module.attachments().builder().addAll(body.attachments(slot));
        while (fields.hasNext()) {
            int kind = tables.attachmentKind(fields.next());
            if (kind == AttachmentKind.DBG.ordinal()) {
                body.setLocation(slot, metadata.nextNode());
            } else {
                list.add(kind, metadata.nextNode());
            }
        }
        body.setAttachments(slot, list.takeLastOfEachKind());
    }

    private void attach(int slot, int kind, int node) {
        if (kind == AttachmentKind.DBG.ordinal() || body.attachments(slot) != AttachmentTable.EMPTY) {
            body.setAttachment(slot, kind, node);
            return;
        }
        long key = (long) kind << Integer.SIZE | node;
        int list = singleAttachments.get(key);
        if (list == AttachmentTable.EMPTY) {
            list = module.attachments().with(list, kind, node);
            singleAttachments.put(key, list);
        }
        body.setAttachments(slot, list);
    }

    /** Of the orders of uses only those of blocks show, in {@code ; preds}. */
    private void readUseOrders() {
        PredecessorOrders orders = null;
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            if (code == BodyCode.BLOCK_USE_ORDER) {
                int[] positions = new int[Math.max(0, fields.size() - 1)];
                for (int i = 0; i < positions.length; i++) {
                    positions[i] = fields.nextUpTo(Integer.MAX_VALUE, "the position of a use");
                }
                orders = orders != null ? orders : new PredecessorOrders(body);
                orders.apply(Ref.index(builder.nextBlock()), positions);
            }
        }
    }
}
