package io.llvmkit.interpreter;

import io.llvmkit.ir.semantics.FloatOperations;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IrType;
import java.util.List;

/**
 * Decodes operations on scalar floats. Finite {@code float} and {@code double} values use the processor. All others take
 * the general path, so that flags count and the bits of a NaN are the same on every host.
 */
final class FloatCode {
    /** An operation on up to three finite values. */
    @FunctionalInterface
    interface Finite {
        double apply(double a, double b, double c);
    }

    private FloatCode() {}

    static void binary(Assembler code, Opcode opcode, int flags, Operand result, Operand left, Operand right) {
        IrType type = result.type();
        List<Operand> operands = List.of(left, right);
        Action general = code.general(
                result,
                operands,
                values -> FloatOperations.binary(
                        opcode,
                        flags,
                        FloatOperations.ofBits(type, values[0]),
                        FloatOperations.ofBits(type, values[1])));
        code.emit(quick(result, operands, (a, b, c) -> FloatOperations.binary(opcode, a, b), general));
    }

    static void negate(Assembler code, int flags, Operand result, Operand value) {
        Action general = code.general(
                result,
                List.of(value),
                values -> FloatOperations.negate(flags, FloatOperations.ofBits(value.type(), values[0])));
        code.emit(quick(result, List.of(value), (a, b, c) -> -a, general));
    }

    static void compare(
            Assembler code, FloatPredicate predicate, int flags, Operand result, Operand left, Operand right) {
        IrType type = left.type();
        Action general = code.general(
                result,
                List.of(left, right),
                values -> FloatOperations.compare(
                        predicate,
                        flags,
                        FloatOperations.ofBits(type, values[0]),
                        FloatOperations.ofBits(type, values[1])));
        int d = result.register();
        int a = left.register();
        int b = right.register();
        boolean single = type == FloatType.FLOAT;
        code.emit(
                !isNative(type)
                        ? general
                        : (w, p) -> {
                            double x = toDouble(single, w[a]);
                            double y = toDouble(single, w[b]);
                            if (flags != 0 && !Double.isFinite(x - y)) {
                                general.run(w, p);
                            } else {
                                w[d] = FloatOperations.holds(predicate, x, y) ? 1 : 0;
                                p[d] = p[a] || p[b];
                            }
                        });
    }

    /** Returns an action that uses {@code finite} where it can. The operands have one type. */
    static Action quick(Operand result, List<Operand> operands, Finite finite, Action general) {
        if (!isNative(result.type()) || !isNative(operands.get(0).type())) {
            return general;
        }
        boolean single = operands.get(0).type() == FloatType.FLOAT;
        boolean singleResult = result.type() == FloatType.FLOAT;
        int d = result.register();
        int a = operands.get(0).register();
        int b = operands.get(Math.min(1, operands.size() - 1)).register();
        int c = operands.get(operands.size() - 1).register();
        return (w, p) -> {
            double y = toDouble(single, w[b]);
            double value = finite.apply(toDouble(single, w[a]), y, toDouble(single, w[c]));
            // Only a divisor can be infinite without the result showing it.
            if (Double.isFinite(singleResult ? (float) value : value) && Double.isFinite(y)) {
                w[d] = toWord(singleResult, value);
                p[d] = p[a] || p[b] || p[c];
            } else {
                general.run(w, p);
            }
        };
    }

    static boolean isNative(IrType type) {
        return type == FloatType.FLOAT || type == FloatType.DOUBLE;
    }

    static double toDouble(boolean single, long word) {
        return single ? Float.intBitsToFloat((int) word) : Double.longBitsToDouble(word);
    }

    static long toWord(boolean single, double value) {
        return single
                ? Integer.toUnsignedLong(Float.floatToRawIntBits((float) value))
                : Double.doubleToRawLongBits(value);
    }
}
