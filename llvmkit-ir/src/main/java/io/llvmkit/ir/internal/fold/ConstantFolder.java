package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.semantics.Result;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Folds operations on constants. It keeps no state of its own, so threads may share it. */
public final class ConstantFolder {
    /** How many folds may wait for each other. A chain of expressions can be longer than the stack is deep. */
    private static final int MAX_DEPTH = 100;

    final ModuleStore module;
    final ConstantPool constants;
    final TypeTable types;

    private final int depth;

    public ConstantFolder(ModuleStore module) {
        this(module, 0);
    }

    private ConstantFolder(ModuleStore module, int depth) {
        this.depth = depth;
        this.module = module;
        this.constants = module.constants();
        this.types = module.types();
    }

    /**
     * Returns the constant that a well-typed operation gives, or {@link Ref#NONE} if it must stay an instruction. The
     * constant is an expression where the opcode has one and nothing simpler will do.
     */
    public int fold(Operation operation) {
        for (int i = 0; i < operation.operandCount(); i++) {
            if (!Ref.isConstant(operation.operand(i))) {
                return Ref.NONE;
            }
        }
        if (operation.opcode() == Opcode.GETELEMENTPTR
                && types.value(operation.detail).isScalable()) {
            return Ref.NONE;
        }
        return operation.opcode().isConstantExpression() ? expression(operation) : simplify(operation);
    }

    /** Returns the constant for a well-typed operation on constants, whose opcode a constant expression can have. */
    public int expression(Operation operation) {
        int simpler = depth < MAX_DEPTH ? simplify(operation) : Ref.NONE;
        return simpler != Ref.NONE ? simpler : constants.expression(operation);
    }

    /** Returns a constant like this one with each operand mapped, in its canonical and folded form. */
    public int rebuild(int constant, IntUnaryOperator mapping) {
        int[] operands = new int[constants.operandCount(constant)];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = mapping.applyAsInt(constants.operand(constant, i));
        }
        int type = constants.type(constant);
        return switch (constants.kind(constant)) {
            case AGGREGATE -> constants.aggregate(type, operands);
            case SPLAT -> constants.splat(type, operands[0]);
            case BLOCK_ADDRESS -> constants.blockAddress(type, operands[0], constants.blockOf(constant));
            case DSO_LOCAL_EQUIVALENT, NO_CFI, POINTER_AUTHENTICATION ->
                constants.withOperands(constants.kind(constant), type, operands);
            case EXPRESSION -> {
                Operation operation = constants.read(constant, new Operation());
                for (int i = 0; i < operands.length; i++) {
                    operation.setOperand(i, operands[i]);
                }
                yield expression(operation);
            }
            case INTEGER, FLOAT, ZERO, UNDEF, POISON, BYTES, INLINE_ASM -> constant;
        };
    }

    private int simplify(Operation operation) {
        return switch (operation.opcode().shape()) {
            case CAST -> CastFolds.fold(this, operation.opcode(), operation.operand(0), operation.type);
            case BINARY -> ArithmeticFolds.fold(this, operation.opcode(), operation.operand(0), operation.operand(1));
            case GET_ELEMENT_PTR -> MemberFolds.foldGetElementPtr(this, operation);
            case EXTRACT_ELEMENT -> MemberFolds.foldExtractElement(this, operation.operand(0), operation.operand(1));
            case INSERT_ELEMENT -> MemberFolds.foldInsertElement(this, operation);
            case SHUFFLE_VECTOR -> MemberFolds.foldShuffle(this, operation);
            case UNARY -> ArithmeticFolds.foldNegation(this, operation.operand(0));
            case COMPARE -> ComparisonFolds.fold(this, operation.head, operation.operand(0), operation.operand(1));
            case SELECT -> SelectFolds.fold(this, operation.operand(0), operation.operand(1), operation.operand(2));
            case EXTRACT_VALUE -> MemberFolds.foldExtractValue(this, operation);
            case INSERT_VALUE -> MemberFolds.foldInsertValue(this, operation, operation.operand(0), 0);
            default -> Ref.NONE;
        };
    }

    /** Folds an operation that has no flags and no detail. */
    int fold(Opcode opcode, int type, int... operands) {
        var operation = new Operation().reset(opcode);
        operation.type = type;
        for (int operand : operands) {
            operation.add(operand);
        }
        return new ConstantFolder(module, depth + 1).fold(operation);
    }

    /** Returns the integer or the float with these bits. */
    int ofBits(int type, ApInt bits) {
        return types.value(type) instanceof FloatType floating
                ? constants.floating(ApFloat.ofBits(floating.format(), bits))
                : constants.integer(bits);
    }

    int ofResult(int type, Result result) {
        return result.isValue() ? ofBits(type, result.bits()) : constants.poison(type);
    }

    /** Returns the number with all bits set, or a vector of it. */
    int allOnes(int type) {
        int scalar = types.scalar(type);
        return constants.splat(type, ofBits(scalar, ApInt.allOnes(types.scalarBits(scalar))));
    }

    /** Returns the global that a constant is, or null. */
    @Nullable
    GlobalData globalOf(int constant) {
        return Ref.kind(constant) == Ref.GLOBAL && module.globals().contains(constant)
                ? module.globals().get(constant)
                : null;
    }

    /** Folds two vectors lane by lane. Gives {@link Ref#NONE} for scalars, and where a lane does not fold. */
    int mapLanes(int type, int left, int right, IntBinaryOperator fold) {
        int leftSplat = types.isVector(type) ? splatValue(left) : Ref.NONE;
        int rightSplat = types.isVector(type) ? splatValue(right) : Ref.NONE;
        if (leftSplat != Ref.NONE && rightSplat != Ref.NONE) {
            int lane = fold.applyAsInt(leftSplat, rightSplat);
            return lane == Ref.NONE ? Ref.NONE : constants.splat(type, lane);
        }
        return types.kind(type) == TypeKind.FIXED_VECTOR
                ? fromLanes(type, i -> fold.applyAsInt(lane(left, i), lane(right, i)))
                : Ref.NONE;
    }

    int lane(int vector, int index) {
        int element = types.element(module.typeOf(vector));
        return fold(Opcode.EXTRACTELEMENT, element, vector, constants.integer(TypeTable.I32, index));
    }

    /** Returns the fixed vector, array or struct with these members, or {@link Ref#NONE} if any of them is that. */
    int fromLanes(int type, IntUnaryOperator laneAt) {
        if (Long.compareUnsigned(types.memberCount(type), ConstantPool.MAX_IMPLIED_MEMBERS) > 0) {
            return Ref.NONE;
        }
        int[] lanes = new int[(int) types.memberCount(type)];
        for (int i = 0; i < lanes.length; i++) {
            lanes[i] = laneAt.applyAsInt(i);
            if (lanes[i] == Ref.NONE) {
                return Ref.NONE;
            }
        }
        return constants.aggregate(type, lanes);
    }

    /** Returns what every lane of a vector is known to be, unless that is undefined, or {@link Ref#NONE}. */
    int splatValue(int vector) {
        if (constants.is(vector, ConstantKind.SPLAT)
                || constants.is(vector, ConstantKind.ZERO)
                || constants.is(vector, ConstantKind.POISON)) {
            return constants.member(vector, 0);
        }
        if (constants.is(vector, ConstantKind.AGGREGATE)) {
            for (int i = 1; i < constants.operandCount(vector); i++) {
                if (constants.operand(vector, i) != constants.operand(vector, 0)) {
                    return Ref.NONE;
                }
            }
            return constants.operand(vector, 0);
        }
        if (constants.isExpression(vector, Opcode.SHUFFLEVECTOR) && isAllZero(constants.detail(vector))) {
            int insert = constants.operand(vector, 0);
            if (constants.isExpression(insert, Opcode.INSERTELEMENT)
                    && constants.isUndefOrPoison(constants.operand(insert, 0))
                    && constants.isZero(constants.operand(insert, 2))) {
                return constants.operand(insert, 1);
            }
        }
        return Ref.NONE;
    }

    boolean isAllZero(int list) {
        return isAll(list, 0);
    }

    boolean isAll(int list, int value) {
        for (int i = 0; i < module.lists().length(list); i++) {
            if (module.lists().word(list, i) != value) {
                return false;
            }
        }
        return true;
    }
}
