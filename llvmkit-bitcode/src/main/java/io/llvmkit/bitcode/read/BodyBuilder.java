package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.internal.upgrade.BitcodeUpgrades;
import io.llvmkit.support.LlvmkitException;

/** The body that is being read: turns fields into operands, and appends checked instructions to the current block. */
final class BodyBuilder implements MetadataReader.ValueSource {
    /** The fewest bits in which a record can define a value or end a block. */
    private static final int SHORTEST_RECORD = 2;

    final Body body;
    final Operation operation = new Operation();
    final KnownForms forms;
    final RetiredConstants retired;

    /** The slots of the instructions, in the order of their records. */
    final IntTable slots = new IntTable("instruction");

    private final TypeTable types;
    private final TypeReader inputTypes;
    private final Values values;
    private final NumberedRefs refs;
    private final MetadataReader metadata;
    private final Fields fields;
    private final Typing typing;
    private final BitcodeUpgrades upgrades;
    private int blockCount;
    private int block;

    /** No value of the function can have this id or a higher one. */
    private int idLimit;

    BodyBuilder(ModuleTables tables, Values values, MetadataReader metadata, Fields fields) {
        this.body = new Body(tables.module, new FunctionData(TypeTable.NONE));
        this.types = tables.module.types();
        this.forms = new KnownForms(types.size() + tables.module.constants().size());
        this.inputTypes = tables.types;
        this.values = values;
        this.refs = values.refs;
        this.metadata = metadata;
        this.fields = fields;
        this.typing = new Typing(tables.module);
        this.upgrades = tables.upgrades;
        this.retired = new RetiredConstants(body, values, typing);
    }

    /** Starts a function whose block has this many bits. */
    void start(FunctionData function, long bits) {
        body.reset(function);
        slots.clear();
        retired.clear();
        blockCount = 0;
        block = 0;
        for (int i = 0, count = types.parameterCount(function.valueType); i < count; i++) {
            refs.add(Ref.argument(i), types.parameter(function.valueType, i));
        }
        idLimit = (int) Math.min(Ref.INDEX_LIMIT, refs.count() + bits / SHORTEST_RECORD);
    }

    void declareBlocks() {
        if (blockCount > 0) {
            throw Faults.corrupt("the blocks are declared twice");
        }
        blockCount = fields.nextUpTo(idLimit - refs.count(), "the number of blocks");
        body.layout().startWithBlocks(blockCount);
    }

    void finish() {
        if (block < blockCount || blockCount == 0) {
            throw Faults.corrupt("the body ends after " + block + " of its " + blockCount + " blocks");
        }
        if (refs.hasEntriesAhead()) {
            throw Faults.corrupt("a value is used that no instruction defines");
        }
        retired.finishEdges();
    }

    int blockCount() {
        return blockCount;
    }

    int currentBlock() {
        if (block == blockCount) {
            throw afterLastBlock();
        }
        return block;
    }

    @NotInlined
    private LlvmkitException afterLastBlock() {
        return Faults.corrupt("there is an instruction after the last of " + blockCount + " blocks");
    }

    int lastSlot() {
        if (slots.isEmpty()) {
            throw Faults.corrupt("debug information comes before the first instruction");
        }
        return slots.last();
    }

    /** Empties the {@link #operation}, to which the methods below add operands. */
    void startInstruction() {
        operation.reset(Head.VACANT);
        forms.start();
    }

    /** Checks the {@link #operation} and appends it. */
    void append() {
        int owner = currentBlock();
        int type = forms.find(operation);
        if (type == TypeTable.NONE) {
            type = check();
        }
        operation.type = type;
        // The processor cannot predict whether there is a result, or whether the block ends.
        int results = Integer.signum(type - TypeTable.VOID);
        int early = refs.peek(refs.count()) & -results;
        int slot = early == Ref.NONE ? body.addAtEnd(operation, owner) : defineEarly(Ref.index(early), owner);
        refs.addResult(Ref.instruction(slot), type, results);
        slots.add(slot);
        block += Head.terminatorBit(operation.head);
    }

    private int check() {
        int type = typing.resultType(operation, body);
        if (!Head.isCall(operation.head) || upgrades.upgradeCall(operation, body)) {
            forms.add(operation, type);
        }
        return type;
    }

    @NotInlined
    private int defineEarly(int slot, int owner) {
        values.requireSameType(operation.type, body.type(slot));
        body.defineAtEnd(slot, operation, owner);
        return slot;
    }

    @NotInlined
    int nextType() {
        return inputTypes.getInlined(fields.nextInlined());
    }

    @NotInlined
    int nextBlock() {
        long number = fields.nextInlined();
        if (number < 0 || number >= blockCount) {
            throw Faults.missing("block", number);
        }
        return Ref.block((int) number);
    }

    @NotInlined
    void add(int operand) {
        operation.add(operand);
    }

    @NotInlined
    void addBlock() {
        operation.add(nextBlock());
    }

    /** Adds an operand, which its type follows if it is defined later, and returns that type. */
    int addTyped() {
        int id = nextId();
        long cell = refs.cell(id);
        int entry = NumberedRefs.entryIn(cell);
        int type = NumberedRefs.typeIn(cell);
        if (entry <= 0) {
            entry = typed(id);
            type = body.typeOf(entry);
        }
        operation.add(entry);
        forms.noteType(type);
        return type;
    }

    /** Adds an operand whose type follows from the form of the instruction. */
    @NotInlined
    void addValue(int type) {
        int id = nextId();
        if (type == TypeTable.METADATA) {
            addMetadata(id);
        } else {
            addInlined(id, type);
        }
    }

    /** As {@link #addValue}, for an id that has been read. */
    @NotInlined
    void addById(long id, int type) {
        addInlined(id, type);
    }

    @Inline
    private void addInlined(long id, int type) {
        long cell = refs.cell(id);
        int entry = NumberedRefs.entryIn(cell);
        operation.add(entry > 0 && NumberedRefs.typeIn(cell) == type ? entry : unusual(id, type));
    }

    /** Adds an operand whose type is neither known nor given, and returns that type. */
    int addDefined() {
        if (!refs.has(refs.count() - (int) fields.get(fields.size() - fields.remaining()))) {
            throw Faults.unsupported("an operand is used before its definition, with no type but a pointer's pointee");
        }
        return addTyped();
    }

    /** Reads an operand of a bundle. */
    int nextTyped() {
        return typed(nextId());
    }

    int nextMetadata() {
        return metadata.operand(nextId(), body);
    }

    /** Reads the id of the value of a phi, whose distance has a sign. */
    long nextIncoming() {
        return refs.count() - fields.nextSigned();
    }

    @Override
    @NotInlined
    public int entry(long id, int type) {
        return refs.has(id) ? refs.get(id) : ahead(id, type);
    }

    private int nextId() {
        return refs.count() - (int) fields.nextInlined();
    }

    @NotInlined
    private int typed(int id) {
        return refs.has(id) ? usable(refs.get(id)) : ahead(id, nextType());
    }

    @NotInlined
    private void addMetadata(int id) {
        add(metadata.operand(id, body));
    }

    /** Returns a value that comes later, or else one that is retired or has the wrong type. */
    @NotInlined
    private int unusual(long id, int type) {
        if (!refs.has(id)) {
            return ahead(id, type);
        }
        forms.exempt();
        return usable(refs.get(id));
    }

    private int usable(int entry) {
        return entry > 0 ? entry : retired.expand(entry, currentBlock());
    }

    private int ahead(long id, int type) {
        if (id < 0 || id >= idLimit) {
            throw Faults.missing("value", id & 0xffffffffL);
        }
        int known = refs.peek((int) id);
        if (known != Ref.NONE) {
            values.requireSameType(body.typeOf(known), type);
            return known;
        }
        if (type <= TypeTable.METADATA || !types.isFirstClass(type)) {
            throw Faults.corrupt("a later instruction cannot have the type " + Typing.quote(types, type));
        }
        int early = Ref.instruction(body.reserve(type));
        refs.set((int) id, early);
        return early;
    }
}
