package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Span;
import org.jspecify.annotations.Nullable;

/** The end of a run in which a pass threw, or left invalid IR that was noticed. Its cause says what went wrong. */
public final class PassException extends LlvmkitException {
    private static final long serialVersionUID = 1L;

    private final String passName;

    PassException(String passName, Diagnostic diagnostic, Throwable cause) {
        super(diagnostic, cause);
        this.passName = passName;
    }

    static PassException of(
            String pass, String subject, @Nullable IrFunction function, Throwable cause, boolean restored) {
        String reason =
                cause instanceof LlvmkitException refusal ? refusal.diagnostic().message() : cause.toString();
        Span place = function == null ? null : function.sourcePosition().orElse(null);
        var diagnostic =
                Diagnostic.error("pass-failed", place, "pass '" + pass + "' failed on " + subject + ": " + reason);
        if (!restored) {
            diagnostic = diagnostic.withNote(null, "its edits stay, since it erased a block whose address was taken");
        }
        return new PassException(pass, diagnostic, cause);
    }

    /** Returns the name of the pass. */
    public String passName() {
        return passName;
    }
}
