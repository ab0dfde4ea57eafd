package io.llvmkit.transforms.bits;

import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;

/**
 * Erases the instructions none of whose bits can have an effect, and the masks and sign extensions that change only
 * such bits.
 */
public final class Bdce {
    private Bdce() {}

    /** Returns the pass {@code bdce}. */
    public static Transform pass() {
        return Pass.patchBody(
                        "bdce",
                        (function, editor) ->
                                new BitEdits(function, editor).dropIdleWork().apply())
                .parallelSafe();
    }
}
