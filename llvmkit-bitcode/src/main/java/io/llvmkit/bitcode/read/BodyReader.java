package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.PredecessorOrders;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the blocks of functions, one at a time and in any order. It shares only the {@link ModuleTables} with others of
 * its kind, so each thread can have one.
 */
final class BodyReader {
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

    /** By string id, the serial number of the last body in which a value had that name. */
    private int[] nameUses = {};

    private final List<BitstreamReader.Block> useOrders = new ArrayList<>();
    private @Nullable AttachmentReader attachments;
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

    /** The module can be in use between the bodies that are read on demand, so then its index of nodes is kept whole. */
    synchronized Body read(FunctionData function, BitstreamReader.Block block, boolean onDemand) {
        try {
            if (!onDemand) {
                metadata.keepLocationsPrivate();
            }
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
        tables.upgrades.finishBody(body);
        for (int i = 0; i < useOrders.size(); i++) {
            stream.enter(useOrders.get(i));
            readUseOrders();
        }
        return body.copy();
    }

    private void readEntries() {
        for (int code; (code = stream.next()) != BitstreamReader.END; ) {
            switch (code) {
                case BitstreamReader.BLOCK -> readBlock(stream.block());
                case BodyCode.BLOCK_COUNT -> builder.declareBlocks();
                case BodyCode.LOCATION, BodyCode.SAME_LOCATION -> readLocation(code == BodyCode.LOCATION);
                case BodyCode.BUNDLE -> instructions.calls.readBundle();
                case BodyCode.BLOCK_ADDRESS_USERS -> {}
                case BodyCode.DEBUG_VALUE,
                        BodyCode.DEBUG_PLAIN_VALUE,
                        BodyCode.DEBUG_DECLARE,
                        BodyCode.DEBUG_ASSIGN,
                        BodyCode.DEBUG_LABEL,
                        BodyCode.DEBUG_DECLARE_VALUE -> readDebugRecord(code);
                default -> instructions.read(code);
            }
        }
    }

    @NotInlined
    private void readLocation(boolean isNew) {
        if (isNew) {
            lastLocation = metadata.nodes.readInlineLocation();
        }
        body.setLocation(builder.lastSlot(), lastLocation);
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
            case BlockId.METADATA -> metadata.readBlock(builder, body);
            case BlockId.NAMES, BlockId.ATTACHMENTS -> readLabels(block.id() == BlockId.NAMES);
            default -> throw Faults.unknown("block", block.id());
        }
    }

    private void readLabels(boolean areNames) {
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            if (areNames) {
                readName(code);
            } else {
                attachments().read(code);
            }
        }
    }

    private AttachmentReader attachments() {
        return attachments != null ? attachments : newAttachmentReader();
    }

    /** Its tables are large for a small module that has no use for them. */
    @NotInlined
    private AttachmentReader newAttachmentReader() {
        attachments = new AttachmentReader(tables, metadata, builder, fields);
        return attachments;
    }

    /** A debug record belongs in front of the instruction that it follows. */
    private void readDebugRecord(int code) {
        boolean isPlainValue = code == BodyCode.DEBUG_PLAIN_VALUE;
        DebugRecordKind kind = isPlainValue ? DebugRecordKind.VALUE : Encodings.DEBUG_RECORDS.decode(code);
        int next = builder.lastSlot();
        int location = metadata.nextNode();
        Operation record = builder.operation.reset(Head.of(kind));
        int subject = metadata.nextNode();
        if (kind == DebugRecordKind.LABEL) {
            builder.add(subject);
        } else {
            int expression = metadata.nextNode();
            builder.add(isPlainValue ? nextPlainValue() : metadata.operand(fields.next(), body));
            builder.add(subject);
            builder.add(expression);
        }
        if (kind == DebugRecordKind.ASSIGN) {
            builder.add(metadata.nextNode());
            int addressExpression = metadata.nextNode();
            builder.add(metadata.operand(fields.next(), body));
            builder.add(addressExpression);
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

    private void readName(int code) {
        if (code != BodyCode.VALUE_NAME && code != BodyCode.BLOCK_NAME) {
            throw Faults.unknown("name record", code);
        }
        int local = code == BodyCode.BLOCK_NAME ? builder.nextBlock() : values.refs.get(fields.nextInlined());
        if (local < 0 || !Ref.isLocal(local)) {
            throw Faults.corrupt("a constant is given a name");
        }
        int length = fields.remaining();
        nameBytes = fields.remainingBytes(nameBytes);
        int name = module.strings().intern(nameBytes, 0, length);
        if (name >= nameUses.length || nameUses[name] == 0) {
            admitName(name);
        }
        if (builder.retired.hasNames()) {
            body.names().setUnique(local, name);
        } else if (nameUses[name] != serial) {
            nameUses[name] = serial;
            body.names().set(local, name);
        } else {
            throw Faults.corrupt("two values have the name '" + module.strings().text(name) + "'");
        }
    }

    @NotInlined
    private void admitName(int name) {
        tables.requireName(name);
        if (name >= nameUses.length) {
            nameUses = Arrays.copyOf(nameUses, 2 * name + 16);
        }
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
