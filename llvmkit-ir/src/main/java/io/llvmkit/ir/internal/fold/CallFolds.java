package io.llvmkit.ir.internal.fold;

import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.semantics.FloatOperations;
import io.llvmkit.ir.semantics.MathLibrary;
import io.llvmkit.ir.semantics.PureIntrinsic;
import io.llvmkit.ir.semantics.Reduction;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Folds calls of intrinsics, and of the C functions whose results are specified exactly and that leave errno alone. */
final class CallFolds {
    private final ThoroughFolder memory;
    private final ConstantFolder folder;
    private final ConstantPool constants;
    private final TypeTable types;

    CallFolds(ThoroughFolder memory, ConstantFolder folder) {
        this.memory = memory;
        this.folder = folder;
        this.constants = folder.constants;
        this.types = folder.types;
    }

    int foldIntrinsic(Intrinsic intrinsic, int signature, int[] arguments) {
        PureIntrinsic pure = PureIntrinsic.of(intrinsic).orElse(null);
        if (pure != null) {
            return pure.isExact() ? foldPure(pure, signature, arguments) : Ref.NONE;
        }
        Reduction reduction = Reduction.of(intrinsic).orElse(null);
        if (reduction != null) {
            return foldReduction(reduction, types.result(signature), arguments);
        }
        return switch (intrinsic.name()) {
            case "llvm.expect", "llvm.expect.with.probability" -> arguments[0];
            case "llvm.is.constant" -> constants.isNumber(arguments[0]) ? constants.bool(true) : Ref.NONE;
            default -> Ref.NONE;
        };
    }

    int foldLibrary(String name, int signature, int[] arguments) {
        FunctionType type = (FunctionType) types.value(signature);
        PureIntrinsic pure = MathLibrary.find(name, type).orElse(null);
        if (pure != null) {
            return pure.isExact() ? withoutError(foldPure(pure, signature, arguments), pure) : Ref.NONE;
        }
        int result = types.result(signature);
        if (MathLibrary.baseName(name, type).equals("fmod") && hasOperands(signature, 2, result)) {
            return constants.isNumber(arguments[0]) && constants.isNumber(arguments[1])
                    ? withoutError(folder.fold(Opcode.FREM, result, arguments), null)
                    : Ref.NONE;
        }
        if (!types.isInteger(result) || types.width(result) < Short.SIZE) {
            return Ref.NONE;
        }
        return switch (name) {
            case "abs", "labs", "llabs" ->
                hasOperands(signature, 1, result) && constants.isNumber(arguments[0])
                        ? constants.integer(constants.intValue(arguments[0]).abs())
                        : Ref.NONE;
            case "strlen" -> {
                byte[] text = hasOperands(signature, 1, TypeTable.PTR) ? memory.cString(arguments[0]) : null;
                yield text == null ? Ref.NONE : constants.integer(result, text.length);
            }
            case "strcmp" -> {
                byte[] a = hasOperands(signature, 2, TypeTable.PTR) ? memory.cString(arguments[0]) : null;
                byte[] b = a == null ? null : memory.cString(arguments[1]);
                yield b == null ? Ref.NONE : constants.integer(result, Integer.signum(Arrays.compareUnsigned(a, b)));
            }
            default -> Ref.NONE;
        };
    }

    private boolean hasOperands(int signature, int count, int type) {
        boolean fits = types.parameterCount(signature) == count && !types.isVarArgs(signature);
        for (int i = 0; fits && i < count; i++) {
            fits = types.parameter(signature, i) == type;
        }
        return fits;
    }

    /** Keeps only a result that the library cannot have reported as a domain or a range error. */
    private int withoutError(int result, @Nullable PureIntrinsic function) {
        if (constants.is(result, ConstantKind.FLOAT)) {
            ApFloat value = constants.floatValue(result);
            boolean mayUnderflow = function == PureIntrinsic.LDEXP || function == PureIntrinsic.FMA;
            return (mayUnderflow ? value.isNormal() : !value.isNaN()) ? result : Ref.NONE;
        }
        return constants.isNumber(result) && !constants.intValue(result).isSignedMin() ? result : Ref.NONE;
    }

    private int foldPure(PureIntrinsic intrinsic, int signature, int[] arguments) {
        int result = types.result(signature);
        for (int argument : arguments) {
            if (constants.is(argument, ConstantKind.POISON)) {
                return constants.poison(result);
            }
        }
        return types.kind(result) == TypeKind.STRUCT
                ? folder.fromLanes(
                        result, field -> foldField(intrinsic, signature, field, types.child(result, field), arguments))
                : foldField(intrinsic, signature, 0, result, arguments);
    }

    private int foldField(PureIntrinsic intrinsic, int signature, int field, int type, int[] arguments) {
        IntUnaryOperator laneAt = lane -> {
            ApInt[] bits = new ApInt[arguments.length];
            for (int i = 0; i < bits.length; i++) {
                int scalar = types.isVector(folder.module.typeOf(arguments[i]))
                        ? constants.member(arguments[i], lane)
                        : arguments[i];
                if (!constants.isNumber(scalar)) {
                    return constants.is(scalar, ConstantKind.POISON) ? constants.poison(types.scalar(type)) : Ref.NONE;
                }
                bits[i] = constants.intValue(scalar);
            }
            if (intrinsic == PureIntrinsic.CANONICALIZE && !isCanonicalEverywhere(types.value(type), bits[0])) {
                return Ref.NONE;
            }
            return folder.ofResult(
                    types.scalar(type), intrinsic.apply((FunctionType) types.value(signature), field, bits));
        };
        if (types.kind(type) == TypeKind.FIXED_VECTOR) {
            return folder.fromLanes(type, laneAt);
        }
        int scalar = laneAt.applyAsInt(0);
        return scalar == Ref.NONE ? Ref.NONE : constants.splat(type, scalar);
    }

    private static boolean isCanonicalEverywhere(IrType type, ApInt bits) {
        ApFloat value = FloatOperations.ofBits(type, bits);
        return !value.isNaN() && !value.isSubnormal() && type.scalarType() != FloatType.PPC_FP128;
    }

    private int foldReduction(Reduction reduction, int type, int[] arguments) {
        int vector = arguments[arguments.length - 1];
        if (types.kind(folder.module.typeOf(vector)) != TypeKind.FIXED_VECTOR) {
            return Ref.NONE;
        }
        ApInt total = null;
        // A start value comes before the first lane.
        for (int i = 1 - arguments.length; i < types.laneCount(folder.module.typeOf(vector)); i++) {
            int lane = i < 0 ? arguments[0] : constants.member(vector, i);
            if (!constants.isNumber(lane)) {
                return constants.is(lane, ConstantKind.POISON) ? lane : Ref.NONE;
            }
            ApInt bits = constants.intValue(lane);
            total = total == null ? bits : reduction.combine(types.value(type), total, bits);
        }
        return folder.ofBits(type, Objects.requireNonNull(total));
    }
}
