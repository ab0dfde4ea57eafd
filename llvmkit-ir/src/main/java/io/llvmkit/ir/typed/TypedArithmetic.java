package io.llvmkit.ir.typed;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.typed.Kinds.Above;
import io.llvmkit.ir.typed.Kinds.Data;
import io.llvmkit.ir.typed.Kinds.Floats;
import io.llvmkit.ir.typed.Kinds.Int;
import io.llvmkit.ir.typed.Kinds.Ints;
import io.llvmkit.ir.typed.Kinds.Ordered;
import io.llvmkit.ir.typed.Kinds.Vec;
import io.llvmkit.ir.typed.Types.I1;
import io.llvmkit.ir.typed.Types.IntVec;
import io.llvmkit.ir.typed.Types.PtrIn;

/** The arithmetic, comparisons and casts of a {@link TypedBuilder}. Each works on vectors as on scalars. */
abstract class TypedArithmetic {
    final FunctionBuilder dynamic;

    TypedArithmetic(FunctionBuilder dynamic) {
        this.dynamic = dynamic;
    }

    /** Returns the value that an operand has here, for the dynamic tier. */
    public Value value(Operand<?> operand) {
        return operand.valueIn(dynamic);
    }

    /** Adds. */
    public <T extends Ints<?, ?>> Typed<T> add(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.ADD, left, right, flags);
    }

    /** Subtracts. */
    public <T extends Ints<?, ?>> Typed<T> sub(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.SUB, left, right, flags);
    }

    /** Multiplies. */
    public <T extends Ints<?, ?>> Typed<T> mul(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.MUL, left, right, flags);
    }

    /** Divides unsigned integers. */
    public <T extends Ints<?, ?>> Typed<T> udiv(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.UDIV, left, right, flags);
    }

    /** Divides signed integers. */
    public <T extends Ints<?, ?>> Typed<T> sdiv(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.SDIV, left, right, flags);
    }

    /** Returns the unsigned remainder. */
    public <T extends Ints<?, ?>> Typed<T> urem(Operand<T> left, Operand<T> right) {
        return binary(Opcode.UREM, left, right);
    }

    /** Returns the signed remainder. */
    public <T extends Ints<?, ?>> Typed<T> srem(Operand<T> left, Operand<T> right) {
        return binary(Opcode.SREM, left, right);
    }

    /** Shifts left. */
    public <T extends Ints<?, ?>> Typed<T> shl(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.SHL, left, right, flags);
    }

    /** Shifts right, and fills with zeros. */
    public <T extends Ints<?, ?>> Typed<T> lshr(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.LSHR, left, right, flags);
    }

    /** Shifts right, and fills with the sign. */
    public <T extends Ints<?, ?>> Typed<T> ashr(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.ASHR, left, right, flags);
    }

    /** Returns the bits that both have. */
    public <T extends Ints<?, ?>> Typed<T> and(Operand<T> left, Operand<T> right) {
        return binary(Opcode.AND, left, right);
    }

    /** Returns the bits that either has. */
    public <T extends Ints<?, ?>> Typed<T> or(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.OR, left, right, flags);
    }

    /** Returns the bits that differ. */
    public <T extends Ints<?, ?>> Typed<T> xor(Operand<T> left, Operand<T> right) {
        return binary(Opcode.XOR, left, right);
    }

    /** Adds. */
    public <T extends Floats<?, ?>> Typed<T> fadd(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.FADD, left, right, flags);
    }

    /** Subtracts. */
    public <T extends Floats<?, ?>> Typed<T> fsub(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.FSUB, left, right, flags);
    }

    /** Multiplies. */
    public <T extends Floats<?, ?>> Typed<T> fmul(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.FMUL, left, right, flags);
    }

    /** Divides. */
    public <T extends Floats<?, ?>> Typed<T> fdiv(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.FDIV, left, right, flags);
    }

    /** Returns the remainder. */
    public <T extends Floats<?, ?>> Typed<T> frem(Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return binary(Opcode.FREM, left, right, flags);
    }

    /** Subtracts from zero. */
    public <T extends Ints<?, ?>> Typed<T> neg(Operand<T> operand, InstructionFlag... flags) {
        return like(operand, dynamic.neg(value(operand), flags));
    }

    /** Flips every bit. */
    public <T extends Ints<?, ?>> Typed<T> not(Operand<T> operand) {
        return like(operand, dynamic.not(value(operand)));
    }

    /** Flips the sign. */
    public <T extends Floats<?, ?>> Typed<T> fneg(Operand<T> operand, InstructionFlag... flags) {
        return like(operand, dynamic.fneg(value(operand), flags));
    }

    /** Compares integers or pointers. */
    public <M, T extends Ordered<M>> Typed<M> icmp(
            IntPredicate predicate, Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return mask(dynamic.icmp(predicate, value(left), value(right), flags));
    }

    /** Compares floating-point numbers. */
    public <M, T extends Floats<M, ?>> Typed<M> fcmp(
            FloatPredicate predicate, Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return mask(dynamic.fcmp(predicate, value(left), value(right), flags));
    }

    /** Returns whether an integer is zero, or a pointer null. */
    public <M> Typed<M> isZero(Operand<? extends Ordered<M>> operand) {
        return mask(dynamic.isZero(value(operand)));
    }

    /** Picks one of two values, both of which have been computed. */
    public <T extends Data> Typed<T> select(Operand<I1> condition, Operand<T> ifTrue, Operand<T> ifFalse) {
        return like(ifTrue, dynamic.select(value(condition), value(ifTrue), value(ifFalse)));
    }

    /** Picks from two vectors lane by lane. */
    public <N, T extends Vec<N, ?>> Typed<T> selectLanes(
            Operand<IntVec<N, I1>> conditions, Operand<T> ifTrue, Operand<T> ifFalse) {
        return like(ifTrue, dynamic.select(value(conditions), value(ifTrue), value(ifFalse)));
    }

    /** Turns {@code poison} into some fixed value. */
    public <T extends Data> Typed<T> freeze(Operand<T> operand) {
        return like(operand, dynamic.freeze(value(operand)));
    }

    /** Widens an integer with zeros. */
    public <M, N, T extends Ints<M, ? extends Above<N>>> Typed<T> zext(
            Operand<? extends Ints<M, ? extends N>> operand, TypeToken<T> type, InstructionFlag... flags) {
        return cast(Opcode.ZEXT, operand, type, flags);
    }

    /** Widens an integer with its sign. */
    public <M, N, T extends Ints<M, ? extends Above<N>>> Typed<T> sext(
            Operand<? extends Ints<M, ? extends N>> operand, TypeToken<T> type) {
        return cast(Opcode.SEXT, operand, type);
    }

    /** Narrows an integer. */
    public <M, N, T extends Ints<M, ? extends N>> Typed<T> trunc(
            Operand<? extends Ints<M, ? extends Above<N>>> operand, TypeToken<T> type, InstructionFlag... flags) {
        return cast(Opcode.TRUNC, operand, type, flags);
    }

    /** Widens a floating-point number. */
    public <M, N, T extends Floats<M, ? extends Above<N>>> Typed<T> fpExt(
            Operand<? extends Floats<M, ? extends N>> operand, TypeToken<T> type, InstructionFlag... flags) {
        return cast(Opcode.FPEXT, operand, type, flags);
    }

    /** Narrows a floating-point number. */
    public <M, N, T extends Floats<M, ? extends N>> Typed<T> fpTrunc(
            Operand<? extends Floats<M, ? extends Above<N>>> operand, TypeToken<T> type, InstructionFlag... flags) {
        return cast(Opcode.FPTRUNC, operand, type, flags);
    }

    /** Rounds toward zero, to an unsigned integer. */
    public <M, T extends Ints<M, ?>> Typed<T> fpToUi(Operand<? extends Floats<M, ?>> operand, TypeToken<T> type) {
        return cast(Opcode.FPTOUI, operand, type);
    }

    /** Rounds toward zero, to a signed integer. */
    public <M, T extends Ints<M, ?>> Typed<T> fpToSi(Operand<? extends Floats<M, ?>> operand, TypeToken<T> type) {
        return cast(Opcode.FPTOSI, operand, type);
    }

    /** Converts an unsigned integer. */
    public <M, T extends Floats<M, ?>> Typed<T> uiToFp(
            Operand<? extends Ints<M, ?>> operand, TypeToken<T> type, InstructionFlag... flags) {
        return cast(Opcode.UITOFP, operand, type, flags);
    }

    /** Converts a signed integer. */
    public <M, T extends Floats<M, ?>> Typed<T> siToFp(Operand<? extends Ints<M, ?>> operand, TypeToken<T> type) {
        return cast(Opcode.SITOFP, operand, type);
    }

    /** Turns a pointer into an integer. */
    public <T extends Int<T, ?>> Typed<T> ptrToInt(Operand<? extends PtrIn<?, ?>> operand, TypeToken<T> type) {
        return cast(Opcode.PTRTOINT, operand, type);
    }

    /** Turns an integer into a pointer. */
    public <T extends PtrIn<?, ?>> Typed<T> intToPtr(Operand<? extends Int<?, ?>> operand, TypeToken<T> type) {
        return cast(Opcode.INTTOPTR, operand, type);
    }

    /** Moves a pointer to another address space. */
    public <E, T extends PtrIn<E, ?>> Typed<T> addrSpaceCast(
            Operand<? extends PtrIn<E, ?>> operand, TypeToken<T> type) {
        return cast(Opcode.ADDRSPACECAST, operand, type);
    }

    /** Reads the same bits as another type. That the sizes agree is checked at run time. */
    public <T extends Data> Typed<T> bitCast(Operand<? extends Data> operand, TypeToken<T> type) {
        return cast(Opcode.BITCAST, operand, type);
    }

    static <T> Typed<T> like(Operand<T> model, Value value) {
        return new Typed<>(value, model.token());
    }

    private static <M> Typed<M> mask(Value value) {
        return new Typed<>(value, TypeToken.unchecked(value.type()));
    }

    private <T> Typed<T> binary(Opcode opcode, Operand<T> left, Operand<T> right, InstructionFlag... flags) {
        return like(left, dynamic.binary(opcode, value(left), value(right), flags));
    }

    private <T> Typed<T> cast(Opcode opcode, Operand<?> operand, TypeToken<T> type, InstructionFlag... flags) {
        return new Typed<>(dynamic.cast(opcode, value(operand), type.type(), flags), type);
    }
}
