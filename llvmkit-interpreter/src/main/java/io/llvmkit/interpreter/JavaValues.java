package io.llvmkit.interpreter;

import io.llvmkit.ir.Constant;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.FloatFormat;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns Java objects into values of the guest. {@link Interpreter#call} lists the rules. */
final class JavaValues {
    private JavaValues() {}

    static GuestValue convert(Machine machine, IrType type, @Nullable Object object) {
        GuestValue value = object instanceof Constant constant
                ? machine.globals.valueOf(constant)
                : object instanceof GuestValue given ? given : build(machine, type, object);
        if (value == null || !value.type().equals(type)) {
            String shown = object == null ? "null" : "the " + object.getClass().getSimpleName() + " '" + object + "'";
            String message = shown + " is not a value of type " + type;
            // During a run, the program has declared a function with another type than it has.
            throw machine.isRunning()
                    ? Stop.undefined("call-mismatch", message)
                    : new LlvmkitException("type-mismatch", message);
        }
        return value;
    }

    /** Returns the type that an object has as a variable argument. */
    static IrType naturalType(@Nullable Object object) {
        if (object instanceof GuestValue value) {
            return value.type();
        }
        if (object instanceof Constant constant) {
            return constant.type();
        }
        if (object instanceof Double || object instanceof Float) {
            return FloatType.DOUBLE;
        }
        if (object instanceof Number || object instanceof Boolean || object instanceof Character) {
            return object instanceof Long ? IntegerType.I64 : IntegerType.I32;
        }
        return PointerType.PTR;
    }

    private static @Nullable GuestValue build(Machine machine, IrType type, @Nullable Object object) {
        if (Words.hasMembers(type)) {
            if (!(object instanceof List<?> members) || members.size() != Words.memberCount(type)) {
                return null;
            }
            var value = new GuestValue(type);
            for (int i = 0; i < members.size(); i++) {
                convert(machine, Words.member(type, i), members.get(i))
                        .copyTo(value.words, value.poison, Words.start(type, i));
            }
            return value;
        }
        ApInt bits = null;
        if (type instanceof FloatType floating) {
            bits = floatBits(floating.format(), object);
        } else if (type instanceof PointerType && (object == null || object instanceof String)) {
            bits = ApInt.of(Long.SIZE, object == null ? 0 : machine.guestMemory.allocateString((String) object));
        } else if (type instanceof IntegerType || type instanceof PointerType) {
            bits = integerBits(machine.memory.widthOf(type), object);
        }
        return bits == null ? null : GuestValue.ofBits(type, bits);
    }

    private static @Nullable ApInt floatBits(FloatFormat format, @Nullable Object object) {
        if (object instanceof ApFloat value) {
            return value.format() == format ? value.bits() : null;
        }
        return object instanceof Number number
                ? ApFloat.of(format, number.doubleValue()).bits()
                : null;
    }

    private static @Nullable ApInt integerBits(int width, @Nullable Object object) {
        if (object instanceof ApInt value) {
            return value.width() == width ? value : null;
        }
        BigInteger number;
        if (object instanceof Integer || object instanceof Long || object instanceof Short || object instanceof Byte) {
            number = BigInteger.valueOf(((Number) object).longValue());
        } else if (object instanceof Boolean truth) {
            number = truth ? BigInteger.ONE : BigInteger.ZERO;
        } else if (object instanceof Character character) {
            number = BigInteger.valueOf(character);
        } else if (object instanceof BigInteger big) {
            number = big;
        } else {
            return null;
        }
        return number.bitLength() + (number.signum() < 0 ? 1 : 0) <= width ? ApInt.of(width, number) : null;
    }
}
