package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.TypeKind;

/** Writes the record of one instruction or debug record. Operands count back from the id that its result would get. */
final class InstructionWriter {
    private final ModuleStore module;
    private final TypeWriter types;
    private final AttributeWriter attributes;
    private final ValueIds values;
    private final MetadataIds metadata;
    private final NameTable bundleTags;
    private final NameTable syncScopes;
    private final BitstreamWriter out;
    private final Fields fields;

    @SuppressWarnings("NullAway.Init") // Set by start.
    private Body body;

    private int slot;
    private int nextId;

    InstructionWriter(ModuleWriter parent, BitstreamWriter out) {
        this.module = parent.module;
        this.types = parent.types;
        this.attributes = parent.attributes;
        this.values = parent.values;
        this.metadata = parent.metadata.ids;
        this.bundleTags = parent.bundleTags;
        this.syncScopes = parent.syncScopes;
        this.out = out;
        this.fields = out.fields();
    }

    void start(Body newBody, int firstResult) {
        body = newBody;
        nextId = firstResult;
    }

    void write(int instruction) {
        slot = instruction;
        out.record(describe(body.head(slot), body.operandCount(slot)));
        if (body.type(slot) != TypeTable.VOID) {
            nextId++;
        }
    }

    void writeDebugRecord(int record) {
        slot = record;
        DebugRecordKind kind = Head.recordKind(body.head(slot));
        int code = Encodings.DEBUG_RECORDS.encode(kind);
        int first = operand(0);
        fields.add(metadata.id(body.location(slot)));
        if (kind != DebugRecordKind.LABEL) {
            fields.add(metadata.id(operand(1))).add(metadata.id(operand(2)));
        }
        if (kind == DebugRecordKind.VALUE && Ref.isWrapped(first) && values.id(Ref.unwrap(first)) < nextId) {
            addRelative(values.id(Ref.unwrap(first)));
            code = BodyCode.DEBUG_PLAIN_VALUE;
        } else {
            fields.add(metadata.id(first));
        }
        if (kind == DebugRecordKind.ASSIGN) {
            fields.add(metadata.id(operand(3))).add(metadata.id(operand(5))).add(metadata.id(operand(4)));
        }
        out.record(code);
    }

    /** Adds the fields of the instruction, and returns its code. */
    private int describe(int head, int count) {
        Opcode opcode = Head.opcode(head);
        return switch (opcode.shape()) {
            case RETURN -> typed(0, count, BodyCode.RETURN);
            case BRANCH -> {
                addBlocks(count == 1 ? 0 : 1, count);
                if (count > 1) {
                    addValue(0);
                }
                yield BodyCode.BRANCH;
            }
            case SWITCH -> describeSwitch(count);
            case INDIRECT_BRANCH -> {
                addTypeOf(0);
                addValue(0);
                addBlocks(1, count);
                yield BodyCode.INDIRECT_BRANCH;
            }
            case CALL, INVOKE, CALL_BRANCH -> describeCall(head, count);
            case RESUME -> typed(0, count, BodyCode.RESUME);
            case UNREACHABLE -> BodyCode.UNREACHABLE;
            case CLEANUP_RETURN, CATCH_RETURN, CATCH_SWITCH, FUNCLET_PAD -> describePad(head, count);
            case LANDING_PAD -> describeLandingPad(head, count);
            case UNARY -> {
                addTyped(0).add(Encodings.UNARY_OPERATIONS.encode(opcode));
                yield flagged(head, BodyCode.UNARY);
            }
            case BINARY -> {
                addPair().add(Encodings.encodeBinary(opcode));
                yield flagged(head, BodyCode.BINARY);
            }
            case COMPARE -> {
                addPair().add(Encodings.encodeComparison(head));
                yield flagged(head, BodyCode.COMPARE);
            }
            case CAST -> {
                addTyped(0).add(types.id(body.type(slot))).add(Encodings.CASTS.encode(opcode));
                yield flagged(head, BodyCode.CAST);
            }
            case ALLOCA -> describeAlloca(head);
            case LOAD -> {
                addTyped(0).add(types.id(body.type(slot)));
                yield finishAccess(head) ? BodyCode.ATOMIC_LOAD : BodyCode.LOAD;
            }
            case STORE -> {
                addTyped(1);
                addTyped(0);
                yield finishAccess(head) ? BodyCode.ATOMIC_STORE : BodyCode.STORE;
            }
            case FENCE, COMPARE_EXCHANGE, ATOMIC_RMW -> describeAtomic(head);
            case GET_ELEMENT_PTR -> {
                fields.add(FlagBits.encode(head)).add(types.id(body.detail(slot)));
                yield typed(0, count, BodyCode.GEP);
            }
            case PHI -> describePhi(head, count);
            case SELECT -> {
                addTyped(1);
                addValue(2);
                addTyped(0);
                yield flagged(head, BodyCode.SELECT);
            }
            case VA_ARG -> {
                addTypeOf(0);
                addValue(0).add(types.id(body.type(slot)));
                yield BodyCode.VA_ARG;
            }
            case EXTRACT_ELEMENT -> typed(0, count, BodyCode.EXTRACT_ELEMENT);
            case INSERT_ELEMENT -> {
                addPair();
                yield typed(2, count, BodyCode.INSERT_ELEMENT);
            }
            case SHUFFLE_VECTOR -> {
                addPair();
                addRelative(values.id(values.mask(body.detail(slot), body.type(slot))));
                yield BodyCode.SHUFFLE;
            }
            case EXTRACT_VALUE -> indexed(typed(0, count, BodyCode.EXTRACT_VALUE));
            case INSERT_VALUE -> indexed(typed(0, count, BodyCode.INSERT_VALUE));
            case FREEZE -> typed(0, count, BodyCode.FREEZE);
        };
    }

    private int describeSwitch(int count) {
        addTypeOf(0);
        addValue(0).add(values.blockId(operand(1)));
        for (int i = 2; i < count; i += 2) {
            fields.add(values.id(operand(i))).add(values.blockId(operand(i + 1)));
        }
        return BodyCode.SWITCH;
    }

    private int describePhi(int head, int count) {
        fields.add(types.id(body.type(slot)));
        for (int i = 0; i < count; i += 2) {
            fields.addSigned((long) nextId - values.id(operand(i))).add(values.blockId(operand(i + 1)));
        }
        return flagged(head, BodyCode.PHI);
    }

    private int describeCall(int head, int count) {
        int arguments = body.argumentCount(slot);
        int firstBlock = writeBundles(1 + arguments);
        int convention = Head.callingConvention(head);
        int markers = convention << BodyCode.CALL_CONVENTION_SHIFT | BodyCode.CALL_HAS_TYPE;
        int code = BodyCode.CALL;
        fields.add(attributes.id(body.attributes(slot)));
        if (Head.is(head, Opcode.INVOKE)) {
            fields.add(convention | BodyCode.INVOKE_HAS_TYPE);
            addBlocks(firstBlock, count);
            code = BodyCode.INVOKE;
        } else if (Head.is(head, Opcode.CALLBR)) {
            fields.add(markers).add(values.blockId(operand(firstBlock))).add(count - firstBlock - 1L);
            addBlocks(firstBlock + 1, count);
            code = BodyCode.CALL_BRANCH;
        } else {
            fields.add(markers | tailMarkers(head) | (Head.flags(head) != 0 ? BodyCode.CALL_HAS_FLAGS : 0));
            flagged(head, code);
        }
        int signature = body.detail(slot);
        int parameters = module.types().parameterCount(signature);
        fields.add(types.id(signature));
        addTyped(0);
        for (int i = 1; i <= parameters; i++) {
            addValue(i);
        }
        return typed(1 + parameters, 1 + arguments, code);
    }

    private static int tailMarkers(int head) {
        return switch (Head.tailKind(head)) {
            case NONE -> 0;
            case TAIL -> BodyCode.CALL_TAIL;
            case MUST_TAIL -> BodyCode.CALL_TAIL | BodyCode.CALL_MUST_TAIL;
            case NO_TAIL -> BodyCode.CALL_NO_TAIL;
        };
    }

    /** Writes a record for each bundle, whose operands start at {@code first}, and returns where they end. */
    private int writeBundles(int first) {
        RecordPool lists = module.lists();
        int bundles = body.bundles(slot);
        int at = first;
        for (int i = 0; bundles != 0 && i < lists.length(bundles); i += 2) {
            fields.add(bundleTags.position(lists.word(bundles, i)));
            for (int end = at + lists.word(bundles, i + 1); at < end; at++) {
                if (Ref.isMetadata(operand(at))) {
                    fields.add(BodyCode.BUNDLE_METADATA);
                    addValue(at);
                } else {
                    addTyped(at);
                }
            }
            out.record(BodyCode.BUNDLE);
        }
        return at;
    }

    private int describePad(int head, int count) {
        addValue(0);
        if (Head.is(head, Opcode.CATCHSWITCH)) {
            fields.add(count - (Head.hasUnwindTarget(head) ? 2L : 1L));
            addBlocks(1, count);
            return BodyCode.CATCH_SWITCH;
        } else if (Head.isTerminator(head)) {
            addBlocks(1, count);
            return Head.is(head, Opcode.CATCHRET) ? BodyCode.CATCH_RETURN : BodyCode.CLEANUP_RETURN;
        }
        fields.add(count - 1L);
        return typed(1, count, Head.is(head, Opcode.CATCHPAD) ? BodyCode.CATCH_PAD : BodyCode.CLEANUP_PAD);
    }

    private int describeLandingPad(int head, int count) {
        fields.add(types.id(body.type(slot)))
                .add(Head.has(head, InstructionFlag.CLEANUP))
                .add(count);
        for (int i = 0; i < count; i++) {
            boolean isFilter = module.types().kind(body.typeOf(operand(i))) == TypeKind.ARRAY;
            fields.add(isFilter);
            addTyped(i);
        }
        return BodyCode.LANDING_PAD;
    }

    private int describeAlloca(int head) {
        int alignment = Encodings.encodeAlignment(Head.alignment(head));
        int packed = (alignment & ((1 << BodyCode.ALLOCA_LOW_ALIGNMENT_BITS) - 1))
                | alignment >>> BodyCode.ALLOCA_LOW_ALIGNMENT_BITS << BodyCode.ALLOCA_HIGH_ALIGNMENT_SHIFT
                | BodyCode.ALLOCA_HAS_TYPE
                | (Head.has(head, InstructionFlag.INALLOCA) ? BodyCode.ALLOCA_INALLOCA : 0)
                | (Head.has(head, InstructionFlag.SWIFTERROR) ? BodyCode.ALLOCA_SWIFT_ERROR : 0);
        fields.add(types.id(body.detail(slot)));
        addTypeOf(0).add(values.id(operand(0))).add(packed);
        int space = module.types().addressSpace(body.type(slot));
        if (space != module.dataLayout().allocaAddressSpace()) {
            fields.add(space);
        }
        return BodyCode.ALLOCA;
    }

    /** Adds what a load and a store end with, and returns whether it is atomic. */
    private boolean finishAccess(int head) {
        fields.add(Encodings.encodeAlignment(Head.alignment(head))).add(Head.has(head, InstructionFlag.VOLATILE));
        boolean isAtomic = Head.ordering(head) != AtomicOrdering.NOT_ATOMIC;
        if (isAtomic) {
            addOrderingAndScope(head);
        }
        return isAtomic;
    }

    private int describeAtomic(int head) {
        if (Head.is(head, Opcode.FENCE)) {
            addOrderingAndScope(head);
            return BodyCode.FENCE;
        }
        boolean isExchange = Head.is(head, Opcode.CMPXCHG);
        addTyped(0);
        addTyped(1);
        if (isExchange) {
            addValue(2);
        } else {
            fields.add(Encodings.ATOMIC_OPERATIONS.encode(Head.atomicOperation(head)));
        }
        fields.add(Head.has(head, InstructionFlag.VOLATILE));
        addOrderingAndScope(head);
        if (isExchange) {
            fields.add(Encodings.ORDERINGS.encode(Head.failureOrdering(head)))
                    .add(Head.has(head, InstructionFlag.WEAK));
        }
        fields.add(Encodings.encodeAlignment(Head.alignment(head)));
        return isExchange ? BodyCode.COMPARE_EXCHANGE : BodyCode.ATOMIC_RMW;
    }

    private void addOrderingAndScope(int head) {
        fields.add(Encodings.ORDERINGS.encode(Head.ordering(head))).add(syncScopes.position(body.detail(slot)));
    }

    /** Ends a record with the flags, if there are any, and returns {@code code}. */
    private int flagged(int head, int code) {
        if (Head.flags(head) != 0) {
            fields.add(FlagBits.encode(head));
        }
        return code;
    }

    /** Ends a record with these operands, and returns {@code code}. */
    private int typed(int from, int to, int code) {
        for (int i = from; i < to; i++) {
            addTyped(i);
        }
        return code;
    }

    /** Ends a record with the indices of a member, and returns {@code code}. */
    private int indexed(int code) {
        int indices = body.detail(slot);
        for (int i = 0; i < module.lists().length(indices); i++) {
            fields.add(Integer.toUnsignedLong(module.lists().word(indices, i)));
        }
        return code;
    }

    /** Adds the first two operands, of which the first decides the type of the second. */
    private Fields addPair() {
        addTyped(0);
        return addValue(1);
    }

    /** Adds an operand whose type a reader cannot infer, with that type if the value comes later. */
    private Fields addTyped(int index) {
        int id = values.id(operand(index));
        addRelative(id);
        return id < nextId ? fields : addTypeOf(index);
    }

    private Fields addValue(int index) {
        int operand = operand(index);
        return addRelative(Ref.isMetadata(operand) ? metadata.id(operand) : values.id(operand));
    }

    private Fields addRelative(int id) {
        return fields.add(Integer.toUnsignedLong(nextId - id));
    }

    private Fields addTypeOf(int index) {
        return fields.add(types.id(body.typeOf(operand(index))));
    }

    private void addBlocks(int from, int to) {
        for (int i = from; i < to; i++) {
            fields.add(values.blockId(operand(i)));
        }
    }

    private int operand(int index) {
        return body.operand(slot, index);
    }
}
