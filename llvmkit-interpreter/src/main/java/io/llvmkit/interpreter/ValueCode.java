package io.llvmkit.interpreter;

import io.llvmkit.ir.semantics.FloatOperations;
import io.llvmkit.ir.semantics.Result;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.number.ApInt;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Decodes the operations that only compute a value, lane by lane. Instructions and constant expressions share it. */
final class ValueCode {
    private ValueCode() {}

    static void binary(Assembler code, Opcode opcode, int flags, Operand result, Operand left, Operand right) {
        for (int i = 0; i < result.lanes(); i++) {
            if (opcode.isFloatArithmetic()) {
                FloatCode.binary(code, opcode, flags, result.lane(i), left.lane(i), right.lane(i));
            } else {
                IntegerCode.binary(code, opcode, flags, result.lane(i), left.lane(i), right.lane(i));
            }
        }
    }

    static void select(Assembler code, Operand result, Operand condition, Operand ifTrue, Operand ifFalse) {
        if (condition.type() instanceof VectorType) {
            for (int i = 0; i < result.lanes(); i++) {
                select(code, result.lane(i), condition.lane(i), ifTrue.lane(i), ifFalse.lane(i));
            }
            return;
        }
        int d = result.register();
        int c = condition.register();
        int a = ifTrue.register();
        int b = ifFalse.register();
        int count = Words.count(result.type());
        code.emit((w, p) -> {
            int chosen = w[c] != 0 ? a : b;
            for (int i = 0; i < count; i++) {
                w[d + i] = w[chosen + i];
                p[d + i] = p[chosen + i] || p[c];
            }
        });
    }

    /** Poison freezes to zero. */
    static void freeze(Assembler code, Operand result, Operand value) {
        int d = result.register();
        int a = value.register();
        int count = Words.count(result.type());
        code.emit((w, p) -> {
            for (int i = 0; i < count; i++) {
                w[d + i] = p[a + i] ? 0 : w[a + i];
                p[d + i] = false;
            }
        });
    }

    static void extractElement(Assembler code, Operand result, Operand vector, Operand index) {
        int count = Words.count(result.type());
        int lanes = vector.lanes();
        code.emit((w, p) -> {
            int lane = laneAt(index, lanes, w, p);
            if (lane < lanes) {
                Assembler.copy(w, p, result.register(), vector.register() + lane * count, count);
            } else {
                Arrays.fill(p, result.register(), result.register() + count, true);
            }
        });
    }

    static void insertElement(Assembler code, Operand result, Operand vector, Operand element, Operand index) {
        int count = Words.count(element.type());
        int lanes = vector.lanes();
        code.move(result, vector);
        code.emit((w, p) -> {
            int lane = laneAt(index, lanes, w, p);
            if (lane < lanes) {
                Assembler.copy(w, p, result.register() + lane * count, element.register(), count);
            } else {
                Arrays.fill(p, result.register(), result.register() + lanes * count, true);
            }
        });
    }

    static void shuffle(Assembler code, Operand result, Operand left, Operand right, List<Integer> mask) {
        Operand poison = code.constant(GuestValue.poison(result.type().scalarType()));
        for (int i = 0; i < result.lanes(); i++) {
            int lane = mask.get(i);
            code.move(
                    result.lane(i),
                    lane < 0 ? poison : lane < left.lanes() ? left.lane(lane) : right.lane(lane - left.lanes()));
        }
    }

    /** Makes each lane of a value poison for which the test holds. */
    static void poisonWhere(Assembler code, Operand value, Predicate<ApInt> test) {
        for (int i = 0; i < value.lanes(); i++) {
            Operand lane = value.lane(i);
            code.emit(
                    code.general(lane, List.of(lane), bits -> test.test(bits[0]) ? Result.POISON : Result.of(bits[0])));
        }
    }

    /** Applies {@code nnan} and {@code ninf} to a value that is not the result of arithmetic. */
    static void applyFastMath(Assembler code, int flags, Operand value) {
        boolean excludes = (flags & (InstructionFlag.NNAN.mask() | InstructionFlag.NINF.mask())) != 0;
        if (excludes && value.type().scalarType() instanceof FloatType) {
            poisonWhere(
                    code, value, bits -> FloatOperations.isExcluded(flags, FloatOperations.ofBits(value.type(), bits)));
        }
    }

    /** Gives {@code lanes} for an index that is poison or out of range. */
    private static int laneAt(Operand index, int lanes, long[] words, boolean[] poison) {
        return poison[index.register()]
                ? lanes
                : Words.read(words, index.register(), Words.width(index.type())).limitedTo(lanes);
    }
}
