package io.llvmkit.transforms.bits;

import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;

/**
 * Does what {@code bdce} does. It also replaces an instruction whose demanded bits are all known with a constant, and clears
 * the other bits in the constants of bitwise operations.
 */
public final class SimplifyDemandedBits {
    private SimplifyDemandedBits() {}

    /** Returns the pass {@code simplify-demanded-bits}. */
    public static Transform pass() {
        return Pass.patchBody(
                        "simplify-demanded-bits",
                        (function, editor) -> new BitEdits(function, editor)
                                .useKnownBits()
                                .dropIdleWork()
                                .shrinkConstants()
                                .apply())
                .parallelSafe();
    }
}
