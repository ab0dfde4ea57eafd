package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.MemoryOptions;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.typed.Kinds.Data;
import io.llvmkit.ir.typed.Kinds.Int;
import io.llvmkit.ir.typed.Kinds.Ordered;
import io.llvmkit.ir.typed.Types.Array;
import io.llvmkit.ir.typed.Types.I1;
import io.llvmkit.ir.typed.Types.I64;
import io.llvmkit.ir.typed.Types.I8;
import io.llvmkit.ir.typed.Types.Ptr;
import io.llvmkit.ir.typed.Types.PtrIn;
import io.llvmkit.ir.typed.Types.Struct;
import io.llvmkit.support.LlvmkitException;

/** What a {@link TypedBuilder} does with memory. A pointer knows what it points to, so no call repeats the type. */
abstract class TypedMemory extends TypedAggregates {
    TypedMemory(FunctionBuilder dynamic) {
        super(dynamic);
    }

    /** Allocates a value in the entry block, wherever the builder stands, and returns its address in address space 0. */
    public <T extends Data> Typed<Ptr<T>> alloca(TypeToken<T> type) {
        Value slot = dynamic.entryAlloca(type.type());
        return new Typed<>(
                slot.type().equals(PointerType.PTR) ? slot : dynamic.addrSpaceCast(slot, PointerType.PTR),
                Types.ptr(type));
    }

    /** Returns the address of a new string literal, which ends in a zero byte. */
    public Typed<Ptr<I8>> cString(String text) {
        return Typed.address(dynamic.cString(text), Types.I8);
    }

    /** Returns the bytes that a value takes in memory, with its padding. */
    public Typed<I64> sizeOf(TypeToken<? extends Data> type) {
        return new Typed<>(dynamic.sizeOf(type.type()), Types.I64);
    }

    /** Reads from memory. */
    public <T extends Data> Typed<T> load(Operand<? extends PtrIn<T, ?>> pointer) {
        return load(pointer, MemoryOptions.DEFAULT);
    }

    /** Reads from memory, in a stated way. */
    public <T extends Data> Typed<T> load(Operand<? extends PtrIn<T, ?>> pointer, MemoryOptions options) {
        return new Typed<>(
                dynamic.load(pointee(pointer), value(pointer), aligned(pointer, options)),
                pointer.token().inner());
    }

    /** Writes to memory. */
    public <T extends Data> StoreInst store(Operand<T> stored, Operand<? extends PtrIn<T, ?>> pointer) {
        return store(stored, pointer, MemoryOptions.DEFAULT);
    }

    /** Writes to memory, in a stated way. */
    public <T extends Data> StoreInst store(
            Operand<T> stored, Operand<? extends PtrIn<T, ?>> pointer, MemoryOptions options) {
        Mistakes.requireType(stored.token().type(), pointee(pointer), "the stored value");
        return dynamic.store(value(stored), value(pointer), aligned(pointer, options));
    }

    /** Returns the address of a field. */
    public <S, F> Typed<Ptr<F>> field(Operand<Ptr<Struct<S>>> struct, Field<S, F> field) {
        return fieldAddress(struct, field);
    }

    /** Returns the address of a field, in the address space of its struct. */
    public <S, F, A> Typed<PtrIn<F, A>> fieldIn(Operand<PtrIn<Struct<S>, A>> struct, Field<S, F> field) {
        return fieldAddress(struct, field);
    }

    /** Returns the address of an element of an array. The index is signed. */
    public <E> Typed<Ptr<E>> element(Operand<Ptr<Array<E>>> array, Operand<? extends Int<?, ?>> index) {
        return elementAddress(array, index);
    }

    /** Returns the address of an element, in the address space of its array. */
    public <E, A> Typed<PtrIn<E, A>> elementIn(Operand<PtrIn<Array<E>, A>> array, Operand<? extends Int<?, ?>> index) {
        return elementAddress(array, index);
    }

    /** Returns C's {@code pointer + count}, which must stay within the same object. */
    public <P extends PtrIn<? extends Data, ?>> Typed<P> offset(
            Operand<P> pointer, Operand<? extends Int<?, ?>> count) {
        return step(
                pointer,
                dynamic.inBoundsGep(pointee(pointer), value(pointer), value(count)),
                pointer.token().inner());
    }

    /** Changes memory in one indivisible step, and returns what it held. */
    public <T extends Data> Typed<T> atomicRmw(
            AtomicOperation operation,
            Operand<? extends PtrIn<T, ?>> pointer,
            Operand<T> operand,
            AtomicOrdering ordering) {
        return like(
                operand,
                dynamic.atomicRmw(
                        operation, value(pointer), value(operand), aligned(pointer, MemoryOptions.atomic(ordering))));
    }

    /** Replaces what memory holds if that is as expected, in one indivisible step. */
    public <T extends Ordered<I1>> Exchange<T> cmpXchg(
            Operand<? extends PtrIn<T, ?>> pointer,
            Operand<T> expected,
            Operand<T> replacement,
            AtomicOrdering onSuccess,
            AtomicOrdering onFailure) {
        MemoryOptions options = aligned(pointer, MemoryOptions.atomic(onSuccess));
        Value pair = dynamic.cmpXchg(value(pointer), value(expected), value(replacement), options, onFailure);
        return new Exchange<>(
                like(expected, dynamic.extractValue(pair, 0)), new Typed<>(dynamic.extractValue(pair, 1), Types.I1));
    }

    private <P> Typed<P> fieldAddress(Operand<?> struct, Field<?, ?> field) {
        int index = index(struct.token().inner(), field);
        Value base = value(struct);
        Value address = dynamic.structGep((StructType) pointee(struct), base, index);
        return step(struct, dynamic.named(field.name() + ".addr", address), field.token());
    }

    private <P> Typed<P> elementAddress(Operand<?> array, Operand<?> index) {
        Value at = value(index);
        long length = Mistakes.length(pointee(array));
        // One past the end is an address too, and an array of length 0 stands for one of any length.
        if (length > 0
                && at instanceof IntConstant known
                && (!known.fitsLong() || known.longValue() < 0 || known.longValue() > length)) {
            throw new LlvmkitException(
                    "index-range", "'" + pointee(array) + "' has no element '" + known.toOperandString() + "'");
        }
        return step(
                array,
                dynamic.inBoundsGep(pointee(array), value(array), dynamic.i64(0), at),
                array.token().inner().inner());
    }

    /** Returns an address within what a pointer points to. Nothing within a packed struct is known to be aligned. */
    private static <P> Typed<P> step(Operand<?> from, Value address, TypeToken<?> pointee) {
        TypeToken<P> token = new TypeToken<>(from.token().type(), () -> pointee);
        boolean packed = from instanceof Unaligned || (pointee(from) instanceof StructType struct && struct.isPacked());
        return packed ? new Unaligned<>(address, token) : new Typed<>(address, token);
    }

    private static MemoryOptions aligned(Operand<?> pointer, MemoryOptions options) {
        return pointer instanceof Unaligned && options.alignment() == 0 ? options.withAlignment(1) : options;
    }

    private static IrType pointee(Operand<?> pointer) {
        return pointer.token().inner().type();
    }
}
