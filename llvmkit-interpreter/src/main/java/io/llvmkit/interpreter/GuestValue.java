package io.llvmkit.interpreter;

import io.llvmkit.ir.semantics.FloatOperations;
import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable value of the running program. Each scalar in it is bits or poison. Asking poison for its number, or a
 * value for a number of another kind, throws {@link io.llvmkit.support.LlvmkitException}; in a {@link HostFunction}, that ends the run as
 * undefined behaviour.
 */
public final class GuestValue {
    private final IrType type;
    final long[] words;
    final boolean[] poison;

    /** Makes zero, which its maker may fill in. */
    GuestValue(IrType type) {
        this.type = type;
        this.words = new long[Words.count(type)];
        this.poison = new boolean[words.length];
    }

    /** Returns poison of a type. */
    public static GuestValue poison(IrType type) {
        var value = new GuestValue(type);
        Arrays.fill(value.poison, true);
        return value;
    }

    static GuestValue read(IrType type, long[] words, boolean[] poison, int first) {
        var value = new GuestValue(type);
        for (int i = 0; i < value.words.length; i++) {
            value.poison[i] = poison[first + i];
            value.words[i] = poison[first + i] ? 0 : words[first + i];
        }
        return value;
    }

    static GuestValue ofBits(IrType type, ApInt bits) {
        var value = new GuestValue(type);
        Words.write(value.words, value.poison, 0, bits, false);
        return value;
    }

    void copyTo(long[] toWords, boolean[] toPoison, int first) {
        System.arraycopy(words, 0, toWords, first, words.length);
        System.arraycopy(poison, 0, toPoison, first, words.length);
    }

    /** Returns the type. */
    public IrType type() {
        return type;
    }

    /** Returns whether this, or any lane or member of it, is poison. */
    public boolean isPoison() {
        return Words.any(poison, 0, poison.length);
    }

    /** Returns an integer, the bits of a float, or the 64-bit address of a pointer. */
    public ApInt bits() {
        require(words.length > 0 && !Words.hasMembers(type), "a scalar");
        if (isPoison()) {
            throw Stop.poison("a value of type " + type + " that is needed as a number");
        }
        return Words.read(words, 0, Words.width(type));
    }

    /** Returns the low 64 bits of an integer, sign-extended from a narrower type, or an address. */
    public long asLong() {
        return integer().sextLong();
    }

    /** Returns the low 64 bits of an integer, zero-extended from a narrower type, or an address. */
    public long asUnsigned() {
        return integer().zextLong();
    }

    /** Returns the low 32 bits of {@link #asLong()}. */
    public int asInt() {
        return (int) asLong();
    }

    /** Returns whether an integer or an address is other than zero. */
    public boolean asBoolean() {
        return !integer().isZero();
    }

    /** Returns a float of any type, exactly. */
    public ApFloat asFloat() {
        require(type instanceof FloatType, "a float");
        return FloatOperations.ofBits(type, bits());
    }

    /** Returns the {@code double} that is nearest to a float. */
    public double asDouble() {
        return asFloat().toDouble();
    }

    /** Returns the lanes of a vector, or the members of an array or a struct. */
    public List<GuestValue> members() {
        require(Words.hasMembers(type), "a vector, an array or a struct");
        List<GuestValue> members = new ArrayList<>();
        for (int i = 0, first = 0; i < Words.memberCount(type); i++) {
            members.add(read(Words.member(type, i), words, poison, first));
            first += members.get(i).words.length;
        }
        return members;
    }

    /**
     * Returns whether a transformation may give this value for {@code original}: it is the same wherever that is not poison.
     * Any NaN may stand for another.
     */
    public boolean refines(GuestValue original) {
        if (!type.equals(original.type)) {
            return false;
        }
        if (Words.hasMembers(type)) {
            List<GuestValue> ours = members();
            List<GuestValue> theirs = original.members();
            return IntStream.range(0, ours.size()).allMatch(i -> ours.get(i).refines(theirs.get(i)));
        }
        return original.isPoison() || equals(original) || (isNaN() && original.isNaN());
    }

    /** Values are equal if they have the same type, the same bits, and poison in the same places. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GuestValue that
                && type.equals(that.type)
                && Arrays.equals(words, that.words)
                && Arrays.equals(poison, that.poison);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    /** Returns the value with its type, much as LLVM writes a constant: {@code i32 7}, {@code ptr 0x20010}. */
    @Override
    public String toString() {
        if (Words.hasMembers(type)) {
            String brackets = type instanceof StructType ? "{}" : type instanceof ArrayType ? "[]" : "<>";
            return members().stream()
                    .map(GuestValue::toString)
                    .collect(Collectors.joining(", ", type + " " + brackets.charAt(0), brackets.substring(1)));
        }
        if (words.length == 0 || isPoison()) {
            return isPoison() ? type + " poison" : type.toString();
        }
        if (type instanceof PointerType) {
            return type + (words[0] == 0 ? " null" : " 0x" + Long.toHexString(words[0]));
        }
        return type + " "
                + (type instanceof FloatType ? asFloat() : type.equals(IntegerType.I1) ? asBoolean() : bits());
    }

    private boolean isNaN() {
        return type instanceof FloatType && !isPoison() && asFloat().isNaN();
    }

    private ApInt integer() {
        require(type instanceof IntegerType || type instanceof PointerType, "an integer or a pointer");
        return bits();
    }

    private void require(boolean holds, String wanted) {
        if (!holds) {
            throw Stop.undefined("type-mismatch", "a value of type " + type + " is used as " + wanted);
        }
    }
}
