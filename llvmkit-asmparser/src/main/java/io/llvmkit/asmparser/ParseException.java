package io.llvmkit.asmparser;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;

/** Text that is not LLVM IR. Its one diagnostic has the line, the column and the cause. */
public final class ParseException extends LlvmkitException {
    ParseException(Diagnostic diagnostic) {
        super(diagnostic);
    }

    /** Returns what is wrong, and where. */
    public Diagnostic diagnostic() {
        return diagnostics().get(0);
    }
}
