package io.llvmkit.interpreter;

import io.llvmkit.ir.semantics.IntOperations;
import io.llvmkit.ir.semantics.Result;
import io.llvmkit.ir.semantics.WordOperations;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import java.util.List;

/** Decodes operations on scalar integers. The commonest have an action each, in which the JIT folds the opcode away. */
final class IntegerCode {
    /** An {@code icmp} of words, which nearly every loop has. */
    record Comparison(
            int d, int a, int b, long flip, long mustAgree, boolean ifLess, boolean ifEqual, boolean ifGreater)
            implements Action {
        @Override
        public void run(long[] w, boolean[] p) {
            long x = w[a] ^ flip;
            long y = w[b] ^ flip;
            w[d] = (x == y ? ifEqual : x < y ? ifLess : ifGreater) ? 1 : 0;
            p[d] = p[a] || p[b] || ((x ^ y) & mustAgree) != 0;
        }
    }

    private IntegerCode() {}

    static void binary(Assembler code, Opcode opcode, int flags, Operand result, Operand left, Operand right) {
        int width = Words.width(result.type());
        if (width <= Long.SIZE) {
            code.emit(narrow(opcode, flags, width, result.register(), left.register(), right.register()));
            return;
        }
        if (opcode.isIntegerDivision()) {
            code.requireDefined(right, "the divisor");
            code.emit((w, p) -> {
                if (Words.read(w, right.register(), width).isZero()) {
                    throw badDivision(true);
                }
            });
        }
        code.emit(code.general(result, List.of(left, right), values -> {
            Result value = IntOperations.binary(opcode, flags, values[0], values[1]);
            if (value.isUndefined()) {
                throw badDivision(false);
            }
            return value;
        }));
    }

    static void compare(
            Assembler code, IntPredicate predicate, int flags, Operand result, Operand left, Operand right) {
        int width = code.memory.widthOf(left.type());
        if (width > Long.SIZE) {
            code.emit(code.general(
                    result,
                    List.of(left, right),
                    values -> IntOperations.compare(predicate, flags, values[0], values[1])));
            return;
        }
        int d = result.register();
        int a = left.register();
        int b = right.register();
        long signBit = 1L << (width - 1);
        long mustAgree = flags == 0 ? 0 : signBit;
        // Flipping this bit lets a signed comparison of longs order the words as the predicate does.
        long flip = predicate.isSigned() ? signBit ^ Long.MIN_VALUE : Long.MIN_VALUE;
        code.emit(new Comparison(
                d, a, b, flip, mustAgree, predicate.holdsFor(-1), predicate.holdsFor(0), predicate.holdsFor(1)));
    }

    private static Action narrow(Opcode opcode, int flags, int width, int d, int a, int b) {
        return switch (opcode) {
            case ADD ->
                (w, p) -> {
                    p[d] = p[a] || p[b] || WordOperations.addWraps(flags, width, w[a], w[b]);
                    w[d] = WordOperations.truncate(width, w[a] + w[b]);
                };
            case SUB ->
                (w, p) -> {
                    p[d] = p[a] || p[b] || WordOperations.subWraps(flags, width, w[a], w[b]);
                    w[d] = WordOperations.truncate(width, w[a] - w[b]);
                };
            case MUL ->
                (w, p) -> {
                    p[d] = p[a] || p[b] || WordOperations.mulWraps(flags, width, w[a], w[b]);
                    w[d] = WordOperations.truncate(width, w[a] * w[b]);
                };
            case AND ->
                (w, p) -> {
                    p[d] = p[a] || p[b];
                    w[d] = w[a] & w[b];
                };
            case XOR ->
                (w, p) -> {
                    p[d] = p[a] || p[b];
                    w[d] = w[a] ^ w[b];
                };
            case UDIV, SDIV, UREM, SREM -> (w, p) -> divide(opcode, flags, width, w, p, d, a, b);
            default ->
                (w, p) -> {
                    p[d] = p[a] || p[b] || WordOperations.isPoison(opcode, flags, width, w[a], w[b]);
                    w[d] = WordOperations.binary(opcode, width, w[a], w[b]);
                };
        };
    }

    private static void divide(Opcode opcode, int flags, int width, long[] w, boolean[] p, int d, int a, int b) {
        if (p[b]) {
            throw Stop.poison("the divisor");
        }
        // A poison dividend may be the least value, which a signed division by -1 must not meet.
        if (WordOperations.isUndefined(opcode, width, p[a] ? 1L << (width - 1) : w[a], w[b])) {
            throw badDivision(w[b] == 0);
        }
        p[d] = p[a] || (flags != 0 && WordOperations.isPoison(opcode, flags, width, w[a], w[b]));
        w[d] = WordOperations.binary(opcode, width, w[a], w[b]);
    }

    private static Stop badDivision(boolean byZero) {
        return byZero
                ? Stop.undefined("division-by-zero", "a division by zero")
                : Stop.undefined("division-overflow", "a signed division of the least value by -1");
    }
}
