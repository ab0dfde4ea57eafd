package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The part of {@link IrBuilder} that allocates, addresses and accesses memory. */
abstract sealed class MemoryBuilder extends ValueBuilder permits IrBuilder {
    /** Where to go on looking for the end of the entry's allocas, so that many of them take linear time. */
    private @Nullable AllocaInst lastEntryAlloca;

    MemoryBuilder(Emitter emitter) {
        super(emitter);
    }

    /** Allocates one value in the stack frame, each time that this place is reached. See also {@link #entryAlloca}. */
    public AllocaInst alloca(IrType type) {
        return alloca(type, i32(1));
    }

    /** Allocates a number of values in the stack frame. It takes {@code inalloca} and {@code swifterror}. */
    public AllocaInst alloca(IrType type, Value count, InstructionFlag... flags) {
        return alloca(type, count, 0, emitter.layout().allocaAddressSpace(), flags);
    }

    /** Allocates in an address space, with an alignment in bytes, or 0 for the one that the type prefers. */
    public AllocaInst alloca(IrType type, Value count, long alignment, int addressSpace, InstructionFlag... flags) {
        draftAlloca(type, count, alignment, addressSpace, Flags.toMask(flags));
        return new AllocaInst(body, emitter.insertChecked());
    }

    /**
     * Allocates one value after the allocas that open the entry block, wherever the builder stands. That is where a local
     * variable belongs: it is allocated once, and can be promoted to a register.
     */
    public AllocaInst entryAlloca(IrType type) {
        Layout layout = body.layout();
        draftAlloca(type, i32(1), 0, emitter.layout().allocaAddressSpace(), 0);
        int entry = layout.firstBlock();
        AllocaInst last = lastEntryAlloca;
        boolean standsInside = emitter.blockIndex() == entry && !emitter.standsBefore(Body.NONE);
        int next = last != null && !standsInside && !last.isErased() && layout.blockOf(last.slot()) == entry
                ? layout.nextEntry(last.slot())
                : layout.firstEntry(entry);
        while (next != Body.NONE && Head.is(body.head(next), Opcode.ALLOCA) && !emitter.standsBefore(next)) {
            next = layout.nextEntry(next);
        }
        var alloca = new AllocaInst(body, emitter.insertChecked(entry, next));
        lastEntryAlloca = alloca;
        return alloca;
    }

    /**
     * Returns the bytes that a value of a type takes in memory, with its padding, as an {@code i64}. It is a number if the
     * module has a {@linkplain ModuleView#dataLayout() layout} and the size is fixed, and otherwise an expression.
     */
    public Constant sizeOf(IrType type) {
        if (!type.isSized()) {
            throw Refusals.of("unsized-type", "the type '" + type + "' has no size");
        }
        Optional<DataLayout> layout = emitter.module.effectiveLayout();
        if (layout.isPresent() && !type.isScalable()) {
            return i64(layout.get().allocSize(type));
        }
        Constant second = constants().gep(type, constants().nullPointer(), List.of(i32(1)));
        return constants().cast(Opcode.PTRTOINT, second, IntegerType.I64);
    }

    /** Reads a value of a type from memory. */
    @Inline
    public LoadInst load(IrType type, Value pointer) {
        int slot = shortcuts.load(type, pointer);
        return new LoadInst(
                body,
                slot != Body.NONE
                        ? slot
                        : load(type, pointer, MemoryOptions.DEFAULT).slot());
    }

    /** Reads a value of a type from memory, in a stated way. */
    public LoadInst load(IrType type, Value pointer, MemoryOptions options) {
        emitter.start(Opcode.LOAD).add(pointer).type(type);
        return new LoadInst(body, access(options));
    }

    /** Writes a value to memory. */
    @Inline
    public StoreInst store(Value value, Value pointer) {
        int slot = shortcuts.store(value, pointer);
        return new StoreInst(
                body,
                slot != Body.NONE
                        ? slot
                        : store(value, pointer, MemoryOptions.DEFAULT).slot());
    }

    /** Writes a value to memory, in a stated way. */
    public StoreInst store(Value value, Value pointer, MemoryOptions options) {
        emitter.start(Opcode.STORE).add(value).add(pointer);
        return new StoreInst(body, access(options));
    }

    /** Computes an address: the first index steps over whole values of the type, and each further one into a member. */
    public Value gep(IrType type, Value pointer, Value... indices) {
        return gep(type, pointer, 0, indices);
    }

    /** Computes an address. It takes {@code inbounds}, {@code nusw} and {@code nuw}. */
    public Value gep(IrType type, Value pointer, List<? extends Value> indices, InstructionFlag... flags) {
        return gep(type, pointer, Flags.toMask(flags), indices.toArray(new Value[0]));
    }

    /** Computes an address that stays within its object. */
    public Value inBoundsGep(IrType type, Value pointer, Value... indices) {
        return gep(type, pointer, InstructionFlag.INBOUNDS.mask(), indices);
    }

    /** Computes the address of a field, counted from 0, of the struct at a pointer. */
    public Value structGep(StructType type, Value pointer, int field) {
        return gep(type, pointer, InstructionFlag.INBOUNDS.mask() | InstructionFlag.NUW.mask(), i32(0), i32(field));
    }

    /** Adds a number of bytes to a pointer. It takes the flags of {@code getelementptr}. */
    public Value ptrAdd(Value pointer, Value bytes, InstructionFlag... flags) {
        return gep(IntegerType.I8, pointer, Flags.toMask(flags), bytes);
    }

    /** Orders the memory operations around it, for the whole system. */
    public FenceInst fence(AtomicOrdering ordering) {
        return fence(ordering, "");
    }

    /** Orders the memory operations around it, within a sync scope. */
    public FenceInst fence(AtomicOrdering ordering, String syncScope) {
        emitter.start(Opcode.FENCE);
        order(ordering, syncScope);
        return new FenceInst(body, emitter.insert());
    }

    /** Modifies memory atomically, and gives the value that was there. */
    public AtomicRmwInst atomicRmw(AtomicOperation operation, Value pointer, Value value, AtomicOrdering ordering) {
        return atomicRmw(operation, pointer, value, MemoryOptions.atomic(ordering));
    }

    /** Modifies memory atomically, in a stated way, and gives the value that was there. */
    public AtomicRmwInst atomicRmw(AtomicOperation operation, Value pointer, Value value, MemoryOptions options) {
        emitter.start(Opcode.ATOMICRMW).add(pointer).add(value);
        emitter.operation.head = Head.withAtomicOperation(emitter.operation.head, operation);
        return new AtomicRmwInst(body, access(options));
    }

    /** Replaces a value in memory if it is the expected one, and gives a struct of the old value and whether it did. */
    public CompareExchangeInst cmpXchg(
            Value pointer, Value expected, Value replacement, AtomicOrdering onSuccess, AtomicOrdering onFailure) {
        return cmpXchg(pointer, expected, replacement, MemoryOptions.atomic(onSuccess), onFailure);
    }

    /** Compares and exchanges in a stated way. It takes {@code weak}. */
    public CompareExchangeInst cmpXchg(
            Value pointer,
            Value expected,
            Value replacement,
            MemoryOptions options,
            AtomicOrdering onFailure,
            InstructionFlag... flags) {
        emitter.start(Opcode.CMPXCHG, Flags.toMask(flags))
                .add(pointer)
                .add(expected)
                .add(replacement);
        emitter.operation.head = Head.withFailureOrdering(emitter.operation.head, onFailure);
        return new CompareExchangeInst(body, access(options));
    }

    /** Takes the next variadic argument from the list at a pointer. */
    public VaArgInst vaArg(Value list, IrType type) {
        return new VaArgInst(
                body, emitter.start(Opcode.VA_ARG).add(list).type(type).insert());
    }

    @Inline
    private Value gep(IrType type, Value pointer, int flags, Value... indices) {
        int slot = indices.length == 1
                ? shortcuts.gep(Flags.headOf(Opcode.GETELEMENTPTR, flags), type, pointer, indices[0])
                : Body.NONE;
        return slot != Body.NONE ? new GetElementPtrInst(body, slot) : draftGep(type, pointer, flags, indices);
    }

    private Value draftGep(IrType type, Value pointer, int flags, Value... indices) {
        emitter.start(Opcode.GETELEMENTPTR, flags).add(pointer).detail(emitter.types.intern(type));
        for (Value index : indices) {
            emitter.add(index);
        }
        return emitter.foldOrInsert();
    }

    private void draftAlloca(IrType type, Value count, long alignment, int addressSpace, int flags) {
        emitter.start(Opcode.ALLOCA, flags).add(count).type(PointerType.of(addressSpace));
        emitter.detail(emitter.types.intern(type)).check();
        align(alignment);
    }

    private int access(MemoryOptions options) {
        Operation operation = emitter.operation;
        if (options.isVolatile()) {
            operation.head =
                    Head.withFlags(operation.head, Head.flags(operation.head) | InstructionFlag.VOLATILE.mask());
        }
        order(options.ordering(), options.syncScope());
        emitter.check();
        align(options.alignment());
        return emitter.insertChecked();
    }

    private void order(AtomicOrdering ordering, String syncScope) {
        emitter.operation.head = Head.withOrdering(emitter.operation.head, ordering);
        emitter.detail(syncScope.isEmpty() ? 0 : body.module().strings().intern(syncScope));
    }

    private void align(long bytes) {
        Operation operation = emitter.operation;
        int log2 = bytes == 0 ? Typing.defaultAlignment(operation, body, emitter.layout()) : Alignments.log2(bytes);
        operation.head = Head.withAlignment(operation.head, log2);
    }
}
