package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.FlagBits;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.NotInlined;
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
        builder.startInstruction();
        switch (code) {
            case BodyCode.LOAD, BodyCode.ATOMIC_LOAD -> memory.readLoad(code == BodyCode.ATOMIC_LOAD);
            case BodyCode.STORE, BodyCode.ATOMIC_STORE -> memory.readStore(code == BodyCode.ATOMIC_STORE);
            case BodyCode.ALLOCA -> memory.readAlloca();
            case BodyCode.CALL -> calls.readCall();
            case BodyCode.INVOKE -> calls.readInvoke();
            case BodyCode.GEP -> readAddress();
            case BodyCode.BINARY -> readBinary();
            case BodyCode.CAST -> readCast();
            case BodyCode.COMPARE -> readComparison();
            case BodyCode.SELECT -> readSelect();
            case BodyCode.PHI -> readPhi();
            case BodyCode.BRANCH -> readBranch();
            default -> readRarer(code);
        }
        fields.requireEnd();
        builder.append();
    }

    private void readRarer(int code) {
        switch (code) {
            case BodyCode.RETURN -> {
                readTyped(Opcode.RET, Math.min(1, fields.size()));
                builder.forms.noteContext(types.result(body.function().valueType));
            }
            case BodyCode.UNREACHABLE -> readTyped(Opcode.UNREACHABLE, 0);
            case BodyCode.RESUME -> readTyped(Opcode.RESUME, 1);
            case BodyCode.FREEZE -> readTyped(Opcode.FREEZE, 1);
            case BodyCode.EXTRACT_ELEMENT -> readTyped(Opcode.EXTRACTELEMENT, 2);
            case BodyCode.EXTRACT_VALUE -> readMemberAccess(Opcode.EXTRACTVALUE, 1);
            case BodyCode.INSERT_VALUE -> readMemberAccess(Opcode.INSERTVALUE, 2);
            case BodyCode.SHUFFLE -> {
                addPair();
                operation.head = Head.of(Opcode.SHUFFLEVECTOR);
                operation.detail = values.mask(builder.nextTyped());
            }
            case BodyCode.INSERT_ELEMENT -> {
                builder.addValue(types.scalar(builder.addTyped()));
                readTyped(Opcode.INSERTELEMENT, 1);
            }
            case BodyCode.UNARY -> {
                builder.addTyped();
                setHead(Head.of(Encodings.UNARY_OPERATIONS.decode(fields.next())));
            }
            case BodyCode.FENCE -> memory.readFence();
            case BodyCode.COMPARE_EXCHANGE -> memory.readCompareExchange();
            case BodyCode.ATOMIC_RMW, BodyCode.OLD_ATOMIC_RMW -> memory.readAtomicRmw(code == BodyCode.OLD_ATOMIC_RMW);
            case BodyCode.SWITCH -> readSwitch();
            case BodyCode.LANDING_PAD -> readLandingPad();
            default -> readRarest(code);
        }
    }

    private void readRarest(int code) {
        switch (code) {
            case BodyCode.CALL_BRANCH -> calls.readCallBranch();
            case BodyCode.INDIRECT_BRANCH -> {
                start(Opcode.INDIRECTBR, builder.nextType());
                addBlocks(fields.remaining());
            }
            case BodyCode.VA_ARG -> {
                start(Opcode.VA_ARG, builder.nextType());
                operation.type = builder.nextType();
            }
            case BodyCode.CLEANUP_RETURN -> {
                start(Opcode.CLEANUPRET, TypeTable.TOKEN);
                addBlocks(Math.min(1, fields.remaining()));
            }
            case BodyCode.CATCH_RETURN -> {
                start(Opcode.CATCHRET, TypeTable.TOKEN);
                addBlocks(1);
            }
            case BodyCode.CATCH_SWITCH -> readCatchSwitch();
            case BodyCode.CATCH_PAD -> readFuncletPad(Opcode.CATCHPAD);
            case BodyCode.CLEANUP_PAD -> readFuncletPad(Opcode.CLEANUPPAD);
            default -> throw Faults.unknown("instruction record", code);
        }
    }

    /** The value of an index matters if it may choose a field, and a form has room for one such. */
    private void readAddress() {
        operation.head = FlagBits.decode(Head.of(Opcode.GETELEMENTPTR), fields.nextInlined());
        operation.detail = builder.nextType();
        do {
            builder.addTyped();
        } while (fields.hasNext());
        if (operation.operandCount() > 3) {
            builder.forms.exempt();
        } else if (operation.operandCount() == 3 && Ref.isConstant(operation.operand(2))) {
            builder.forms.noteContext(operation.operand(2));
        }
    }

    private void readBinary() {
        boolean onFloats = TypeTable.isFloat(types.scalar(addPair()));
        setHead(Head.of(Encodings.decodeBinary(fields.nextInlined(), onFloats)));
    }

    private void readComparison() {
        addPair();
        setHead(Encodings.decodeComparison(fields.nextInlined()));
    }

    private void readCast() {
        builder.addTyped();
        operation.type = builder.nextType();
        setHead(Head.of(Encodings.CASTS.decode(fields.nextInlined())));
    }

    /** The record has the condition last. */
    private void readSelect() {
        addPair();
        builder.addTyped();
        int condition = operation.operand(2);
        operation.setOperand(2, operation.operand(1));
        operation.setOperand(1, operation.operand(0));
        operation.setOperand(0, condition);
        setHead(Head.of(Opcode.SELECT));
    }

    private void readBranch() {
        operation.head = Head.of(Opcode.BR);
        int target = builder.nextBlock();
        if (fields.hasNext()) {
            int ifFalse = builder.nextBlock();
            builder.addValue(TypeTable.I1);
            operation.add(target);
            target = ifFalse;
        }
        operation.add(target);
    }

    private void readSwitch() {
        int type = builder.nextType();
        start(Opcode.SWITCH, type);
        builder.addBlock();
        while (fields.hasNext()) {
            builder.addById(fields.next(), type);
            builder.addBlock();
        }
    }

    private void readPhi() {
        int type = builder.nextType();
        operation.type = type;
        if (values.hasRetired()) {
            readIncomingOnEdges(type);
        }
        while (fields.remaining() > 1) {
            builder.addById(builder.nextIncoming(), type);
            builder.addBlock();
        }
        setHead(Head.of(Opcode.PHI));
    }

    /** Several edges from one block share a value. If they get a block between, only one edge is left. */
    private void readIncomingOnEdges(int type) {
        builder.forms.exempt();
        var bySource = new Int2IntOpenHashMap();
        int target = builder.currentBlock();
        while (fields.remaining() > 1) {
            int entry = builder.entry(builder.nextIncoming(), type);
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
        operation.type = builder.nextType();
        int flags = fields.next() != 0 ? InstructionFlag.CLEANUP.mask() : 0;
        operation.head = Head.withFlags(Head.of(Opcode.LANDINGPAD), flags);
        for (int i = nextCount(); i > 0; i--) {
            fields.next();
            builder.addTyped();
        }
    }

    private void readCatchSwitch() {
        start(Opcode.CATCHSWITCH, TypeTable.TOKEN);
        addBlocks(nextCount());
        operation.head = Head.withUnwindTarget(operation.head, fields.hasNext());
        addBlocks(Math.min(1, fields.remaining()));
    }

    private void readFuncletPad(Opcode opcode) {
        start(opcode, TypeTable.TOKEN);
        readTyped(opcode, nextCount());
    }

    private void readMemberAccess(Opcode opcode, int operandCount) {
        readTyped(opcode, operandCount);
        int[] indices = fields.remainingInts();
        operation.detail = module.lists().intern(indices, indices.length);
    }

    /** Starts an operation that is checked by itself, with one operand of a known type. */
    @NotInlined
    private void start(Opcode opcode, int type) {
        operation.head = Head.of(opcode);
        builder.forms.exempt();
        builder.addValue(type);
    }

    @NotInlined
    private void readTyped(Opcode opcode, int count) {
        operation.head = Head.of(opcode);
        for (int i = 0; i < count; i++) {
            builder.addTyped();
        }
    }

    /** Adds two operands of one type, and returns that. */
    private int addPair() {
        int type = builder.addTyped();
        builder.addValue(type);
        return type;
    }

    private void addBlocks(int count) {
        for (int i = 0; i < count; i++) {
            builder.addBlock();
        }
    }

    /** Gives the operation its head, with the flags that may end the record. */
    private void setHead(int head) {
        operation.head = fields.hasNext() ? FlagBits.decode(head, fields.next()) : head;
    }

    private int nextCount() {
        return fields.nextUpTo(fields.size(), "the number of operands");
    }
}
