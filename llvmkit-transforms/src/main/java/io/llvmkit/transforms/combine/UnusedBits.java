package io.llvmkit.transforms.combine;

import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.ASHR;
import static io.llvmkit.ir.spec.Opcode.LSHR;
import static io.llvmkit.ir.spec.Opcode.MUL;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.ir.spec.Opcode.SEXT;
import static io.llvmkit.ir.spec.Opcode.SHL;
import static io.llvmkit.ir.spec.Opcode.SUB;
import static io.llvmkit.ir.spec.Opcode.XOR;
import static io.llvmkit.ir.spec.Opcode.ZEXT;
import static io.llvmkit.transforms.simplify.Patterns.hasOneUse;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.sourceOf;
import static io.llvmkit.transforms.simplify.Patterns.termOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.transforms.simplify.Patterns.Term;
import org.jspecify.annotations.Nullable;

/** Drops the operations that change only bits which a user ignores. The user must give up its flags. */
final class UnusedBits {
    private static final int MAX_DEPTH = 4;

    private UnusedBits() {}

    /** Returns a simpler value that agrees with this one in the bits that are used, or null. */
    static @Nullable Value strip(Value value, ApInt used, Combiner combiner) {
        return strip(value, used, combiner, 0);
    }

    private static @Nullable Value strip(Value value, ApInt used, Combiner combiner, int depth) {
        Value narrow = sourceOf(value, SEXT);
        if (narrow != null && used.activeBits() <= widthOf(narrow) && hasOneUse(value)) {
            return combiner.build().zext(narrow, value.type());
        }
        if (!(value instanceof BinaryInst binary) || depth == MAX_DEPTH) {
            return null;
        }
        Opcode opcode = binary.opcode();
        if (opcode.isShift()) {
            Term shift = binary.hasOneUse() ? termOf(binary) : null;
            return shift == null ? null : ofShift(shift, used, combiner, depth);
        }
        boolean carries = opcode == ADD || opcode == SUB || opcode == MUL;
        if (!carries && opcode != AND && opcode != OR && opcode != XOR) {
            return null;
        }
        ApInt needed = carries ? ApInt.lowBitsSet(used.width(), used.activeBits()) : used;
        ApInt c = intOf(binary.right());
        if (opcode == AND) {
            if (c != null && used.isSubsetOf(c)) {
                return binary.left();
            }
        } else if (opcode != MUL && !possibleBits(binary.right()).intersects(needed)) {
            return binary.left();
        } else if (opcode != MUL
                && opcode != SUB
                && !possibleBits(binary.left()).intersects(needed)) {
            return binary.right();
        }
        if (!binary.hasOneUse()) {
            return null;
        }
        Value left = strip(binary.left(), opcode == AND && c != null ? needed.and(c) : needed, combiner, depth + 1);
        Value right = strip(binary.right(), needed, combiner, depth + 1);
        return left == null && right == null
                ? null
                : combiner.binary(opcode, left == null ? binary.left() : left, right == null ? binary.right() : right);
    }

    private static @Nullable Value ofShift(Term shift, ApInt used, Combiner combiner, int depth) {
        Opcode opcode = shift.whole().opcode();
        if (opcode == ASHR) {
            return used.countLeadingZeros() >= shift.amount() ? combiner.binary(LSHR, shift.x(), shift.c()) : null;
        }
        ApInt needed = opcode == SHL ? used.lshr(shift.amount()) : used.shl(shift.amount());
        Value bare = strip(shift.x(), needed, combiner, depth + 1);
        return bare == null ? null : combiner.binary(opcode, bare, shift.c());
    }

    /** Returns the bits that may be set, at a glance. */
    private static ApInt possibleBits(Value value) {
        ApInt c = intOf(value);
        if (c != null) {
            return c;
        }
        int width = widthOf(value);
        Value narrow = sourceOf(value, ZEXT);
        ApInt all = ApInt.lowBitsSet(width, narrow == null ? width : widthOf(narrow));
        Term term = termOf(value);
        return term == null
                ? all
                : switch (term.whole().opcode()) {
                    case AND -> term.c();
                    case SHL -> all.shl(term.amount());
                    case LSHR -> all.lshr(term.amount());
                    default -> all;
                };
    }
}
