package io.llvmkit.ir;

import io.llvmkit.ir.intrinsic.Intrinsic;
import java.util.Locale;

/** The arithmetic that a builder can {@linkplain FunctionBuilder#checked check for overflow}. */
public enum CheckedOperation {
    /** Signed addition. */
    SADD,
    /** Unsigned addition. */
    UADD,
    /** Signed subtraction. */
    SSUB,
    /** Unsigned subtraction. */
    USUB,
    /** Signed multiplication. */
    SMUL,
    /** Unsigned multiplication. */
    UMUL;

    Intrinsic intrinsic() {
        return Intrinsic.named("llvm." + name().toLowerCase(Locale.ROOT) + ".with.overflow");
    }
}
