package io.llvmkit.interpreter;

import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.number.ApInt;
import java.util.Arrays;

/**
 * How values lie in registers. A register is a 64-bit word and a poison bit. A scalar takes as many as hold its bits,
 * zero-extended and lowest first, and the members of a vector or an aggregate follow each other. So there is no boxed
 * value, and poison is exact for each lane and member. Scalable vectors have a {@code vscale} of 1.
 */
final class Words {
    /** The most registers that one value may take. */
    private static final int LIMIT = 1 << 17;

    private Words() {}

    static int count(IrType type) {
        long count = switch (type.kind()) {
            case VOID, TOKEN, METADATA, LABEL -> 0;
            case POINTER -> 1;
            case STRUCT -> {
                long sum = 0;
                for (IrType field : ((StructType) type).fields()) {
                    sum += count(field);
                }
                yield sum;
            }
            case ARRAY, FIXED_VECTOR, SCALABLE_VECTOR -> (long) memberCount(type) * count(member(type, 0));
            default -> (width(type) + Long.SIZE - 1) / Long.SIZE;
        };
        return limited(count, type);
    }

    static boolean hasMembers(IrType type) {
        return type.kind().isAggregate() || type.kind().isVector();
    }

    static int memberCount(IrType type) {
        if (type instanceof ArrayType array) {
            return limited(array.length(), type);
        }
        return type instanceof StructType struct ? struct.fields().size() : lanes(type);
    }

    static IrType member(IrType type, int index) {
        if (type instanceof StructType struct) {
            return struct.fields().get(index);
        }
        return type instanceof ArrayType array ? array.element() : type.scalarType();
    }

    /** Returns how many registers come before a member. */
    static int start(IrType type, int index) {
        if (!(type instanceof StructType struct)) {
            return index * count(member(type, 0));
        }
        int start = 0;
        for (IrType field : struct.fields().subList(0, index)) {
            start += count(field);
        }
        return start;
    }

    /** Returns the lanes of a vector, and 1 for anything else. */
    static int lanes(IrType type) {
        return type instanceof VectorType vector ? limited(vector.count(), type) : 1;
    }

    /** Returns the register of one lane of the value at {@code first}. A scalar is the same in every lane. */
    static int lane(IrType type, int first, int lane) {
        return type instanceof VectorType ? first + start(type, lane) : first;
    }

    /** Returns the bits of a scalar, or of a lane. A pointer counts as a whole word. */
    static int width(IrType type) {
        IrType scalar = type.scalarType();
        if (scalar instanceof IntegerType integer) {
            return integer.width();
        }
        if (scalar instanceof FloatType floating) {
            return floating.width();
        }
        if (scalar instanceof PointerType) {
            return Long.SIZE;
        }
        throw Stop.unsupported("values of type " + type);
    }

    static ApInt read(long[] words, int first, int width) {
        return width <= Long.SIZE
                ? ApInt.of(width, words[first])
                : ApInt.ofWords(width, Arrays.copyOfRange(words, first, first + (width + Long.SIZE - 1) / Long.SIZE));
    }

    static void write(long[] words, boolean[] poison, int first, ApInt bits, boolean isPoison) {
        for (int i = 0; i < bits.wordCount(); i++) {
            words[first + i] = bits.word(i);
            poison[first + i] = isPoison;
        }
    }

    static boolean any(boolean[] poison, int first, int count) {
        for (int i = first; i < first + count; i++) {
            if (poison[i]) {
                return true;
            }
        }
        return false;
    }

    private static int limited(long count, IrType type) {
        if (count < 0 || count > LIMIT) {
            throw Stop.unsupported("a value as large as " + type + " outside memory");
        }
        return (int) count;
    }
}
