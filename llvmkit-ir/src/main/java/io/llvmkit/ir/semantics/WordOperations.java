package io.llvmkit.ir.semantics;

import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;

/**
 * {@link IntOperations} for 1 to 64 bits, without allocating. An integer is a <em>word</em>: a {@code long} that is
 * zero-extended from its width. Ask {@link #isUndefined} first, then {@link #isPoison}, then for the value.
 */
public final class WordOperations {
    private static final int NUW = InstructionFlag.NUW.mask();
    private static final int NSW = InstructionFlag.NSW.mask();
    private static final int EXACT = InstructionFlag.EXACT.mask();
    private static final int DISJOINT = InstructionFlag.DISJOINT.mask();

    private WordOperations() {}

    /** Returns the word of the low {@code width} bits. */
    public static long truncate(int width, long bits) {
        return bits & (-1L >>> -width);
    }

    /** Returns the signed value of a word. */
    public static long signed(int width, long word) {
        return word << -width >> -width;
    }

    /** Returns whether a binary instruction has undefined behaviour. */
    public static boolean isUndefined(Opcode opcode, int width, long a, long b) {
        boolean signed = opcode == Opcode.SDIV || opcode == Opcode.SREM;
        return opcode.isIntegerDivision() && (b == 0 || (signed && signed(width, b) == -1 && a == 1L << (width - 1)));
    }

    /** Returns whether a binary instruction whose behaviour is defined gives poison. */
    public static boolean isPoison(Opcode opcode, int flags, int width, long a, long b) {
        return switch (opcode) {
            case ADD -> addWraps(flags, width, a, b);
            case SUB -> subWraps(flags, width, a, b);
            case MUL -> mulWraps(flags, width, a, b);
            case UDIV -> (flags & EXACT) != 0 && Long.remainderUnsigned(a, b) != 0;
            case SDIV -> (flags & EXACT) != 0 && signed(width, a) % signed(width, b) != 0;
            case SHL -> leftShiftIsPoison(flags, width, a, b);
            case LSHR, ASHR -> rightShiftIsPoison(flags, width, a, b);
            case OR -> (flags & DISJOINT) != 0 && (a & b) != 0;
            default -> false;
        };
    }

    /** Returns the word that a binary instruction gives, where it gives one. */
    public static long binary(Opcode opcode, int width, long a, long b) {
        long bits = switch (opcode) {
            case ADD -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case UDIV -> (a | b) >= 0 ? a / b : Long.divideUnsigned(a, b);
            case SDIV -> signed(width, a) / signed(width, b);
            case UREM -> (a | b) >= 0 ? a % b : Long.remainderUnsigned(a, b);
            case SREM -> signed(width, a) % signed(width, b);
            case SHL -> a << b;
            case LSHR -> a >>> b;
            case ASHR -> signed(width, a) >> b;
            case AND -> a & b;
            case OR -> a | b;
            case XOR -> a ^ b;
            default -> throw Result.unfit(opcode, "a binary operation on integers");
        };
        return truncate(width, bits);
    }

    /** Returns whether an {@code icmp} holds. */
    public static boolean holds(IntPredicate predicate, int width, long a, long b) {
        return predicate.holdsFor(
                predicate.isSigned() ? Long.compare(signed(width, a), signed(width, b)) : Long.compareUnsigned(a, b));
    }

    /** Returns whether an {@code add} breaks its {@code nuw} or {@code nsw}. */
    public static boolean addWraps(int flags, int width, long a, long b) {
        long sum = a + b;
        return ((flags & NSW) != 0 && ((a ^ sum) & (b ^ sum)) << -width < 0)
                || ((flags & NUW) != 0 && Long.compareUnsigned(truncate(width, sum), a) < 0);
    }

    /** Returns whether a {@code sub} breaks its {@code nuw} or {@code nsw}. */
    public static boolean subWraps(int flags, int width, long a, long b) {
        return ((flags & NSW) != 0 && ((a ^ b) & (a ^ (a - b))) << -width < 0)
                || ((flags & NUW) != 0 && Long.compareUnsigned(a, b) < 0);
    }

    /** Returns whether a {@code mul} breaks its {@code nuw} or {@code nsw}. */
    public static boolean mulWraps(int flags, int width, long a, long b) {
        if ((flags & NSW) != 0) {
            long x = signed(width, a);
            long y = signed(width, b);
            if (Math.multiplyHigh(x, y) != (x * y) >> 63 || signed(width, x * y) != x * y) {
                return true;
            }
        }
        return (flags & NUW) != 0
                && (Math.multiplyHigh(a, b) + ((a >> 63) & b) + ((b >> 63) & a) != 0
                        || truncate(width, a * b) != a * b);
    }

    /** Returns whether a {@code shl} goes too far, or breaks its {@code nuw} or {@code nsw}. */
    static boolean leftShiftIsPoison(int flags, int width, long a, long amount) {
        return Long.compareUnsigned(amount, width) >= 0
                || ((flags & NUW) != 0 && truncate(width, a << amount) >>> amount != a)
                || ((flags & NSW) != 0 && signed(width, a << amount) >> amount != signed(width, a));
    }

    /** Returns whether an {@code lshr} or {@code ashr} goes too far, or breaks its {@code exact}. */
    static boolean rightShiftIsPoison(int flags, int width, long a, long amount) {
        return Long.compareUnsigned(amount, width) >= 0 || ((flags & EXACT) != 0 && a >>> amount << amount != a);
    }

    /** Returns whether a {@code trunc} breaks its {@code nuw} or {@code nsw}. */
    public static boolean truncWraps(int flags, int from, int to, long word) {
        return ((flags & NUW) != 0 && truncate(to, word) != word)
                || ((flags & NSW) != 0 && signed(to, word) != signed(from, word));
    }
}
