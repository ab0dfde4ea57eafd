package io.llvmkit.ir.verify;

import io.llvmkit.support.Severity;

/** A rule of debug info. Breaking one earns a warning, and the module stays valid. */
interface DebugRule extends Rule {
    @Override
    default Severity severity() {
        return Severity.WARNING;
    }
}
