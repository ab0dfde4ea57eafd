package io.llvmkit.ir.semantics;

import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.FloatFormat;

/**
 * The instructions on floats. Of the fast-math flags only {@code nnan} and {@code ninf} matter: the others allow a
 * result, but do not demand it.
 */
public final class FloatOperations {
    private FloatOperations() {}

    /** Returns what a binary instruction gives. */
    public static Result binary(Opcode opcode, int flags, ApFloat a, ApFloat b) {
        ApFloat value = switch (opcode) {
            case FADD -> a.add(b);
            case FSUB -> a.sub(b);
            case FMUL -> a.mul(b);
            case FDIV -> a.div(b);
            case FREM -> a.rem(b);
            default -> throw Result.unfit(opcode, "a binary operation on floats");
        };
        return isExcluded(flags, a) || isExcluded(flags, b) || isExcluded(flags, value)
                ? Result.POISON
                : Result.of(value);
    }

    /**
     * Returns what a binary instruction without flags gives, without allocating. Rounded to {@code float}, it is also right
     * for that type. The bits of a NaN depend on the processor.
     */
    public static double binary(Opcode opcode, double a, double b) {
        return switch (opcode) {
            case FADD -> a + b;
            case FSUB -> a - b;
            case FMUL -> a * b;
            case FDIV -> a / b;
            case FREM -> a % b;
            default -> throw Result.unfit(opcode, "a binary operation on floats");
        };
    }

    /** Returns what an {@code fneg} gives. */
    public static Result negate(int flags, ApFloat value) {
        return isExcluded(flags, value) ? Result.POISON : Result.of(value.negate());
    }

    /** Returns whether an {@code fcmp} holds. */
    public static boolean holds(FloatPredicate predicate, ApFloat a, ApFloat b) {
        return switch (a.compare(b)) {
            case LESS -> predicate.holdsFor(-1);
            case EQUAL -> predicate.holdsFor(0);
            case GREATER -> predicate.holdsFor(1);
            case UNORDERED -> predicate.holdsForNaN();
        };
    }

    /** Returns whether an {@code fcmp} holds, without allocating. */
    public static boolean holds(FloatPredicate predicate, double a, double b) {
        return (Double.isNaN(a) || Double.isNaN(b))
                ? predicate.holdsForNaN()
                : predicate.holdsFor(a < b ? -1 : a > b ? 1 : 0);
    }

    /** Returns what an {@code fcmp} gives. */
    public static Result compare(FloatPredicate predicate, int flags, ApFloat a, ApFloat b) {
        return isExcluded(flags, a) || isExcluded(flags, b) ? Result.POISON : Result.of(holds(predicate, a, b));
    }

    /** Returns whether this value, as an operand or as the result, makes an instruction with these flags poison. */
    public static boolean isExcluded(int flags, ApFloat value) {
        return (Result.has(flags, InstructionFlag.NNAN) && value.isNaN())
                || (Result.has(flags, InstructionFlag.NINF) && value.isInfinite());
    }

    /** Returns the float with these bits. The type is a float type or a vector of one. */
    public static ApFloat ofBits(IrType type, ApInt bits) {
        return ApFloat.ofBits(formatOf(type), bits);
    }

    static FloatFormat formatOf(IrType type) {
        return ((FloatType) type.scalarType()).format();
    }
}
