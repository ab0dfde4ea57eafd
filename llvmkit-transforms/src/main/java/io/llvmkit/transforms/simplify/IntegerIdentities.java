package io.llvmkit.transforms.simplify;

import static io.llvmkit.ir.spec.InstructionFlag.EXACT;
import static io.llvmkit.ir.spec.InstructionFlag.NSW;
import static io.llvmkit.ir.spec.InstructionFlag.NUW;
import static io.llvmkit.ir.spec.Opcode.ADD;
import static io.llvmkit.ir.spec.Opcode.AND;
import static io.llvmkit.ir.spec.Opcode.ASHR;
import static io.llvmkit.ir.spec.Opcode.MUL;
import static io.llvmkit.ir.spec.Opcode.OR;
import static io.llvmkit.ir.spec.Opcode.PTRTOINT;
import static io.llvmkit.ir.spec.Opcode.SDIV;
import static io.llvmkit.ir.spec.Opcode.SHL;
import static io.llvmkit.ir.spec.Opcode.SREM;
import static io.llvmkit.ir.spec.Opcode.SUB;
import static io.llvmkit.ir.spec.Opcode.UDIV;
import static io.llvmkit.ir.spec.Opcode.XOR;
import static io.llvmkit.transforms.simplify.Patterns.intOf;
import static io.llvmkit.transforms.simplify.Patterns.notOf;
import static io.llvmkit.transforms.simplify.Patterns.otherOperand;
import static io.llvmkit.transforms.simplify.Patterns.sourceOf;
import static io.llvmkit.transforms.simplify.Patterns.widthOf;

import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.Constants;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.UndefConstant;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The identities of integer operations. A commutative one has any constant on its right. */
final class IntegerIdentities {
    private IntegerIdentities() {}

    static @Nullable Value simplify(Opcode opcode, Value left, Value right, Simplifier simplifier) {
        Constants constants = simplifier.constants;
        if (right instanceof Constant constant) {
            Value result = withConstant(opcode, left, constant, constants);
            if (result != null) {
                return result;
            }
        } else if (left instanceof Constant constant && absorbs(constant, opcode)) {
            return left;
        }
        if (left.equals(right)) {
            Value result = withItself(opcode, left, constants);
            if (result != null) {
                return result;
            }
        }
        if (opcode.isCommutative()) {
            Value result = commutative(opcode, left, right, constants);
            return result != null ? result : commutative(opcode, right, left, constants);
        }
        return opcode == SUB ? difference(left, right, simplifier) : undone(opcode, left, right, constants);
    }

    /** Returns whether a left operand is also the result. */
    private static boolean absorbs(Constant left, Opcode opcode) {
        return left instanceof PoisonConstant
                || (left.isZero() && opcode != SUB)
                || (left.isAllOnes() && opcode == ASHR);
    }

    private static @Nullable Value withConstant(Opcode opcode, Value x, Constant right, Constants constants) {
        IrType type = x.type();
        if (right instanceof PoisonConstant) {
            return right;
        }
        if (right instanceof UndefConstant) {
            return switch (opcode) {
                case ADD, SUB, XOR -> right;
                case AND, MUL -> constants.zero(type);
                case OR -> constants.allOnes(type);
                default -> constants.poison(type);
            };
        }
        ApInt c = intOf(right);
        if (c == null) {
            return null;
        }
        if (c.isZero()) {
            return opcode.isIntegerDivision() ? constants.poison(type) : opcode == AND || opcode == MUL ? right : x;
        }
        return switch (opcode) {
            case MUL, UDIV, SDIV -> c.isOne() ? x : null;
            case UREM -> c.isOne() ? constants.zero(type) : null;
            case SREM -> c.isOne() || c.isAllOnes() ? constants.zero(type) : null;
            case SHL, LSHR, ASHR -> c.limitedTo(c.width()) == c.width() ? constants.poison(type) : null;
            case AND -> c.isAllOnes() ? x : null;
            case OR -> c.isAllOnes() ? right : null;
            default -> null;
        };
    }

    private static @Nullable Value withItself(Opcode opcode, Value x, Constants constants) {
        return switch (opcode) {
            case AND, OR -> x;
            case SUB, XOR, UREM, SREM, LSHR, ASHR -> constants.zero(x.type());
            case UDIV, SDIV -> constants.intOrSplat(x.type(), ApInt.one(widthOf(x)));
            default -> null;
        };
    }

    /** Simplifies {@code whole op y}, where the whole has {@code y} as an operand. */
    private static @Nullable Value commutative(Opcode opcode, Value whole, Value y, Constants constants) {
        if (!(whole instanceof BinaryInst inner)) {
            return null;
        }
        if (opcode != MUL && inner.is(XOR) && y.equals(notOf(inner))) {
            return opcode == AND ? constants.zero(y.type()) : constants.allOnes(y.type());
        }
        return switch (opcode) {
            case ADD -> inner.is(SUB) && inner.right().equals(y) ? inner.left() : null;
            case MUL ->
                (inner.is(UDIV) || inner.is(SDIV))
                                && inner.has(EXACT)
                                && inner.right().equals(y)
                        ? inner.left()
                        : null;
            case XOR -> otherOperand(inner, XOR, y);
            default -> {
                if (otherOperand(inner, opcode, y) != null) {
                    yield inner;
                }
                yield otherOperand(inner, opcode == AND ? OR : AND, y) != null ? y : null;
            }
        };
    }

    private static @Nullable Value difference(Value left, Value right, Simplifier simplifier) {
        Value addend = otherOperand(left, ADD, right);
        if (addend != null) {
            return addend;
        }
        if (right instanceof BinaryInst inner && inner.is(SUB) && inner.left().equals(left)) {
            return inner.right();
        }
        Value to = sourceOf(left, PTRTOINT);
        Value from = sourceOf(right, PTRTOINT);
        if (to != null
                && from != null
                && left.type() instanceof IntegerType type
                && type.width() <= Long.SIZE
                && to.type().equals(from.type())
                && simplifier.isAddressWidth(to.type(), type.width())) {
            OptionalLong distance = Pointers.distance(from, to);
            if (distance.isPresent()) {
                return simplifier.constants.integer(
                        ApInt.of(Long.SIZE, distance.getAsLong()).sextOrTrunc(type.width()));
            }
        }
        return null;
    }

    /** Simplifies a shift or a division of the result of its opposite. */
    private static @Nullable Value undone(Opcode opcode, Value left, Value y, Constants constants) {
        if (!(left instanceof BinaryInst inner)) {
            return null;
        }
        InstructionFlag noWrap = opcode == SDIV || opcode == SREM || opcode == ASHR ? NSW : NUW;
        if (opcode.isShift()) {
            boolean losesNothing =
                    opcode == SHL ? inner.opcode().isShift() && inner.has(EXACT) : inner.is(SHL) && inner.has(noWrap);
            return losesNothing && inner.right().equals(y) ? inner.left() : null;
        }
        Value factor = inner.has(noWrap) ? otherOperand(inner, MUL, y) : null;
        if (opcode == UDIV || opcode == SDIV) {
            return factor;
        }
        if (factor != null) {
            return constants.zero(y.type());
        }
        return inner.is(opcode) && inner.right().equals(y) ? inner : null;
    }
}
