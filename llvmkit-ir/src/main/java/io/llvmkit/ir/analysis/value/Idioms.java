package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.match.Matchers;
import io.llvmkit.ir.match.ValueMatcher;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Relations between two values that show in how they are written. */
public final class Idioms {
    private static final ValueMatcher<Value> NOT = Matchers.not(Matchers.any());

    private Idioms() {}

    /**
     * Returns whether one integer is minus the other.
     *
     * @param withoutWrap whether the subtractions must also be {@code nsw}
     */
    public static boolean areNegations(Value first, Value second, boolean withoutWrap) {
        BinaryInst a = difference(first, withoutWrap);
        BinaryInst b = difference(second, withoutWrap);
        return (a != null && Code.isZero(a.left()) && a.right().equals(second))
                || (b != null && Code.isZero(b.left()) && b.right().equals(first))
                || (a != null
                        && b != null
                        && a.left().equals(b.right())
                        && a.right().equals(b.left()));
    }

    /** Returns whether one value has each bit of the other flipped: by {@code xor}, or as the opposite comparison. */
    public static boolean areInversions(Value first, Value second) {
        if (second.equals(NOT.bind(first)) || first.equals(NOT.bind(second))) {
            return true;
        }
        Comparison a = Comparison.of(first, true);
        Comparison b = Comparison.of(second, false);
        return a != null
                && b != null
                && Implications.implies(a, b)
                && Implications.implies(b, a)
                && !((IrInstruction) first).has(InstructionFlag.SAMESIGN)
                && !((IrInstruction) second).has(InstructionFlag.SAMESIGN);
    }

    /** Returns whether one value is masked by something whose inversion masks the other, as in {@code x & m} and {@code y & ~m}. */
    static boolean haveOppositeMasks(Value first, Value second) {
        for (Value a : masksOf(first)) {
            for (Value b : masksOf(second)) {
                if ((b.equals(NOT.bind(a)) && Definedness.isNever(Definedness.Kind.UNDEF, b))
                        || (a.equals(NOT.bind(b)) && Definedness.isNever(Definedness.Kind.UNDEF, a))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Value> masksOf(Value value) {
        return value instanceof BinaryInst and && and.is(Opcode.AND)
                ? List.of(value, and.left(), and.right())
                : List.of(value);
    }

    private static @Nullable BinaryInst difference(Value value, boolean withoutWrap) {
        return value instanceof BinaryInst sub && sub.is(Opcode.SUB) && (!withoutWrap || sub.has(InstructionFlag.NSW))
                ? sub
                : null;
    }
}
