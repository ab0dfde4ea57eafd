package io.llvmkit.ir;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.VectorType;

/** The part of {@link IrBuilder} that computes values without touching memory. Each call may fold. */
abstract sealed class ValueBuilder permits MemoryBuilder {
    final Emitter emitter;
    final Shortcuts shortcuts;
    final Body body;

    ValueBuilder(Emitter emitter) {
        this.emitter = emitter;
        this.body = emitter.body;
        this.shortcuts = emitter.shortcuts;
    }

    /** Returns the factory of the module's constants. */
    public Constants constants() {
        return emitter.module.constants;
    }

    /** Returns a constant of type {@code i1}. */
    public IntConstant bool(boolean value) {
        return constants().bool(value);
    }

    /** Returns a constant of type {@code i8}. */
    public IntConstant i8(int value) {
        return constants().i8(value);
    }

    /** Returns a constant of type {@code i16}. */
    public IntConstant i16(int value) {
        return constants().i16(value);
    }

    /** Returns a constant of type {@code i32}. */
    public IntConstant i32(int value) {
        return constants().i32(value);
    }

    /** Returns a constant of type {@code i64}. */
    public IntConstant i64(long value) {
        return constants().i64(value);
    }

    /** Returns a constant of type {@code float}. */
    public FloatConstant f32(float value) {
        return constants().f32(value);
    }

    /** Returns a constant of type {@code double}. */
    public FloatConstant f64(double value) {
        return constants().f64(value);
    }

    /** Makes any operation of two operands of one type, such as {@code add}. */
    public Value binary(Opcode opcode, Value left, Value right, InstructionFlag... flags) {
        return binary(requireShape(opcode, Shape.BINARY, "a binary operation"), left, right, Flags.toMask(flags));
    }

    /** Adds integers. It takes {@code nuw} and {@code nsw}. */
    public Value add(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.ADD, left, right, Flags.toMask(flags));
    }

    /** Subtracts integers. It takes {@code nuw} and {@code nsw}. */
    public Value sub(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.SUB, left, right, Flags.toMask(flags));
    }

    /** Multiplies integers. It takes {@code nuw} and {@code nsw}. */
    public Value mul(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.MUL, left, right, Flags.toMask(flags));
    }

    /** Divides unsigned integers. It takes {@code exact}. */
    public Value udiv(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.UDIV, left, right, Flags.toMask(flags));
    }

    /** Divides signed integers, rounding toward zero. It takes {@code exact}. */
    public Value sdiv(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.SDIV, left, right, Flags.toMask(flags));
    }

    /** Takes the remainder of unsigned integers. */
    public Value urem(Value left, Value right) {
        return binary(Opcode.UREM, left, right, 0);
    }

    /** Takes the remainder of signed integers, which has the sign of the left. */
    public Value srem(Value left, Value right) {
        return binary(Opcode.SREM, left, right, 0);
    }

    /** Shifts left. It takes {@code nuw} and {@code nsw}. */
    public Value shl(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.SHL, left, right, Flags.toMask(flags));
    }

    /** Shifts right, filling with zeros. It takes {@code exact}. */
    public Value lshr(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.LSHR, left, right, Flags.toMask(flags));
    }

    /** Shifts right, filling with the sign. It takes {@code exact}. */
    public Value ashr(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.ASHR, left, right, Flags.toMask(flags));
    }

    /** Takes the bitwise and. */
    public Value and(Value left, Value right) {
        return binary(Opcode.AND, left, right, 0);
    }

    /** Takes the bitwise or. It takes {@code disjoint}. */
    public Value or(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.OR, left, right, Flags.toMask(flags));
    }

    /** Takes the bitwise exclusive or. */
    public Value xor(Value left, Value right) {
        return binary(Opcode.XOR, left, right, 0);
    }

    /** Adds floats. It takes fast-math flags. */
    public Value fadd(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.FADD, left, right, Flags.toMask(flags));
    }

    /** Subtracts floats. It takes fast-math flags. */
    public Value fsub(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.FSUB, left, right, Flags.toMask(flags));
    }

    /** Multiplies floats. It takes fast-math flags. */
    public Value fmul(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.FMUL, left, right, Flags.toMask(flags));
    }

    /** Divides floats. It takes fast-math flags. */
    public Value fdiv(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.FDIV, left, right, Flags.toMask(flags));
    }

    /** Takes the remainder of floats. It takes fast-math flags. */
    public Value frem(Value left, Value right, InstructionFlag... flags) {
        return binary(Opcode.FREM, left, right, Flags.toMask(flags));
    }

    /** Subtracts an integer from zero. It takes {@code nuw} and {@code nsw}. */
    public Value neg(Value value, InstructionFlag... flags) {
        return sub(constants().intOrSplat(value.type(), 0), value, flags);
    }

    /** Inverts each bit of an integer. */
    public Value not(Value value) {
        return xor(value, constants().allOnes(value.type()));
    }

    /** Negates a float. It takes fast-math flags. */
    public Value fneg(Value value, InstructionFlag... flags) {
        return emitter.start(Opcode.FNEG, Flags.toMask(flags)).add(value).foldOrInsert();
    }

    /** Compares integers or pointers. It takes {@code samesign}. */
    public Value icmp(IntPredicate predicate, Value left, Value right, InstructionFlag... flags) {
        return compare(
                Opcode.ICMP,
                Head.withPredicate(Flags.headOf(Opcode.ICMP, Flags.toMask(flags)), predicate),
                left,
                right);
    }

    /** Compares floats. It takes fast-math flags. */
    public Value fcmp(FloatPredicate predicate, Value left, Value right, InstructionFlag... flags) {
        return compare(
                Opcode.FCMP,
                Head.withPredicate(Flags.headOf(Opcode.FCMP, Flags.toMask(flags)), predicate),
                left,
                right);
    }

    /** Returns whether an integer is zero, or a pointer null. */
    public Value isZero(Value value) {
        return icmp(IntPredicate.EQ, value, constants().zero(value.type()));
    }

    /** Returns whether an integer is not zero, or a pointer not null. */
    public Value isNotZero(Value value) {
        return icmp(IntPredicate.NE, value, constants().zero(value.type()));
    }

    /** Picks one of two values, without a branch. It takes fast-math flags. */
    public Value select(Value condition, Value ifTrue, Value ifFalse, InstructionFlag... flags) {
        return emitter.start(Opcode.SELECT, Flags.toMask(flags))
                .add(condition)
                .add(ifTrue)
                .add(ifFalse)
                .foldOrInsert();
    }

    /** Turns {@code undef} or {@code poison} into some fixed value, and leaves any other as it is. */
    public FreezeInst freeze(Value value) {
        return new FreezeInst(body, emitter.start(Opcode.FREEZE).add(value).insert());
    }

    /**
     * Makes any cast. As in LLVM, a cast to the type that the value has gives that value; with {@link Folder#NONE} it is an
     * instruction, which only a {@code bitcast} can be.
     */
    public Value cast(Opcode opcode, Value value, IrType type, InstructionFlag... flags) {
        int mask = Flags.toMask(flags);
        int slot = shortcuts.cast(Flags.headOf(requireShape(opcode, Shape.CAST, "a cast"), mask), value, type);
        if (slot != Body.NONE) {
            return new CastInst(body, slot);
        }
        emitter.start(opcode, mask).add(value).type(type);
        return emitter.operation.type == value.typeId() && emitter.folder != Folder.NONE
                ? value
                : emitter.foldOrInsert();
    }

    /** Narrows an integer. It takes {@code nuw} and {@code nsw}. */
    public Value trunc(Value value, IrType type, InstructionFlag... flags) {
        return cast(Opcode.TRUNC, value, type, flags);
    }

    /** Widens an integer with zeros. It takes {@code nneg}. */
    public Value zext(Value value, IrType type, InstructionFlag... flags) {
        return cast(Opcode.ZEXT, value, type, flags);
    }

    /** Widens an integer with its sign. */
    public Value sext(Value value, IrType type) {
        return cast(Opcode.SEXT, value, type);
    }

    /** Narrows a float. It takes fast-math flags. */
    public Value fpTrunc(Value value, IrType type, InstructionFlag... flags) {
        return cast(Opcode.FPTRUNC, value, type, flags);
    }

    /** Widens a float. It takes fast-math flags. */
    public Value fpExt(Value value, IrType type, InstructionFlag... flags) {
        return cast(Opcode.FPEXT, value, type, flags);
    }

    /** Converts a float to an unsigned integer. */
    public Value fpToUi(Value value, IrType type) {
        return cast(Opcode.FPTOUI, value, type);
    }

    /** Converts a float to a signed integer. */
    public Value fpToSi(Value value, IrType type) {
        return cast(Opcode.FPTOSI, value, type);
    }

    /** Converts an unsigned integer to a float. It takes {@code nneg}. */
    public Value uiToFp(Value value, IrType type, InstructionFlag... flags) {
        return cast(Opcode.UITOFP, value, type, flags);
    }

    /** Converts a signed integer to a float. */
    public Value siToFp(Value value, IrType type) {
        return cast(Opcode.SITOFP, value, type);
    }

    /** Converts a pointer to an integer. */
    public Value ptrToInt(Value value, IrType type) {
        return cast(Opcode.PTRTOINT, value, type);
    }

    /** Takes the address of a pointer, without its provenance. */
    public Value ptrToAddr(Value value, IrType type) {
        return cast(Opcode.PTRTOADDR, value, type);
    }

    /** Converts an integer to a pointer. */
    public Value intToPtr(Value value, IrType type) {
        return cast(Opcode.INTTOPTR, value, type);
    }

    /** Reads the same bits as another type. */
    public Value bitCast(Value value, IrType type) {
        return cast(Opcode.BITCAST, value, type);
    }

    /** Converts a pointer to another address space. */
    public Value addrSpaceCast(Value value, IrType type) {
        return cast(Opcode.ADDRSPACECAST, value, type);
    }

    /** Gives an unsigned integer another width, or the same. */
    public Value zextOrTrunc(Value value, IrType type) {
        return resize(value, type, Opcode.ZEXT, Opcode.TRUNC);
    }

    /** Gives a signed integer another width, or the same. */
    public Value sextOrTrunc(Value value, IrType type) {
        return resize(value, type, Opcode.SEXT, Opcode.TRUNC);
    }

    /** Gives a float another width, or the same. */
    public Value fpExtOrTrunc(Value value, IrType type) {
        return resize(value, type, Opcode.FPEXT, Opcode.FPTRUNC);
    }

    /** Reads a lane of a vector. */
    public Value extractElement(Value vector, Value lane) {
        return emitter.start(Opcode.EXTRACTELEMENT).add(vector).add(lane).foldOrInsert();
    }

    /** Returns a vector with one lane replaced. */
    public Value insertElement(Value vector, Value element, Value lane) {
        return emitter.start(Opcode.INSERTELEMENT)
                .add(vector)
                .add(element)
                .add(lane)
                .foldOrInsert();
    }

    /** Picks lanes of two vectors, counted through both. In the mask, -1 gives {@code poison}. */
    public Value shuffleVector(Value left, Value right, int... mask) {
        return emitter.start(Opcode.SHUFFLEVECTOR)
                .add(left)
                .add(right)
                .list(mask)
                .foldOrInsert();
    }

    /** Returns a vector with one value in every lane. */
    public Value splat(VectorType type, Value element) {
        Value blank = constants().poison(type);
        return shuffleVector(insertElement(blank, element, i64(0)), blank, new int[type.count()]);
    }

    /** Reads a member of a struct or an array, with one index for each level. */
    public Value extractValue(Value aggregate, int... indices) {
        return emitter.start(Opcode.EXTRACTVALUE).add(aggregate).list(indices).foldOrInsert();
    }

    /** Returns a struct or an array with one member replaced. */
    public Value insertValue(Value aggregate, Value member, int... indices) {
        return emitter.start(Opcode.INSERTVALUE)
                .add(aggregate)
                .add(member)
                .list(indices)
                .foldOrInsert();
    }

    @Inline
    private Value binary(Opcode opcode, Value left, Value right, int flags) {
        int slot = shortcuts.binary(Flags.headOf(opcode, flags), left, right);
        return slot != Body.NONE
                ? new BinaryInst(body, slot)
                : emitter.start(opcode, flags).add(left).add(right).foldOrInsert();
    }

    private Value compare(Opcode opcode, int head, Value left, Value right) {
        int slot = shortcuts.compare(head, left, right);
        if (slot != Body.NONE) {
            return Handles.instruction(body, slot);
        }
        emitter.start(opcode).operation.head = head;
        return emitter.add(left).add(right).foldOrInsert();
    }

    private Value resize(Value value, IrType type, Opcode widen, Opcode narrow) {
        TypeTable types = emitter.types;
        int from = body.typeOf(Inserter.operand(value, body));
        int to = types.intern(type);
        boolean narrows = types.scalarBits(types.scalar(to)) < types.scalarBits(types.scalar(from));
        return from == to ? value : cast(narrows ? narrow : widen, value, type);
    }

    private static Opcode requireShape(Opcode opcode, Shape shape, String what) {
        if (opcode.shape() != shape) {
            throw Refusals.of("opcode-shape", "'" + opcode.keyword() + "' is not " + what);
        }
        return opcode;
    }
}
