package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.InstructionFlag.EXACT;
import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.IntPredicate.NE;
import static io.llvmkit.ir.spec.IntPredicate.UGE;
import static io.llvmkit.ir.spec.IntPredicate.UGT;
import static io.llvmkit.ir.spec.IntPredicate.ULE;
import static io.llvmkit.ir.spec.IntPredicate.ULT;
import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.PTRTOINT;
import static io.llvmkit.ir.spec.Opcode.TRUNC;
import static io.llvmkit.ir.spec.Opcode.XOR;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.isBool;
import static io.llvmkit.transforms.simplify.Patterns.isZero;
import static io.llvmkit.transforms.simplify.Patterns.otherOperand;
import static io.llvmkit.transforms.simplify.Patterns.sourceOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.IntCompareInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** Folds of {@code icmp}. Those that need an integer bound are in {@link BoundFolds}. */
final class CompareFolds {
    private CompareFolds() {}

    static @Nullable Value fold(IntCompareInst compare, Combiner combiner) {
        IntPredicate predicate = compare.predicate();
        Value left = compare.left();
        Value right = compare.right();
        if (left instanceof Constant && !(right instanceof Constant)) {
            combiner.editor.swapOperands(compare);
            return compare;
        }
        ApInt bound = intOf(right);
        Value result = bound != null ? BoundFolds.fold(compare, bound, combiner) : null;
        if (result == null && left instanceof CastInst cast) {
            result = ofCast(predicate, cast, right, combiner);
        }
        if (result == null && bound == null) {
            result = widthOf(left) == 0
                    ? AddressFolds.compare(compare, combiner)
                    : ofIntegers(predicate, left, right, combiner);
        }
        return result != null ? result : Distribution.fold(compare, combiner);
    }

    static IntPredicate unsigned(IntPredicate predicate) {
        return switch (predicate) {
            case SLT -> ULT;
            case SLE -> ULE;
            case SGT -> UGT;
            case SGE -> UGE;
            default -> predicate;
        };
    }

    /** Returns whether an operation is exact in the sense that a predicate needs. */
    static boolean keepsOrder(Value operation, IntPredicate predicate) {
        return operation instanceof IrInstruction instruction && instruction.has(predicate.isSigned() ? NSW : NUW);
    }

    private static @Nullable Value ofCast(IntPredicate predicate, CastInst cast, Value right, Combiner combiner) {
        Value source = cast.value();
        Value other = switch (cast.opcode()) {
            case ZEXT, SEXT -> Narrowing.unextended(right, cast.opcode(), source, combiner);
            case TRUNC -> keepsOrder(cast, predicate) ? untruncated(right, predicate, source, combiner) : null;
            case PTRTOINT, INTTOPTR -> unconverted(right, cast, combiner);
            default -> null;
        };
        return other == null ? null : combiner.compare(cast.is(ZEXT) ? unsigned(predicate) : predicate, source, other);
    }

    private static @Nullable Value untruncated(Value value, IntPredicate predicate, Value like, Combiner combiner) {
        ApInt c = intOf(value);
        if (c != null) {
            return combiner.constant(like, predicate.isSigned() ? c.sext(widthOf(like)) : c.zext(widthOf(like)));
        }
        Value source = keepsOrder(value, predicate) ? sourceOf(value, TRUNC) : null;
        return source != null && source.type().equals(like.type()) ? source : null;
    }

    /** Returns what the other side of a comparison was, before a conversion between pointers and integers like this one. */
    private static @Nullable Value unconverted(Value value, CastInst cast, Combiner combiner) {
        boolean isLossless = cast.is(PTRTOINT)
                ? combiner.simplifier.isAddressWidth(cast.sourceType(), widthOf(cast))
                : combiner.simplifier.isAddressWidth(cast.type(), widthOf(cast.value()));
        Value source = isZero(value) ? combiner.constants.zero(cast.sourceType()) : sourceOf(value, cast.opcode());
        return isLossless && source != null && source.type().equals(cast.sourceType()) ? source : null;
    }

    private static @Nullable Value ofIntegers(IntPredicate predicate, Value left, Value right, Combiner combiner) {
        if (predicate == NE && isBool(left)) {
            return combiner.binary(XOR, left, right);
        }
        Value result = ofOwnTerm(predicate, left, right, combiner);
        result = result != null ? result : ofOwnTerm(predicate.swapped(), right, left, combiner);
        if (result != null
                || !(left instanceof BinaryInst first && right instanceof BinaryInst second)
                || first.opcode() != second.opcode()) {
            return result;
        }
        boolean isOrdered = predicate.isEquality() || (keepsOrder(left, predicate) && keepsOrder(right, predicate));
        Shared shared = isOrdered && (first.is(ADD) || first.is(XOR)) ? Shared.of(left, right, first.opcode()) : null;
        if (shared != null) {
            return combiner.compare(predicate, shared.first(), shared.second());
        }
        boolean isExact = first.has(EXACT) && second.has(EXACT);
        boolean cancels = switch (first.opcode()) {
            case SUB -> isOrdered;
            case SHL -> keepsOrder(left, predicate) && keepsOrder(right, predicate);
            case ASHR -> isExact;
            case LSHR, UDIV -> isExact && !predicate.isSigned();
            case SDIV -> isExact && predicate.isEquality();
            default -> false;
        };
        return cancels && first.right().equals(second.right())
                ? combiner.compare(predicate, first.left(), second.left())
                : null;
    }

    /** Folds a comparison of {@code x + y} with {@code x}. */
    private static @Nullable Value ofOwnTerm(IntPredicate predicate, Value sum, Value x, Combiner combiner) {
        Value y = predicate.isEquality() || keepsOrder(sum, predicate) ? otherOperand(sum, ADD, x) : null;
        return y == null ? null : combiner.compare(predicate, y, combiner.constants.zero(y.type()));
    }
}
