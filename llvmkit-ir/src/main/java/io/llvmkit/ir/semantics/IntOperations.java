package io.llvmkit.ir.semantics;

import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.Overflow;

/**
 * The instructions on integers of any width. Flags are a union of {@linkplain InstructionFlag#mask() masks}. {@link
 * WordOperations} has the same for up to 64 bits, without allocating.
 */
public final class IntOperations {
    private IntOperations() {}

    /** Returns what a binary instruction gives. */
    public static Result binary(Opcode opcode, int flags, ApInt a, ApInt b) {
        if (isUndefined(opcode, a, b)) {
            return Result.UNDEFINED;
        }
        return isPoison(opcode, flags, a, b) ? Result.POISON : Result.of(wrapping(opcode, a, b));
    }

    /** Returns whether an {@code icmp} holds. */
    public static boolean holds(IntPredicate predicate, ApInt a, ApInt b) {
        return predicate.holdsFor(predicate.isSigned() ? a.compareSigned(b) : a.compareUnsigned(b));
    }

    /** Returns what an {@code icmp} gives. */
    public static Result compare(IntPredicate predicate, int flags, ApInt a, ApInt b) {
        return Result.has(flags, InstructionFlag.SAMESIGN) && a.isNegative() != b.isNegative()
                ? Result.POISON
                : Result.of(holds(predicate, a, b));
    }

    private static boolean isUndefined(Opcode opcode, ApInt a, ApInt b) {
        boolean signed = opcode == Opcode.SDIV || opcode == Opcode.SREM;
        return opcode.isIntegerDivision() && (b.isZero() || (signed && Overflow.sdiv(a, b)));
    }

    private static boolean isPoison(Opcode opcode, int flags, ApInt a, ApInt b) {
        boolean nuw = Result.has(flags, InstructionFlag.NUW);
        boolean nsw = Result.has(flags, InstructionFlag.NSW);
        boolean exact = Result.has(flags, InstructionFlag.EXACT);
        int shift = b.limitedTo(a.width());
        return switch (opcode) {
            case ADD -> (nuw && Overflow.uadd(a, b)) || (nsw && Overflow.sadd(a, b));
            case SUB -> (nuw && Overflow.usub(a, b)) || (nsw && Overflow.ssub(a, b));
            case MUL -> (nuw && Overflow.umul(a, b)) || (nsw && Overflow.smul(a, b));
            case UDIV -> exact && !a.urem(b).isZero();
            case SDIV -> exact && !a.srem(b).isZero();
            case SHL -> shift == a.width() || (nuw && Overflow.ushl(a, shift)) || (nsw && Overflow.sshl(a, shift));
            case LSHR, ASHR -> shift == a.width() || (exact && a.countTrailingZeros() < shift);
            case OR -> Result.has(flags, InstructionFlag.DISJOINT) && a.intersects(b);
            default -> false;
        };
    }

    private static ApInt wrapping(Opcode opcode, ApInt a, ApInt b) {
        return switch (opcode) {
            case ADD -> a.add(b);
            case SUB -> a.sub(b);
            case MUL -> a.mul(b);
            case UDIV -> a.udiv(b);
            case SDIV -> a.sdiv(b);
            case UREM -> a.urem(b);
            case SREM -> a.srem(b);
            case SHL -> a.shl(b.limitedTo(a.width()));
            case LSHR -> a.lshr(b.limitedTo(a.width()));
            case ASHR -> a.ashr(b.limitedTo(a.width()));
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            default -> throw Result.unfit(opcode, "a binary operation on integers");
        };
    }
}
