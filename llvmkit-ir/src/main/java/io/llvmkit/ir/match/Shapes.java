package io.llvmkit.ir.match;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.InsertElementInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.SelectInst;
import io.llvmkit.ir.ShuffleVectorInst;
import io.llvmkit.ir.SplatConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ZeroConstant;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Takes values apart for the matchers. */
final class Shapes {
    private Shapes() {}

    static <A, B, R> @Nullable R bindPair(
            Value first,
            Value second,
            boolean swapped,
            ValueMatcher<A> left,
            ValueMatcher<B> right,
            Binders.Two<A, B, R> binder) {
        A a = left.bind(swapped ? second : first);
        if (a == null) {
            return null;
        }
        B b = right.bind(swapped ? first : second);
        return b == null ? null : binder.bind(a, b);
    }

    static <A, B, C, R> @Nullable R bindThree(
            IrInstruction instruction,
            int from,
            ValueMatcher<A> first,
            ValueMatcher<B> second,
            ValueMatcher<C> third,
            Binders.Three<A, B, C, R> binder) {
        return Shapes.<A, B, R>bindPair(
                instruction.operand(from), instruction.operand(from + 1), false, first, second, (a, b) -> {
                    C c = third.bind(instruction.operand(from + 2));
                    return c == null ? null : binder.bind(a, b, c);
                });
    }

    static <A, B, R> PairMatcher<R> logical(
            Opcode opcode, ValueMatcher<A> left, ValueMatcher<B> right, Binders.Two<A, B, R> binder) {
        return new PairMatcher<>((value, swapped) -> {
            Value second = secondOfLogical(opcode, value);
            return second == null
                    ? null
                    : bindPair(((IrInstruction) value).operand(0), second, swapped, left, right, binder);
        });
    }

    private static @Nullable Value secondOfLogical(Opcode opcode, Value value) {
        if (value instanceof BinaryInst binary) {
            return binary.is(opcode) && binary.type().scalarType().equals(IntegerType.I1) ? binary.right() : null;
        }
        if (!(value instanceof SelectInst select)
                || !select.type().equals(select.condition().type())) {
            return null;
        }
        if (opcode == Opcode.AND) {
            return select.falseValue() instanceof Constant no && no.isZero() ? select.trueValue() : null;
        }
        return select.trueValue() instanceof Constant yes && yes.isAllOnes() ? select.falseValue() : null;
    }

    static @Nullable Value splatOf(Value value) {
        if (value instanceof SplatConstant splat) {
            return splat.element();
        }
        if (value instanceof ZeroConstant zero && zero.type() instanceof VectorType type) {
            return zero.module().constants().zero(type.element());
        }
        return value instanceof ShuffleVectorInst shuffle
                        && shuffle.left() instanceof InsertElementInst insert
                        && insert.lane() instanceof Constant lane
                        && lane.isZero()
                        && shuffle.mask().stream().allMatch(index -> index == 0)
                ? insert.element()
                : null;
    }
}
