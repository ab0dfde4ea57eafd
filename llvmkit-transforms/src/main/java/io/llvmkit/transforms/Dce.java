package io.llvmkit.transforms;

import io.llvmkit.ir.pass.Pass;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.transforms.util.DeadCode;

/** Erases the instructions that have no effect and no use, and those that only they used. Dead cycles are left to {@code adce}. */
final class Dce {
    private Dce() {}

    /** Returns the pass {@code dce}. */
    static Transform pass() {
        return Pass.patchBody("dce", DeadCode::eraseAllDead).parallelSafe();
    }
}
