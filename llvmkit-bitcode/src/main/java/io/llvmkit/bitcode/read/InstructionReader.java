package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;

/** Turns the record of an instruction into the {@link BodyBuilder#operation}. Calls and memory have readers of their own. */
final class InstructionReader {
    final CallReader calls;

    private final ModuleStore module;
    private final TypeTable types;
    private final Values values;
    private final BodyBuilder builder;
    private final Body body;
    private final Operation operation;
    private final Fields fields;
    private final MemoryReader memory;

    InstructionReader(ModuleTables tables, Values values, BodyBuilder builder, Fields fields) {
        this.module = tables.module;
        this.types = module.types();
        this.values = values;
        this.builder = builder;
        this.body = builder.body;
        this.operation = builder.operation;
        this.fields = fields;
        this.calls = new CallReader(tables, builder, fields);
        this.memory = new MemoryReader(tables, builder, fields);
    }

    void read(int code) {
        switch (code) {
            case BodyCode.LOAD, BodyCode.ATOMIC_LOAD -> memory.readLoad(code == BodyCode.ATOMIC_LOAD);
            case BodyCode.STORE, BodyCode.ATOMIC_STORE -> memory.readStore(code == BodyCode.ATOMIC_STORE);
            case BodyCode.ALLOCA -> memory.readAlloca();
            case BodyCode.FENCE -> memory.readFence();
            case BodyCode.COMPARE_EXCHANGE -> memory.readCompareExchange();
            case BodyCode.ATOMIC_RMW, BodyCode.OLD_ATOMIC_RMW -> memory.readAtomicRmw(code == BodyCode.OLD_ATOMIC_RMW);
            case BodyCode.CALL -> calls.readCall();
            case BodyCode.INVOKE -> calls.readInvoke();
            case BodyCode.CALL_BRANCH -> calls.readCallBranch();
            case BodyCode.GEP -> readAddress();
            case BodyCode.BINARY -> readBinary();
            case BodyCode.CAST -> readCast();
            case BodyCode.COMPARE -> {
                addPair(Opcode.ICMP);
                setHead(Encodings.decodeComparison(fields.next()));
            }
            case BodyCode.PHI -> readPhi();
            case BodyCode.BRANCH -> readBranch();
            case BodyCode.RETURN -> addTyped(Opcode.RET, Math.min(1, fields.size()));
            default -> readRarer(code);
        }
        fields.requireEnd();
        builder.append();
    }

    private void readRarer(int code) {
        switch (code) {
            case BodyCode.UNREACHABLE -> addTyped(Opcode.UNREACHABLE, 0);
            case BodyCode.RESUME -> addTyped(Opcode.RESUME, 1);
            case BodyCode.FREEZE -> addTyped(Opcode.FREEZE, 1);
            case BodyCode.EXTRACT_ELEMENT -> addTyped(Opcode.EXTRACTELEMENT, 2);
            case BodyCode.EXTRACT_VALUE -> addTyped(Opcode.EXTRACTVALUE, 1).detail = nextIndices();
            case BodyCode.INSERT_VALUE -> addTyped(Opcode.INSERTVALUE, 2).detail = nextIndices();
            case BodyCode.SHUFFLE -> addPair(Opcode.SHUFFLEVECTOR).detail = values.mask(builder.nextTyped());
            case BodyCode.INSERT_ELEMENT -> {
                int vector = addTyped(Opcode.INSERTELEMENT, 1).operand(0);
                operation.add(builder.nextValue(types.scalar(body.typeOf(vector))));
                operation.add(builder.nextTyped());
            }
            case BodyCode.UNARY -> {
                addTyped(Opcode.FNEG, 1);
                setHead(Head.of(Encodings.UNARY_OPERATIONS.decode(fields.next())));
            }
            case BodyCode.SELECT -> {
                int ifTrue = addPair(Opcode.SELECT).operand(0);
                int ifFalse = operation.operand(1);
                operation
                        .reset(Opcode.SELECT)
                        .add(builder.nextTyped())
                        .add(ifTrue)
                        .add(ifFalse);
                setHead(operation.head);
            }
            case BodyCode.SWITCH -> readSwitch();
            case BodyCode.INDIRECT_BRANCH ->
                addBlocks(start(Opcode.INDIRECTBR, builder.nextType()), fields.remaining());
            case BodyCode.VA_ARG -> start(Opcode.VA_ARG, builder.nextType()).type = builder.nextType();
            case BodyCode.LANDING_PAD -> readLandingPad();
            case BodyCode.CLEANUP_RETURN ->
                addBlocks(start(Opcode.CLEANUPRET, TypeTable.TOKEN), Math.min(1, fields.remaining()));
            case BodyCode.CATCH_RETURN -> addBlocks(start(Opcode.CATCHRET, TypeTable.TOKEN), 1);
            case BodyCode.CATCH_SWITCH -> readCatchSwitch();
            case BodyCode.CATCH_PAD -> readFuncletPad(Opcode.CATCHPAD);
            case BodyCode.CLEANUP_PAD -> readFuncletPad(Opcode.CLEANUPPAD);
            default -> throw Faults.unknown("instruction record", code);
        }
    }

    private void readAddress() {
        operation.reset(FlagBits.decode(Head.of(Opcode.GETELEMENTPTR), fields.next()));
        operation.detail = builder.nextType();
        do {
            operation.add(builder.nextTyped());
        } while (fields.hasNext());
    }

    private void readBinary() {
        int left = addPair(Opcode.ADD).operand(0);
        setHead(Head.of(Encodings.decodeBinary(fields.next(), TypeTable.isFloat(types.scalar(body.typeOf(left))))));
    }

    private void readCast() {
        addTyped(Opcode.BITCAST, 1).type = builder.nextType();
        setHead(Head.of(Encodings.CASTS.decode(fields.next())));
    }

    private void readBranch() {
        int first = builder.nextBlock();
        if (fields.hasNext()) {
            int second = builder.nextBlock();
            start(Opcode.BR, TypeTable.I1).add(first).add(second);
        } else {
            operation.reset(Opcode.BR).add(first);
        }
    }

    private void readSwitch() {
        int type = builder.nextType();
        start(Opcode.SWITCH, type).add(builder.nextBlock());
        while (fields.hasNext()) {
            operation.add(builder.value(fields.next(), type)).add(builder.nextBlock());
        }
    }

    private void readPhi() {
        int type = builder.nextType();
        operation.reset(Opcode.PHI).type = type;
        if (values.hasRetired()) {
            readIncomingOnEdges(type);
        }
        while (fields.remaining() > 1) {
            operation.add(builder.nextIncoming(type)).add(builder.nextBlock());
        }
        setHead(operation.head);
    }

    /** Several edges from one block share a value. If they get a block between, only one edge is left. */
    private void readIncomingOnEdges(int type) {
        var bySource = new Int2IntOpenHashMap();
        int target = builder.currentBlock();
        while (fields.remaining() > 1) {
            int entry = builder.nextIncoming(type);
            int source = Ref.index(builder.nextBlock());
            if (!bySource.containsKey(source)) {
                bySource.put(source, builder.retired.onEdge(entry, source, target));
            } else if (builder.retired.hasEdgeBlock(source, target)) {
                continue;
            }
            operation.add(bySource.get(source)).add(Ref.block(source));
        }
    }

    /** Whether a clause is a filter follows from its type. */
    private void readLandingPad() {
        int type = builder.nextType();
        int flags = fields.next() != 0 ? InstructionFlag.CLEANUP.mask() : 0;
        operation.reset(Head.withFlags(Head.of(Opcode.LANDINGPAD), flags)).type = type;
        for (int i = nextCount(); i > 0; i--) {
            fields.next();
            operation.add(builder.nextTyped());
        }
    }

    private void readCatchSwitch() {
        addBlocks(start(Opcode.CATCHSWITCH, TypeTable.TOKEN), nextCount());
        operation.head = Head.withUnwindTarget(operation.head, fields.hasNext());
        addBlocks(operation, Math.min(1, fields.remaining()));
    }

    private void readFuncletPad(Opcode opcode) {
        start(opcode, TypeTable.TOKEN);
        for (int i = nextCount(); i > 0; i--) {
            operation.add(builder.nextTyped());
        }
    }

    /** Starts an operation with one operand of a known type. */
    private Operation start(Opcode opcode, int type) {
        return operation.reset(opcode).add(builder.nextValue(type));
    }

    private Operation addTyped(Opcode opcode, int count) {
        operation.reset(opcode);
        for (int i = 0; i < count; i++) {
            operation.add(builder.nextTyped());
        }
        return operation;
    }

    /** Starts an operation with two operands of one type. */
    private Operation addPair(Opcode opcode) {
        int first = builder.nextTyped();
        return operation.reset(opcode).add(first).add(builder.nextValue(body.typeOf(first)));
    }

    private void addBlocks(Operation target, int count) {
        for (int i = 0; i < count; i++) {
            target.add(builder.nextBlock());
        }
    }

    /** Gives the operation its real head, with the flags that may end the record. */
    private void setHead(int head) {
        operation.head = FlagBits.decode(head, fields.nextOrZero());
    }

    private int nextIndices() {
        int[] indices = fields.remainingInts();
        return module.lists().intern(indices, indices.length);
    }

    private int nextCount() {
        return fields.nextUpTo(fields.size(), "the number of operands");
    }
}
