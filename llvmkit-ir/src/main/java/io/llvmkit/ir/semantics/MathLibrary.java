package io.llvmkit.ir.semantics;

import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import java.util.Locale;
import java.util.Optional;

/** The functions of C's {@code math.h} that compute what a {@link PureIntrinsic} does. */
public final class MathLibrary {
    private MathLibrary() {}

    /** Returns the intrinsic for a function such as {@code floorf}, if the function has the type that C gives it. */
    public static Optional<PureIntrinsic> find(String name, FunctionType type) {
        String base = baseName(name, type);
        PureIntrinsic intrinsic = switch (base) {
            case "fmin" -> PureIntrinsic.MINNUM;
            case "fmax" -> PureIntrinsic.MAXNUM;
            case "scalbn" -> PureIntrinsic.LDEXP;
            case "fabs",
                    "copysign",
                    "sqrt",
                    "fma",
                    "floor",
                    "ceil",
                    "trunc",
                    "rint",
                    "nearbyint",
                    "round",
                    "roundeven",
                    "lround",
                    "llround",
                    "lrint",
                    "llrint",
                    "ldexp",
                    "sin",
                    "cos",
                    "tan",
                    "asin",
                    "acos",
                    "atan",
                    "atan2",
                    "sinh",
                    "cosh",
                    "tanh",
                    "exp",
                    "exp2",
                    "exp10",
                    "log",
                    "log2",
                    "log10",
                    "pow" -> PureIntrinsic.valueOf(base.toUpperCase(Locale.ROOT));
            default -> null;
        };
        return intrinsic != null && fits(intrinsic, type) ? Optional.of(intrinsic) : Optional.empty();
    }

    /**
     * Returns the name of the {@code double} version of a function: {@code floor} for {@code floorf}. It is empty unless the
     * first parameter has the float type that the name promises.
     */
    public static String baseName(String name, FunctionType type) {
        if (type.isVarArgs()
                || type.parameters().isEmpty()
                || !type.parameters().get(0).kind().isFloat()) {
            return "";
        }
        FloatType first = (FloatType) type.parameters().get(0);
        String suffix = switch (first) {
            case DOUBLE -> "";
            case FLOAT -> "f";
            default -> "l";
        };
        return name.endsWith(suffix) && first.width() >= Float.SIZE
                ? name.substring(0, name.length() - suffix.length())
                : "";
    }

    private static boolean fits(PureIntrinsic intrinsic, FunctionType type) {
        IrType real = type.parameters().get(0);
        return switch (intrinsic) {
            case LROUND, LLROUND, LRINT, LLRINT ->
                type.parameters().size() == 1 && type.result() instanceof IntegerType;
            case LDEXP -> type.equals(FunctionType.of(real, real, IntegerType.I32));
            case FMA -> type.equals(FunctionType.of(real, real, real, real));
            case MINNUM, MAXNUM, COPYSIGN, ATAN2, POW -> type.equals(FunctionType.of(real, real, real));
            default -> type.equals(FunctionType.of(real, real));
        };
    }
}
