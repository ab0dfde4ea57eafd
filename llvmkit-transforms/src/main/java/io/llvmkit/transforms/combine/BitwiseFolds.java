package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.ir.spec.Opcode.SHL;
import static io.llvmkit.ir.spec.Opcode.XOR;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.notOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import org.jspecify.annotations.Nullable;

/** Folds of {@code and}, {@code or} and {@code xor}. */
final class BitwiseFolds {
    private BitwiseFolds() {}

    static @Nullable Value fold(BinaryInst binary, Combiner combiner) {
        Term term = termOf(binary);
        Value result = term != null ? withConstant(term, combiner) : ofVariables(binary, combiner);
        result = result != null ? result : Narrowing.ofExtendedOperands(binary, ZEXT, combiner);
        return result != null ? result : Narrowing.ofExtendedOperands(binary, SEXT, combiner);
    }

    private static @Nullable Value withConstant(Term outer, Combiner combiner) {
        Opcode opcode = outer.whole().opcode();
        ApInt c = outer.c();
        Term inner = termOf(outer.x(), opcode);
        if (inner != null) {
            ApInt d = inner.c();
            return combiner.binary(opcode, inner.x(), opcode == AND ? c.and(d) : opcode == OR ? c.or(d) : c.xor(d));
        }
        if (opcode == XOR) {
            return c.isAllOnes() && Inversion.isFree(outer.x()) ? Inversion.invert(outer.x(), combiner) : null;
        }
        Value bare = UnusedBits.strip(outer.x(), opcode == AND ? c : c.not(), combiner);
        return bare == null ? null : combiner.binary(opcode, bare, c);
    }

    private static @Nullable Value ofVariables(BinaryInst binary, Combiner combiner) {
        Opcode opcode = binary.opcode();
        if (opcode != XOR && binary.left() instanceof IntCompareInst a && binary.right() instanceof IntCompareInst b) {
            return ConditionFolds.join(a, b, opcode == AND, true, combiner);
        }
        Value result = TruthTables.fold(binary, combiner);
        if (result != null
                || !(binary.left() instanceof BinaryInst left && left.hasOneUse())
                || !(binary.right() instanceof BinaryInst right && right.hasOneUse())) {
            return result;
        }
        result = opcode == OR ? Permutations.fold(binary, combiner) : null;
        if (result != null) {
            return result;
        }
        if (left.opcode() == right.opcode()) {
            return ofLikeOperations(opcode, left, right, combiner);
        }
        if (opcode != OR) {
            return null;
        }
        return left.is(SHL) ? ShiftFolds.funnel(left, right, combiner) : ShiftFolds.funnel(right, left, combiner);
    }

    /** Does once, after a bitwise operation, what was done to both of its operands. */
    private static @Nullable Value ofLikeOperations(
            Opcode opcode, BinaryInst left, BinaryInst right, Combiner combiner) {
        Opcode inner = left.opcode();
        if (inner.isShift() && left.right().equals(right.right())) {
            return combiner.binary(inner, combiner.binary(opcode, left.left(), right.left()), left.right());
        }
        Value a = notOf(left);
        Value b = notOf(right);
        if (a != null && b != null && opcode != XOR) {
            Value dual = combiner.binary(opcode == AND ? OR : AND, a, b);
            return combiner.build().not(dual);
        }
        boolean distributes = inner == AND || (inner == OR && opcode != XOR);
        Shared shared = distributes || (inner == XOR && opcode == XOR) ? Shared.of(left, right, inner) : null;
        if (shared == null) {
            return null;
        }
        Value rest = combiner.binary(opcode, shared.first(), shared.second());
        return distributes ? combiner.binary(inner, rest, shared.common()) : rest;
    }
}
