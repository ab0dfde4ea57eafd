package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.ir.spec.Opcode.TRUNC;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.hasOneUse;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.sourceOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes in a narrow type what was widened only to be computed, as C does with all that is shorter than {@code int}. */
final class Narrowing {
    private static final int MAX_DEPTH = 6;

    /**
     * How to get the low bits of a value.
     *
     * @param saved how many instructions that saves
     * @param operands the plans from which it is computed again; none if it is only resized
     */
    private record Plan(Value value, int saved, List<Plan> operands) {}

    private final CastInst trunc;
    private final int width;
    private final Combiner combiner;

    private Narrowing(CastInst trunc, Combiner combiner) {
        this.trunc = trunc;
        this.width = widthOf(trunc);
        this.combiner = combiner;
    }

    /** Computes the operand of a {@code trunc} in the narrow type, if that takes fewer instructions. */
    static @Nullable Value ofTruncated(CastInst trunc, Combiner combiner) {
        Narrowing narrowing = new Narrowing(trunc, combiner);
        Plan plan = narrowing.plan(trunc.value(), 0);
        return plan.operands.isEmpty() ? null : narrowing.carryOut(plan);
    }

    /** Moves an extension from the operands of an operation to its result. The operation must allow that. */
    static @Nullable Value ofExtendedOperands(BinaryInst binary, Opcode extension, Combiner combiner) {
        Value left = sourceOf(binary.left(), extension);
        Value right = left == null ? null : unextended(binary.right(), extension, left, combiner);
        if (left == null || right == null || !(hasOneUse(binary.left()) || hasOneUse(binary.right()))) {
            return null;
        }
        Value narrow = combiner.binary(binary.opcode(), left, right);
        return combiner.build().cast(extension, narrow, binary.type());
    }

    /** Returns the value with the type of another whose extension this one is, or null. */
    static @Nullable Value unextended(Value value, Opcode extension, Value like, Combiner combiner) {
        ApInt c = intOf(value);
        if (c != null) {
            int bits = extension == ZEXT ? c.activeBits() : c.significantBits();
            return bits <= widthOf(like) ? combiner.constant(like, c.trunc(widthOf(like))) : null;
        }
        Value source = sourceOf(value, extension);
        return source != null && source.type().equals(like.type()) ? source : null;
    }

    static boolean isResize(CastInst cast) {
        return cast.is(ZEXT) || cast.is(SEXT) || cast.is(TRUNC);
    }

    /** Returns the result of a resize, cut to a narrower type. */
    static Value resize(CastInst cast, IrType type, Combiner combiner) {
        return cast.is(SEXT)
                ? combiner.build().sextOrTrunc(cast.value(), type)
                : combiner.build().zextOrTrunc(cast.value(), type);
    }

    private Plan plan(Value value, int depth) {
        if (value instanceof CastInst cast && isResize(cast)) {
            return new Plan(value, (cast.hasOneUse() ? 1 : 0) - (widthOf(cast.value()) == width ? 0 : 1), List.of());
        }
        Plan cut = new Plan(value, intOf(value) != null ? 0 : -1, List.of());
        if (depth == MAX_DEPTH
                || !(value instanceof BinaryInst || value instanceof SelectInst)
                || !(value instanceof IrInstruction operation && operation.hasOneUse())
                || !operation.block().equals(trunc.block())) {
            return cut;
        }
        int last = operation.operandCount() - 1;
        Plan left = plan(operation.operand(last - 1), depth + 1);
        Plan right = plan(operation.operand(last), depth + 1);
        int saved = left.saved + right.saved;
        return saved > cut.saved && canNarrow(operation) ? new Plan(value, saved, List.of(left, right)) : cut;
    }

    private boolean canNarrow(IrInstruction operation) {
        Value left = operation.operand(0);
        Term term = termOf(operation);
        boolean isShortShift = term != null && term.amount() < width;
        return switch (operation.opcode()) {
            case ADD, SUB, MUL, AND, OR, XOR, SELECT -> true;
            case SHL -> isShortShift;
            case LSHR -> isShortShift && fitsUnsigned(left);
            case ASHR -> isShortShift && combiner.tracking().significantBits(left) <= width;
            default -> false;
        };
    }

    private boolean fitsUnsigned(Value value) {
        return combiner.tracking().knownBits(value).maxActiveBits() <= width;
    }

    private Value carryOut(Plan plan) {
        if (plan.operands.isEmpty()) {
            return plan.value instanceof CastInst cast && isResize(cast)
                    ? resize(cast, trunc.type(), combiner)
                    : combiner.build().trunc(plan.value, trunc.type());
        }
        Value left = carryOut(plan.operands.get(0));
        Value right = carryOut(plan.operands.get(1));
        return plan.value instanceof SelectInst select
                ? combiner.build().select(select.condition(), left, right)
                : combiner.binary(((BinaryInst) plan.value).opcode(), left, right);
    }
}
