package io.llvmkit.ir.pass;

import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.verify.IncrementalVerifier;
import io.llvmkit.ir.verify.VerificationException;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.Diagnostic;
import java.util.function.Consumer;

/** Listeners that help to find a faulty pass. Each serves one run at a time. See also {@link PassTimer}. */
public final class PassListeners {
    private PassListeners() {}

    /**
     * Returns a listener that verifies what each pass has changed: its function, the functions of its component, or the module.
     * Invalid IR ends the run with a {@link PassException}, and stays to be looked at.
     */
    public static PassListener verifyEach() {
        var verifier = new IncrementalVerifier();
        return new PassListener() {
            @Override
            public void afterPass(PassEvent event, boolean changed) {
                try {
                    if (changed && event.pass().level() == Level.MODULE) {
                        Verifier.verify(CorePasses.ownerOf(event.module()));
                    } else if (changed) {
                        Adaptors.defined(event.functions()).forEach(verifier::verify);
                    }
                } catch (VerificationException e) {
                    throw invalid(event, e);
                }
            }
        };
    }

    /** Returns a listener that writes the text of what each pass has changed, under a comment that names the pass. */
    public static PassListener printChanged(Consumer<String> log) {
        return new PassListener() {
            @Override
            public void afterPass(PassEvent event, boolean changed) {
                if (!changed) {
                    return;
                }
                log.accept("; after " + event + "\n");
                if (event.pass().level() == Level.MODULE) {
                    log.accept(event.module().toString());
                }
                for (IrFunction function : Adaptors.defined(event.functions())) {
                    log.accept(function.toDefinitionString() + "\n");
                }
            }
        };
    }

    /**
     * Returns a listener that numbers the runs of passes that are not required, from 1, and writes a line for each.
     *
     * @param limit the last that is run; a negative one runs all
     */
    public static PassListener bisect(long limit, Consumer<String> log) {
        return new PassListener() {
            private long count;

            @Override
            public boolean shouldRun(PassEvent event) {
                boolean runs = ++count <= limit || limit < 0;
                log.accept("bisect: " + count + (runs ? " runs " : " skips ") + event + "\n");
                return runs;
            }
        };
    }

    private static PassException invalid(PassEvent event, VerificationException cause) {
        Diagnostic fault = cause.diagnostics().stream()
                .filter(Diagnostic::isError)
                .findFirst()
                .orElseThrow();
        String message = "pass " + event + " left invalid IR: " + fault.message();
        return new PassException(
                event.pass().name(),
                new Diagnostic(fault.severity(), "pass-broke-ir", fault.span(), message, fault.notes()),
                cause);
    }
}
