package io.llvmkit.ir.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.Shape;
import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds both forms of the integer operations against the language reference, worked out in unbounded integers. */
class OperationsTest {
    private static final List<Opcode> OPCODES = Stream.of(Opcode.values())
            .filter(opcode -> opcode.shape() == Shape.BINARY && !opcode.isFloatArithmetic())
            .toList();

    @Test
    void everyPairOfSmallIntegers() {
        for (int width = 1; width <= 5; width++) {
            assertThat(faults(width, LongStream.range(0, 1L << width).toArray()))
                    .isEmpty();
        }
    }

    @Test
    void theEdgesOfWideIntegers() {
        for (int width : new int[] {31, 32, 33, 63, 64}) {
            long sign = 1L << (width - 1);
            long half = 1L << (width / 2);
            long[] edges = {0, 1, 2, 3, width - 1, width, half - 1, half, sign - 1, sign, sign + 1, -half, -2, -1};
            assertThat(faults(width, edges)).isEmpty();
        }
    }

    private static List<String> faults(int width, long[] values) {
        List<String> faults = new ArrayList<>();
        for (long x : values) {
            for (long y : values) {
                ApInt a = ApInt.of(width, x);
                ApInt b = ApInt.of(width, y);
                for (Opcode opcode : OPCODES) {
                    for (int flags : new int[] {
                        0,
                        opcode.allowedFlags(),
                        Integer.lowestOneBit(opcode.allowedFlags()),
                        Integer.highestOneBit(opcode.allowedFlags())
                    }) {
                        String expected = byDefinition(opcode, flags, a, b).toString();
                        if (!IntOperations.binary(opcode, flags, a, b)
                                        .toString()
                                        .equals(expected)
                                || !onWords(opcode, flags, width, a.zextLong(), b.zextLong())
                                        .toString()
                                        .equals(expected)) {
                            faults.add(opcode + " " + flags + " i" + width + " " + a + ", " + b);
                        }
                    }
                }
                for (IntPredicate predicate : IntPredicate.values()) {
                    boolean signed = predicate.isSigned();
                    boolean expected = predicate.holdsFor(a.toBigInteger(signed).compareTo(b.toBigInteger(signed)));
                    if (IntOperations.holds(predicate, a, b) != expected
                            || WordOperations.holds(predicate, width, a.zextLong(), b.zextLong()) != expected) {
                        faults.add(predicate + " i" + width + " " + a + ", " + b);
                    }
                }
            }
        }
        return faults;
    }

    private static Result onWords(Opcode opcode, int flags, int width, long a, long b) {
        if (WordOperations.isUndefined(opcode, width, a, b)) {
            return Result.UNDEFINED;
        }
        return WordOperations.isPoison(opcode, flags, width, a, b)
                ? Result.POISON
                : Result.of(ApInt.of(width, WordOperations.binary(opcode, width, a, b)));
    }

    private static Result byDefinition(Opcode opcode, int flags, ApInt a, ApInt b) {
        int width = a.width();
        boolean signed = opcode == Opcode.SDIV || opcode == Opcode.SREM || opcode == Opcode.ASHR;
        if (opcode.isIntegerDivision() && (b.isZero() || (signed && a.isSignedMin() && b.isAllOnes()))) {
            return Result.UNDEFINED;
        }
        if (opcode.isShift() && b.toUnsignedBigInteger().compareTo(BigInteger.valueOf(width)) >= 0) {
            return Result.POISON;
        }
        ApInt value = ApInt.of(width, unbounded(opcode, signed, a, b));
        Opcode inverse = opcode.isShift() ? Opcode.SHL : Opcode.MUL;
        boolean poison = (Result.has(flags, InstructionFlag.NUW)
                        && !unbounded(opcode, false, a, b).equals(value.toBigInteger(false)))
                || (Result.has(flags, InstructionFlag.NSW)
                        && !unbounded(opcode, true, a, b).equals(value.toBigInteger(true)))
                || (Result.has(flags, InstructionFlag.EXACT)
                        && !unbounded(inverse, signed, value, b).equals(a.toBigInteger(signed)))
                || (Result.has(flags, InstructionFlag.DISJOINT) && !value.equals(a.xor(b)));
        return Result.unless(poison, value);
    }

    private static BigInteger unbounded(Opcode opcode, boolean signed, ApInt a, ApInt b) {
        BigInteger x = a.toBigInteger(signed);
        BigInteger y = b.toBigInteger(signed);
        return switch (opcode) {
            case ADD -> x.add(y);
            case SUB -> x.subtract(y);
            case MUL -> x.multiply(y);
            case UDIV, SDIV -> x.divide(y);
            case UREM, SREM -> x.remainder(y);
            case SHL -> x.shiftLeft((int) b.zextLong());
            case LSHR, ASHR -> x.shiftRight((int) b.zextLong());
            case AND -> x.and(y);
            case OR -> x.or(y);
            default -> x.xor(y);
        };
    }
}
