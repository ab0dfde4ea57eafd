package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The body that is being read: turns fields into operands, and appends checked instructions to the current block. */
final class BodyBuilder implements MetadataReader.ValueSource {
    /** The fewest bits in which a record can define a value or end a block. */
    private static final int SHORTEST_RECORD = 2;

    final Body body;
    final Operation operation = new Operation();
    final RetiredConstants retired;

    /** The slots of the instructions, in the order of their records. */
    final IntArrayList slots = new IntArrayList();

    private final TypeTable types;
    private final TypeReader inputTypes;
    private final Values values;
    private final NumberedRefs refs;
    private final MetadataReader metadata;
    private final Fields fields;
    private final Typing typing;
    private int blockCount;
    private int block;

    /** No value of the function can have this id or a higher one. */
    private int idLimit;

    BodyBuilder(ModuleTables tables, Values values, MetadataReader metadata, Fields fields) {
        this.body = new Body(tables.module, new FunctionData(TypeTable.NONE));
        this.types = tables.module.types();
        this.inputTypes = tables.types;
        this.values = values;
        this.refs = values.refs;
        this.metadata = metadata;
        this.fields = fields;
        this.typing = new Typing(tables.module);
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
            refs.add(Ref.argument(i));
        }
        idLimit = (int) Math.min(Ref.INDEX_LIMIT, refs.count() + bits / SHORTEST_RECORD);
    }

    void declareBlocks() {
        if (blockCount > 0) {
            throw Faults.corrupt("the blocks are declared twice");
        }
        blockCount = fields.nextUpTo(idLimit - refs.count(), "the number of blocks");
        for (int i = 0; i < blockCount; i++) {
            body.layout().placeBlock(body.layout().newBlock(), Body.NONE);
        }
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
            throw Faults.corrupt("there is an instruction after the last of " + blockCount + " blocks");
        }
        return block;
    }

    int lastSlot() {
        if (slots.isEmpty()) {
            throw Faults.corrupt("debug information comes before the first instruction");
        }
        return slots.topInt();
    }

    /** Checks the {@link #operation} and appends it. */
    void append() {
        int owner = currentBlock();
        int type = typing.resultType(operation, body);
        operation.type = type;
        int early = type == TypeTable.VOID ? Ref.NONE : refs.peek(refs.count());
        int slot;
        if (early == Ref.NONE) {
            slot = body.add(operation);
        } else {
            slot = Ref.index(early);
            values.requireSameType(type, body.type(slot));
            body.define(slot, operation);
        }
        if (type != TypeTable.VOID) {
            refs.add(Ref.instruction(slot));
        }
        body.layout().append(slot, owner);
        slots.add(slot);
        if (Head.isTerminator(operation.head)) {
            block++;
        }
    }

    int nextType() {
        return inputTypes.get(fields.next());
    }

    int nextBlock() {
        return block(fields.next());
    }

    int block(long number) {
        if (number < 0 || number >= blockCount) {
            throw Faults.missing("block", number);
        }
        return Ref.block((int) number);
    }

    /** Reads an operand, which its type follows if it is defined later. */
    int nextTyped() {
        int id = nextId();
        return refs.has(id) ? usable(refs.get(id)) : ahead(id, nextType());
    }

    /** Reads an operand whose type is known. */
    int nextValue(int type) {
        int id = nextId();
        return type == TypeTable.METADATA ? metadata.operand(id, body) : value(id, type);
    }

    /** Reads an operand whose type is neither known nor given. */
    int nextDefined() {
        int id = nextId();
        if (!refs.has(id)) {
            throw Faults.unsupported("an operand is used before its definition, with no type but a pointer's pointee");
        }
        return usable(refs.get(id));
    }

    int value(long id, int type) {
        return usable(entry(id, type));
    }

    /** Reads the value of a phi, whose distance has a sign. */
    int nextIncoming(int type) {
        return entry(refs.count() - fields.nextSigned(), type);
    }

    @Override
    public int entry(long id, int type) {
        return refs.has(id) ? refs.get(id) : ahead(id, type);
    }

    private int nextId() {
        return refs.count() - (int) fields.next();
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
