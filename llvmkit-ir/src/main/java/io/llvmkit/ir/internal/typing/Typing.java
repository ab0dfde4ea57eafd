package io.llvmkit.ir.internal.typing;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.TypeKind;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import org.jspecify.annotations.Nullable;

/** Checks one operation by itself, and gives the type of its result. An instance is for one thread. */
public final class Typing {
    /** Up to this many operands, a {@code switch} is searched for a repeated case without a set. */
    private static final int SHORT_SWITCH = 64;

    private final Operands operands;
    private final TypeTable types;

    public Typing(ModuleStore module) {
        this(module, false);
    }

    private Typing(ModuleStore module, boolean defersSizes) {
        this.operands = new Operands(module, defersSizes);
        this.types = module.types();
    }

    /**
     * Returns rules under which an {@code alloca}, a {@code load} or a {@code store} that states its alignment may have a type
     * without a size. That suits text, where a struct may get its body later; the verifier checks again.
     */
    public static Typing deferringSizes(ModuleStore module) {
        return new Typing(module, true);
    }

    /**
     * Returns the type of the result of an operation that has the operands of its shape.
     *
     * <p>{@link Operation#type} is read only where the operands do not decide it: for a cast, {@code alloca}, {@code
     * load}, {@code phi}, {@code va_arg} and {@code landingpad}.
     *
     * @param body the body whose values the operands may be; null for a constant expression
     * @throws TypeFault if the operation breaks a rule
     */
    public int resultType(Operation operation, @Nullable Body body) {
        operands.moveTo(operation, body);
        return switch (operation.opcode().shape()) {
            case RETURN -> checkReturn(body);
            case BRANCH -> checkBranch();
            case SWITCH -> checkSwitch();
            case INDIRECT_BRANCH -> {
                operands.requirePointer(0, "the address");
                operands.requireBlocks(1, 1);
                yield TypeTable.VOID;
            }
            case RESUME, UNREACHABLE -> TypeTable.VOID;
            case CLEANUP_RETURN, CATCH_RETURN -> checkPadUser(true, TypeTable.VOID);
            case CATCH_SWITCH -> checkPadUser(true, TypeTable.TOKEN);
            case FUNCLET_PAD -> checkPadUser(false, TypeTable.TOKEN);
            case CALL, INVOKE, CALL_BRANCH -> checkCall(operation);
            case UNARY, BINARY -> checkArithmetic(operation.opcode());
            case COMPARE -> checkCompare(operation.opcode());
            case CAST -> CastRules.check(operands);
            case ALLOCA -> MemoryRules.checkAlloca(operands);
            case LOAD -> MemoryRules.checkLoad(operands);
            case STORE -> MemoryRules.checkStore(operands);
            case FENCE -> MemoryRules.checkFence(operands);
            case COMPARE_EXCHANGE -> MemoryRules.checkCompareExchange(operands);
            case ATOMIC_RMW -> MemoryRules.checkAtomicRmw(operands);
            case GET_ELEMENT_PTR -> MemberRules.checkGetElementPtr(operands);
            case EXTRACT_ELEMENT -> MemberRules.checkExtractElement(operands);
            case INSERT_ELEMENT -> MemberRules.checkInsertElement(operands);
            case SHUFFLE_VECTOR -> MemberRules.checkShuffle(operands);
            case EXTRACT_VALUE -> MemberRules.indexedMember(operands);
            case INSERT_VALUE -> {
                operands.requireType(1, MemberRules.indexedMember(operands), "member-type", "the new member");
                yield operands.firstType;
            }
            case PHI -> checkPhi(operation);
            case SELECT -> checkSelect();
            case VA_ARG, LANDING_PAD -> requireValueType(operation.type);
            case FREEZE -> operands.firstType;
        };
    }

    /** Returns whether a cast with this opcode can convert the one type to the other. */
    public static boolean isValidCast(TypeTable types, Opcode cast, int from, int to) {
        return CastRules.unmetRequirement(types, cast, from, to) == null;
    }

    /** Returns whether a {@code phi}, {@code select} or {@code call} of this type can carry fast-math flags. */
    public static boolean takesFastMathFlags(TypeTable types, int type) {
        int inner = type;
        if (types.kind(type) == TypeKind.STRUCT) {
            if (types.isIdentified(type) || types.childCount(type) == 0) {
                return false;
            }
            inner = types.child(type, 0);
            for (int i = 1; i < types.childCount(type); i++) {
                if (types.child(type, i) != inner) {
                    return false;
                }
            }
        } else {
            while (types.kind(inner) == TypeKind.ARRAY) {
                inner = types.element(inner);
            }
        }
        return TypeTable.isFloat(types.scalar(inner));
    }

    /** Returns the base-2 logarithm of the alignment that a well-typed memory operation has when it states none. */
    public static int defaultAlignment(Operation operation, Body body, DataLayout layout) {
        TypeTable types = body.module().types();
        long bytes = switch (operation.opcode()) {
            case ALLOCA -> layout.preferredAlignment(types.value(operation.detail));
            case LOAD -> layout.abiAlignment(types.value(operation.type));
            case STORE -> layout.abiAlignment(types.value(body.typeOf(operation.operand(0))));
            default -> layout.storeSize(types.value(body.typeOf(operation.operand(1))));
        };
        return Long.numberOfTrailingZeros(bytes);
    }

    /** Returns whether an attribute can describe a parameter or a result of this type. */
    public static boolean fits(TypeTable types, AttributeKind attribute, int type) {
        return switch (attribute.valueTypes()) {
            case ANY -> true;
            case NOT_VOID -> type != TypeTable.VOID;
            case INTEGER -> types.isInteger(type);
            case INTEGER_OR_VECTOR -> types.isInteger(types.scalar(type));
            case POINTER -> types.isPointer(type);
            case POINTER_OR_VECTOR -> types.isPointer(types.scalar(type));
            case FLOATING_POINT -> takesFastMathFlags(types, type);
        };
    }

    /** Returns a type as messages show it: in quotes, and clipped. */
    public static String quote(TypeTable types, int type) {
        return Operands.quote(types, type);
    }

    private int checkReturn(@Nullable Body body) {
        int expected = body == null ? TypeTable.VOID : types.result(body.function().valueType);
        int actual = operands.firstType;
        if (actual != expected || (expected == TypeTable.VOID && operands.count() > 0)) {
            throw new TypeFault(
                    "return-type",
                    operands.count() - 1,
                    "the function returns " + operands.text(expected) + ", but this returns " + operands.text(actual));
        }
        return TypeTable.VOID;
    }

    @Inline
    private int checkBranch() {
        boolean conditional = operands.count() > 1;
        if (conditional) {
            operands.requireType(0, TypeTable.I1, "condition-type", "the condition");
        }
        operands.requireBlocks(conditional ? 1 : 0, 1);
        return TypeTable.VOID;
    }

    private int checkSwitch() {
        int type = operands.firstType;
        if (!types.isInteger(type)) {
            throw operands.wrong(0, "switch-type", "the value", "be an integer");
        }
        operands.requireBlocks(1, 2);
        IntOpenHashSet seen = operands.count() > SHORT_SWITCH ? new IntOpenHashSet(operands.count() / 2) : null;
        for (int i = 2; i < operands.count(); i += 2) {
            int value = operands.operation.operand(i);
            if (!operands.module.constants().is(value, ConstantKind.INTEGER)) {
                throw new TypeFault("switch-case", i, "a case of 'switch' must be a plain integer constant");
            }
            operands.requireType(i, type, "switch-type", "a case");
            if (seen == null ? isRepeatedCase(i) : !isNew(seen, value)) {
                var number = operands.module.constants().intValue(value).toSignedBigInteger();
                throw new TypeFault("switch-duplicate", i, "the 'switch' already has a case for " + number);
            }
        }
        return TypeTable.VOID;
    }

    private boolean isRepeatedCase(int index) {
        Operation operation = operands.operation;
        int earlier = 2;
        while (operation.operand(earlier) != operation.operand(index)) {
            earlier += 2;
        }
        return earlier < index;
    }

    @NotInlined
    private static boolean isNew(IntOpenHashSet seen, int value) {
        return seen.add(value);
    }

    private int checkPadUser(boolean hasTargets, int result) {
        operands.requireType(0, TypeTable.TOKEN, "pad-operand", "the pad");
        if (hasTargets) {
            operands.requireBlocks(1, 1);
        }
        return result;
    }

    private int checkCall(Operation call) {
        operands.requirePointer(0, "the callee");
        int signature = call.detail;
        int parameters = types.parameterCount(signature);
        for (int i = 0, count = Math.min(parameters, call.argumentCount); i < count; i++) {
            if (operands.type(1 + i) != types.parameter(signature, i)) {
                operands.requireType(1 + i, types.parameter(signature, i), "argument-type", "argument " + (i + 1));
            }
        }
        if (call.argumentCount < parameters || (call.argumentCount > parameters && !types.isVarArgs(signature))) {
            throw new TypeFault(
                    "argument-count",
                    call.argumentCount > parameters ? 1 + parameters : TypeFault.WHOLE,
                    "a function of type " + operands.text(signature) + " takes "
                            + (types.isVarArgs(signature) ? "at least " : "") + parameters
                            + (parameters == 1 ? " argument" : " arguments") + ", but is given " + call.argumentCount);
        }
        if (call.opcode() == Opcode.INVOKE) {
            operands.requireBlocks(operands.count() - 2, 1);
        }
        return checkFastMath(types.result(signature));
    }

    private int checkArithmetic(Opcode opcode) {
        int type = requireSameTypes();
        if (opcode.isFloatArithmetic()) {
            requireFloats(type);
        } else if (!types.isInteger(types.scalar(type))) {
            throw operands.wrong(0, "operand-kind", "an operand", "be an integer or a vector of integers");
        }
        return type;
    }

    private int checkCompare(Opcode opcode) {
        int type = requireSameTypes();
        int scalar = types.scalar(type);
        if (opcode == Opcode.FCMP) {
            requireFloats(type);
        } else if (!types.isInteger(scalar) && !types.isPointer(scalar)) {
            throw operands.wrong(0, "operand-kind", "an operand", "be an integer, a pointer or a vector of them");
        }
        return scalar == type ? TypeTable.I1 : types.withScalar(type, TypeTable.I1);
    }

    @Inline
    private int requireSameTypes() {
        int type = operands.firstType;
        if (operands.count() > 1 && operands.type(1) != type) {
            throw new TypeFault(
                    "operand-types-differ",
                    1,
                    "the operands of " + operands.opcode() + " must have one type, but they have " + operands.text(type)
                            + " and " + operands.text(operands.type(1)));
        }
        return type;
    }

    private void requireFloats(int type) {
        if (!TypeTable.isFloat(types.scalar(type))) {
            throw operands.wrong(0, "operand-kind", "an operand", "be a floating-point number or a vector of them");
        }
    }

    private int checkPhi(Operation phi) {
        requireValueType(phi.type);
        for (int i = 0; i < operands.count(); i += 2) {
            operands.requireType(i, phi.type, "phi-type", "an incoming value");
        }
        operands.requireBlocks(1, 2);
        return checkFastMath(phi.type);
    }

    private int checkSelect() {
        int type = operands.type(1);
        operands.requireType(2, type, "operand-types-differ", "the second choice");
        if (type == TypeTable.TOKEN) {
            throw new TypeFault("token-merged", 1, "'select' cannot choose between tokens");
        }
        if (operands.firstType != TypeTable.I1 && operands.firstType != types.withScalar(type, TypeTable.I1)) {
            String lanes = types.isVector(type) ? " or " + operands.text(types.withScalar(type, TypeTable.I1)) : "";
            throw operands.wrong(0, "condition-type", "the condition", "have type 'i1'" + lanes);
        }
        return checkFastMath(type);
    }

    private int requireValueType(int type) {
        if (!types.isFirstClass(type)) {
            throw operands.fault(
                    "result-type", operands.opcode() + " cannot give a value of type " + operands.text(type));
        }
        return type;
    }

    @Inline
    private int checkFastMath(int type) {
        if (Head.flags(operands.operation.head) != 0 && !takesFastMathFlags(types, type)) {
            throw operands.fault(
                    "fast-math-type",
                    "fast-math flags need a floating-point result, but this " + operands.opcode() + " gives "
                            + operands.text(type));
        }
        return type;
    }
}
