package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;

/** Reads the instructions that work on memory. Where an old producer gave no alignment, it follows from the type. */
final class MemoryReader {
    private static final int ALLOCA_FIELD_BITS = BodyCode.ALLOCA_HIGH_ALIGNMENT_SHIFT + 3;

    private final ModuleTables tables;
    private final ModuleStore module;
    private final BodyBuilder builder;
    private final Operation operation;
    private final Fields fields;

    MemoryReader(ModuleTables tables, BodyBuilder builder, Fields fields) {
        this.tables = tables;
        this.module = tables.module;
        this.builder = builder;
        this.operation = builder.operation;
        this.fields = fields;
    }

    void readAlloca() {
        operation.head = Head.of(Opcode.ALLOCA);
        operation.detail = builder.nextType();
        int countType = builder.nextType();
        builder.forms.noteType(countType);
        builder.addById(fields.next(), countType);
        long packed = fields.next();
        if (packed >>> ALLOCA_FIELD_BITS != 0 || (packed & BodyCode.ALLOCA_HAS_TYPE) == 0) {
            throw Faults.unknown("for 'alloca', the set of flags", packed);
        }
        addFlag(InstructionFlag.INALLOCA, packed & BodyCode.ALLOCA_INALLOCA);
        addFlag(InstructionFlag.SWIFTERROR, packed & BodyCode.ALLOCA_SWIFT_ERROR);
        setAlignment(
                (packed & ((1 << BodyCode.ALLOCA_LOW_ALIGNMENT_BITS) - 1))
                        | packed >>> BodyCode.ALLOCA_HIGH_ALIGNMENT_SHIFT << BodyCode.ALLOCA_LOW_ALIGNMENT_BITS,
                operation.detail);
        operation.type = tables.types.pointer(
                fields.hasNext() ? fields.next() : module.dataLayout().allocaAddressSpace());
    }

    void readLoad(boolean isAtomic) {
        builder.addTyped();
        operation.head = Head.of(Opcode.LOAD);
        operation.type = builder.nextType();
        finishAccess(operation.type, isAtomic);
    }

    /** The record has the address first. */
    void readStore(boolean isAtomic) {
        builder.addTyped();
        int type = builder.addTyped();
        int address = operation.operand(0);
        operation.setOperand(0, operation.operand(1));
        operation.setOperand(1, address);
        operation.head = Head.of(Opcode.STORE);
        finishAccess(type, isAtomic);
    }

    void readFence() {
        operation.head = Head.of(Opcode.FENCE);
        readOrderingAndScope();
    }

    void readCompareExchange() {
        operation.head = Head.of(Opcode.CMPXCHG);
        builder.addTyped();
        int type = builder.addTyped();
        builder.addValue(type);
        addFlag(InstructionFlag.VOLATILE, fields.next());
        readOrderingAndScope();
        operation.head = Head.withFailureOrdering(operation.head, Encodings.ORDERINGS.decode(fields.next()));
        addFlag(InstructionFlag.WEAK, fields.next());
        setAlignment(fields.nextOrZero(), type);
    }

    void readAtomicRmw(boolean isOld) {
        operation.head = Head.of(Opcode.ATOMICRMW);
        builder.addTyped();
        int type = isOld ? builder.addDefined() : builder.addTyped();
        operation.head = Head.withAtomicOperation(operation.head, Encodings.ATOMIC_OPERATIONS.decode(fields.next()));
        addFlag(InstructionFlag.VOLATILE, fields.next());
        readOrderingAndScope();
        setAlignment(fields.nextOrZero(), type);
    }

    private void finishAccess(int type, boolean isAtomic) {
        setAlignment(fields.nextInlined(), type);
        addFlag(InstructionFlag.VOLATILE, fields.nextInlined());
        if (isAtomic) {
            readOrderingAndScope();
        }
    }

    private void readOrderingAndScope() {
        operation.head = Head.withOrdering(operation.head, Encodings.ORDERINGS.decode(fields.next()));
        operation.detail = tables.syncScopes.get(fields.next());
    }

    private void addFlag(InstructionFlag flag, long field) {
        if (field != 0) {
            addFlag(flag);
        }
    }

    @NotInlined
    private void addFlag(InstructionFlag flag) {
        operation.head = Head.withFlags(operation.head, Head.flags(operation.head) | flag.mask());
    }

    private void setAlignment(long field, int type) {
        int log2 = Encodings.decodeAlignment(field);
        operation.head = Head.withAlignment(operation.head, log2 != Head.NO_ALIGNMENT ? log2 : impliedAlignment(type));
    }

    /** A type without a size is left for the typing rules to refuse. */
    private int impliedAlignment(int type) {
        if (!module.types().isSized(type)) {
            return 0;
        }
        return Math.min(Typing.defaultAlignment(operation, builder.body, module.dataLayout()), Integer.SIZE);
    }
}
