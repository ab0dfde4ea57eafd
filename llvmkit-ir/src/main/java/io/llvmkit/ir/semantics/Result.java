package io.llvmkit.ir.semantics;

import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** What an operation on scalars gives: bits, poison, or undefined behaviour. A float is given by its bits. */
public final class Result {
    /** The operation gives poison. */
    public static final Result POISON = new Result(null);

    /** The operation has undefined behaviour. */
    public static final Result UNDEFINED = new Result(null);

    private final @Nullable ApInt bits;

    private Result(@Nullable ApInt bits) {
        this.bits = bits;
    }

    /** Returns the result that is an integer. */
    public static Result of(ApInt value) {
        return new Result(value);
    }

    /** Returns the result that is a float. */
    public static Result of(ApFloat value) {
        return new Result(value.bits());
    }

    /** Returns the result that is an {@code i1}. */
    public static Result of(boolean value) {
        return new Result(ApInt.of(1, value ? 1 : 0));
    }

    /** Returns whether there are {@link #bits()}. */
    public boolean isValue() {
        return bits != null;
    }

    /** Returns whether the operation gives poison. */
    public boolean isPoison() {
        return this == POISON;
    }

    /** Returns whether the operation has undefined behaviour. */
    public boolean isUndefined() {
        return this == UNDEFINED;
    }

    /** Returns the integer, or the bits of the float. The result must be {@linkplain #isValue() a value}. */
    public ApInt bits() {
        if (bits == null) {
            throw new IllegalStateException("a result that is " + this + " has no bits");
        }
        return bits;
    }

    @Override
    public String toString() {
        return bits != null ? bits.toString() : isPoison() ? "poison" : "undefined";
    }

    static Result unless(boolean poison, ApInt value) {
        return poison ? POISON : of(value);
    }

    static boolean has(int flags, InstructionFlag flag) {
        return (flags & flag.mask()) != 0;
    }

    static IllegalArgumentException unfit(Opcode opcode, String wanted) {
        return new IllegalArgumentException("'" + opcode.keyword() + "' is not " + wanted);
    }
}
