package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import java.util.function.IntUnaryOperator;

/** Folds operations on constants. It keeps no state of its own, so threads may share it. */
public final class ConstantFolder {
    final ModuleStore module;
    final ConstantPool constants;
    final TypeTable types;

    public ConstantFolder(ModuleStore module) {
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
        return operation.opcode().isConstantExpression() ? expression(operation) : simplify(operation);
    }

    /** Returns the constant for a well-typed operation on constants, whose opcode a constant expression can have. */
    public int expression(Operation operation) {
        int simpler = simplify(operation);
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
        return fold(operation);
    }

    int lane(int vector, int index) {
        int element = types.element(module.typeOf(vector));
        return fold(Opcode.EXTRACTELEMENT, element, vector, constants.integer(TypeTable.I32, index));
    }

    /** Returns the vector of a fixed type with these lanes, or {@link Ref#NONE} if any of them is that. */
    int fromLanes(int type, IntUnaryOperator laneAt) {
        int[] lanes = new int[types.laneCount(type)];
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
