package io.llvmkit.ir.semantics;

import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.ApInt;
import java.util.Optional;

/** The intrinsics {@code llvm.vector.reduce.*}, which combine the lanes of a vector from the first to the last. */
public enum Reduction {
    ADD,
    MUL,
    AND,
    OR,
    XOR,
    SMAX,
    SMIN,
    UMAX,
    UMIN,
    FADD,
    FMUL,
    FMAX,
    FMIN,
    FMAXIMUM,
    FMINIMUM;

    private static final String PREFIX = "llvm.vector.reduce.";

    /** Returns the constant for an intrinsic, if there is one. */
    public static Optional<Reduction> of(Intrinsic intrinsic) {
        if (intrinsic.name().startsWith(PREFIX)) {
            for (Reduction reduction : values()) {
                if (reduction.name().equalsIgnoreCase(intrinsic.name().substring(PREFIX.length()))) {
                    return Optional.of(reduction);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the result so far with one more lane taken in. Floats of the type are given by their bits. */
    public ApInt combine(IrType type, ApInt a, ApInt b) {
        return switch (this) {
            case ADD -> a.add(b);
            case MUL -> a.mul(b);
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            case SMAX -> a.smax(b);
            case SMIN -> a.smin(b);
            case UMAX -> a.umax(b);
            case UMIN -> a.umin(b);
            default ->
                combine(FloatOperations.ofBits(type, a), FloatOperations.ofBits(type, b))
                        .bits();
        };
    }

    private ApFloat combine(ApFloat a, ApFloat b) {
        return switch (this) {
            case FADD -> a.add(b);
            case FMUL -> a.mul(b);
            case FMAX -> a.maxNum(b);
            case FMIN -> a.minNum(b);
            case FMAXIMUM -> a.maximum(b);
            default -> a.minimum(b);
        };
    }
}
