package io.llvmkit.ir.semantics;

import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.FloatFormat;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The intrinsics that compute each lane of their result from that lane of their arguments. A constant has the name of
 * its intrinsic: {@code SADD_SAT} is {@code llvm.sadd.sat}. A poison argument gives poison.
 */
public enum PureIntrinsic {
    ABS,
    SMAX,
    SMIN,
    UMAX,
    UMIN,
    SCMP,
    UCMP,
    CTPOP,
    CTLZ,
    CTTZ,
    BSWAP,
    BITREVERSE,
    FSHL,
    FSHR,
    SADD_SAT,
    UADD_SAT,
    SSUB_SAT,
    USUB_SAT,
    SSHL_SAT,
    USHL_SAT,
    SADD_WITH_OVERFLOW,
    UADD_WITH_OVERFLOW,
    SSUB_WITH_OVERFLOW,
    USUB_WITH_OVERFLOW,
    SMUL_WITH_OVERFLOW,
    UMUL_WITH_OVERFLOW,
    FABS,
    COPYSIGN,
    SQRT,
    FMA,
    FMULADD,
    FLOOR,
    CEIL,
    TRUNC,
    RINT,
    NEARBYINT,
    ROUND,
    ROUNDEVEN,
    LROUND,
    LLROUND,
    LRINT,
    LLRINT,
    MINNUM,
    MAXNUM,
    MINIMUM,
    MAXIMUM,
    MINIMUMNUM,
    MAXIMUMNUM,
    LDEXP,
    FREXP,
    MODF,
    CANONICALIZE,
    IS_FPCLASS,
    FPTOSI_SAT,
    FPTOUI_SAT,
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    ATAN2,
    SINH,
    COSH,
    TANH,
    EXP,
    EXP2,
    EXP10,
    LOG,
    LOG2,
    LOG10,
    POW,
    POWI,
    SINCOS;

    private static final Map<String, PureIntrinsic> BY_NAME = new HashMap<>();

    static {
        for (PureIntrinsic intrinsic : values()) {
            BY_NAME.put("llvm." + intrinsic.name().toLowerCase(Locale.ROOT).replace('_', '.'), intrinsic);
        }
    }

    /** Returns the constant for an intrinsic, if there is one. */
    public static Optional<PureIntrinsic> of(Intrinsic intrinsic) {
        return Optional.ofNullable(BY_NAME.get(intrinsic.name()));
    }

    /** Returns whether every target gives the same result. The others are computed in {@code double}, by {@link StrictMath}. */
    public boolean isExact() {
        return compareTo(SIN) < 0;
    }

    /**
     * Returns one lane of the result.
     *
     * @param type the type of the call
     * @param field which field of the result is wanted, if that is a struct
     * @param arguments the lane of each vector argument, and each scalar argument; floats by their bits
     */
    public Result apply(FunctionType type, int field, ApInt... arguments) {
        IrType result =
                type.result() instanceof StructType struct ? struct.fields().get(field) : type.result();
        if (compareTo(FABS) < 0) {
            return IntIntrinsics.apply(this, Casts.widthOf(result), field, arguments);
        }
        FloatFormat format = FloatOperations.formatOf(type.parameters().get(0));
        return isExact()
                ? FloatIntrinsics.exact(this, format, result, field, arguments)
                : FloatIntrinsics.approximate(this, format, field, arguments);
    }
}
