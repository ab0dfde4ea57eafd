package io.llvmkit.asmparser;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;

/** Text that is not LLVM IR. Its one {@link #diagnostic} has the line, the column and the cause. */
public final class ParseException extends LlvmkitException {
    ParseException(Diagnostic diagnostic) {
        super(diagnostic);
    }
}
