package io.llvmkit.transforms.simplify;

import static io.llvmkit.ir.match.Matchers.any;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.PhiInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.match.Matchers;
import io.llvmkit.ir.match.ValueMatcher;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.support.number.ApInt;
import org.jspecify.annotations.Nullable;

/** The small shapes that peepholes look for. A question for a part answers null if the value has another shape. */
public final class Patterns {
    private static final ValueMatcher<Value> NOT = Matchers.not(any());
    private static final ValueMatcher<Value> NEG = Matchers.neg(any());

    /** An operation whose right operand is an integer, or a vector with the same integer in each lane. */
    public record Term(BinaryInst whole, Value x, ApInt c) {
        /** Returns whether the operation has a flag. */
        public boolean has(InstructionFlag flag) {
            return whole.has(flag);
        }

        /** Returns the constant as the amount of a shift. */
        public int amount() {
            return c.limitedTo(c.width());
        }
    }

    private Patterns() {}

    /** Returns the integer that a value is, or that each of its lanes is. */
    public static @Nullable ApInt intOf(Value value) {
        return value instanceof Constant constant ? constant.intOrSplat().orElse(null) : null;
    }

    /** Returns a value as a binary operation with an opcode. */
    public static @Nullable BinaryInst binaryOf(Value value, Opcode opcode) {
        return value instanceof BinaryInst binary && binary.is(opcode) ? binary : null;
    }

    /** Returns a value as an operation with a constant. A shift by the width or more is none. */
    public static @Nullable Term termOf(Value value, Opcode opcode) {
        return value instanceof BinaryInst binary && binary.is(opcode) ? termOf(binary) : null;
    }

    /** As {@link #termOf(Value, Opcode)}, for any opcode. */
    public static @Nullable Term termOf(Value value) {
        if (!(value instanceof BinaryInst binary)) {
            return null;
        }
        ApInt c = intOf(binary.right());
        return c == null || (binary.opcode().isShift() && c.limitedTo(c.width()) == c.width())
                ? null
                : new Term(binary, binary.left(), c);
    }

    /** Returns the operand of a cast with an opcode. */
    public static @Nullable Value sourceOf(Value value, Opcode opcode) {
        return value instanceof CastInst cast && cast.is(opcode) ? cast.value() : null;
    }

    /** Returns the {@code x} of {@code ~x}. */
    public static @Nullable Value notOf(Value value) {
        return NOT.bind(value);
    }

    /** Returns the {@code x} of {@code 0 - x}. */
    public static @Nullable Value negOf(Value value) {
        return NEG.bind(value);
    }

    /** Returns the {@code y} of {@code known op y} or {@code y op known}. */
    public static @Nullable Value otherOperand(Value value, Opcode opcode, Value known) {
        if (!(value instanceof BinaryInst binary && binary.is(opcode))) {
            return null;
        }
        return binary.left().equals(known) ? binary.right() : binary.right().equals(known) ? binary.left() : null;
    }

    /** Returns the width of an integer or of its lanes, and 0 for a value of another type. */
    public static int widthOf(Value value) {
        return value.type().scalarType() instanceof IntegerType type ? type.width() : 0;
    }

    /** Returns whether a value is an {@code i1} or a vector of them. */
    public static boolean isBool(Value value) {
        return widthOf(value) == 1;
    }

    /** Returns whether a value is a constant with no bit set. */
    public static boolean isZero(Value value) {
        return value instanceof Constant constant && constant.isZero();
    }

    /** Returns whether a value is a constant with every bit set, as {@code true} is. */
    public static boolean isAllOnes(Value value) {
        return value instanceof Constant constant && constant.isAllOnes();
    }

    /** Returns whether value tracking is not worth asking about a value: it knows nothing, or would search a web of phis. */
    public static boolean isOpaque(Value value) {
        if (value instanceof LoadInst load) {
            return load.attachment(widthOf(load) > 0 ? AttachmentKind.RANGE : AttachmentKind.NONNULL)
                    .isEmpty();
        }
        return value instanceof PhiInst || value instanceof ExtractValueInst;
    }

    /** Returns whether a value is an instruction that dies with its one user. */
    public static boolean hasOneUse(Value value) {
        return value instanceof IrInstruction instruction && instruction.hasOneUse();
    }
}
