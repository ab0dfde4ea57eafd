package io.llvmkit.ir.verify;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.util.List;

/** A module is not valid. At least one of the {@linkplain #diagnostics diagnostics} is an error. */
public final class VerificationException extends LlvmkitException {
    private static final long serialVersionUID = 1L;

    VerificationException(List<Diagnostic> diagnostics) {
        super(diagnostics);
    }
}
