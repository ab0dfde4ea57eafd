package io.llvmkit.cli;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.Level;
import io.llvmkit.ir.pass.PassException;
import io.llvmkit.ir.pass.PassListeners;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.pass.PassTimer;
import io.llvmkit.ir.pass.RunOptions;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.verify.VerificationException;
import io.llvmkit.ir.verify.VerifiedModule;
import io.llvmkit.ir.verify.Verifier;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Names;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The options of {@code llvmkit opt} that are about passes. */
final class Passes {
    static final String PIPELINE = "-passes";
    static final String O0 = "-O0";
    static final String O1 = "-O1";
    static final String PLUGIN = "--load-pass-plugin";
    static final String BISECT = "-opt-bisect-limit";
    static final String VERIFY_EACH = "-verify-each";
    static final String PRINT_CHANGED = "-print-changed";
    static final String TIME = "-time-passes";
    static final String LIST_NAMES = "-print-passes";
    static final String SHOW_PIPELINE = "-print-pipeline-passes";

    private final Arguments arguments;
    private final Terminal terminal;
    private final @Nullable Transform pipeline;
    private final long bisectLimit;

    Passes(Arguments arguments, Terminal terminal) {
        this.arguments = arguments;
        this.terminal = terminal;
        String text = pipelineText(arguments);
        // A run without passes does not pay for finding them.
        pipeline = text == null && !arguments.has(PLUGIN) ? null : parse(Objects.requireNonNullElse(text, ""));
        String limit = Objects.requireNonNullElse(arguments.value(BISECT), "-1");
        try {
            bisectLimit = Long.parseLong(limit);
        } catch (NumberFormatException e) {
            throw new UsageException("'" + BISECT + "' needs a number, not '" + limit + "'");
        }
    }

    private static @Nullable String pipelineText(Arguments arguments) {
        String text = arguments.value(PIPELINE);
        for (String level : List.of(O0, O1)) {
            if (arguments.has(level)) {
                if (text != null) {
                    throw new UsageException("give just one of '" + O0 + "', '" + O1 + "' and '" + PIPELINE + "'");
                }
                text = "default<" + level.substring(1) + ">";
            }
        }
        return text;
    }

    /** Returns the answer to an option that asks about passes and needs no input, or null. */
    @Nullable
    String answer() {
        if (arguments.has(LIST_NAMES)) {
            return String.join("\n", registry().names()) + "\n";
        }
        if (arguments.has(SHOW_PIPELINE)) {
            return (pipeline == null ? "" : pipeline.at(Level.MODULE)) + "\n";
        }
        return null;
    }

    /**
     * Runs the passes, and returns whether they left a valid module. If not, the report says why.
     *
     * @param isAlone whether this is the only input, whose text need not wait for its turn
     */
    boolean run(VerifiedModule verified, Report report, boolean isAlone) {
        if (pipeline == null) {
            return true;
        }
        Consumer<String> log = isAlone ? terminal::printError : report::addLog;
        RunOptions options = options(log).withOutput(isAlone ? this::print : report::addOutput);
        var timer = new PassTimer();
        try {
            IrModule module = pipeline.run(verified, arguments.has(TIME) ? options.withListener(timer) : options);
            if (!verified.isCurrent()) {
                Verifier.verify(module);
            }
        } catch (PassException e) {
            blame(e.diagnostics().get(0), Objects.requireNonNull(e.getCause()), report);
            return false;
        } catch (VerificationException e) {
            Diagnostic fault = e.diagnostics().stream()
                    .filter(Diagnostic::isError)
                    .findFirst()
                    .orElseThrow();
            blame(
                    Diagnostic.error("pass-broke-ir", fault.span(), "the passes left invalid IR: " + fault.message())
                            .withNote(null, "'" + VERIFY_EACH + "' finds the pass"),
                    e,
                    report);
            return false;
        }
        if (arguments.has(TIME)) {
            log.accept(timer.toString());
        }
        return true;
    }

    private RunOptions options(Consumer<String> log) {
        RunOptions options = RunOptions.DEFAULT;
        if (arguments.has(BISECT)) {
            options = options.withListener(PassListeners.bisect(bisectLimit, log));
        }
        if (arguments.has(VERIFY_EACH)) {
            options = options.withListener(PassListeners.verifyEach());
        }
        return arguments.has(PRINT_CHANGED) ? options.withListener(PassListeners.printChanged(log)) : options;
    }

    /** Without a plugin, every pass is ours. */
    private void blame(Diagnostic fault, Throwable cause, Report report) {
        if (arguments.has(PLUGIN)) {
            report.addFailure(fault, cause);
        } else {
            report.addInternalError(fault, cause);
        }
    }

    private void print(String text) {
        new Output(null).write(out -> out.write(Names.encode(text)), terminal);
    }

    private Transform parse(String text) {
        try {
            return Transform.of(registry().parse(text));
        } catch (LlvmkitException e) {
            throw new UsageException(e.diagnostics().get(0));
        }
    }

    private PassRegistry registry() {
        List<String> plugins = arguments.values(PLUGIN);
        return plugins.isEmpty() ? PassRegistry.load() : Plugins.load(plugins);
    }
}
