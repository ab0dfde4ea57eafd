package io.llvmkit.cli;

import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.DiagnosticRenderer;
import io.llvmkit.support.LlvmkitException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** What there is to say about one input, held back until it is that input's turn on standard error. */
final class Report {
    /** The most errors, and the most warnings, that are shown for one input. */
    static final int MAX_SHOWN = 50;

    private static final int BYTES_PER_MEBIBYTE = 1 << 20;

    private final String name;
    private final DiagnosticRenderer renderer;
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder output = new StringBuilder();
    private int errors;
    private int warnings;
    private boolean ranOutOfMemory;

    private Report(String name, DiagnosticRenderer renderer) {
        this.name = name;
        this.renderer = renderer;
    }

    /** Runs the job on the input. However it fails, the report says so in the form of a diagnostic. */
    static Report of(Batch.Job job, Input input, DiagnosticRenderer renderer) {
        var report = new Report(input.name(), renderer);
        try {
            job.process(input, report);
        } catch (LlvmkitException e) {
            report.addAll(e.diagnostics());
        } catch (RuntimeException | VirtualMachineError | AssertionError | LinkageError e) {
            report.addUnexpected(e);
        }
        return report;
    }

    /** Reports a failure that no job has caught. */
    static Report ofFailure(Throwable fault, String name, DiagnosticRenderer renderer) {
        var report = new Report(name, renderer);
        report.addUnexpected(fault);
        return report;
    }

    void addAll(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            add(diagnostic);
        }
    }

    /** Holds text back for standard output. */
    void addOutput(String more) {
        output.append(more);
    }

    /** Holds text back for standard error. */
    void addLog(String more) {
        text.append(more);
    }

    /** Adds a failure of code that is not ours. */
    void addFailure(Diagnostic diagnostic, Throwable fault) {
        add(diagnostic.withNote(null, "LLVMKIT_STACK_TRACE=1 shows the details"));
        addTrace(fault);
    }

    void addInternalError(Diagnostic what, Throwable fault) {
        add(new Diagnostic(what.severity(), "internal-error", null, "internal error: " + what.message(), what.notes())
                .withNote(null, "this is a bug in llvmkit; LLVMKIT_STACK_TRACE=1 shows the details for a report"));
        addTrace(fault);
    }

    String output() {
        return output.toString();
    }

    boolean hasErrors() {
        return errors > 0;
    }

    boolean ranOutOfMemory() {
        return ranOutOfMemory;
    }

    String text() {
        int hidden = Math.max(0, errors - MAX_SHOWN) + Math.max(0, warnings - MAX_SHOWN);
        return hidden == 0 ? text.toString() : text + name + ": note: " + hidden + " more not shown\n";
    }

    private void add(Diagnostic diagnostic) {
        int count = diagnostic.isError() ? ++errors : ++warnings;
        if (count <= MAX_SHOWN) {
            text.append(renderer.render(diagnostic, name));
        }
    }

    private void addUnexpected(Throwable fault) {
        if (fault instanceof OutOfMemoryError || fault.getCause() instanceof OutOfMemoryError) {
            ranOutOfMemory = true;
            long heap = Runtime.getRuntime().maxMemory() / BYTES_PER_MEBIBYTE;
            add(Diagnostic.error("out-of-memory", null, "out of memory, with a heap of " + heap + " MiB")
                    .withNote(null, "allow more with LLVMKIT_JAVA_OPTIONS=-Xmx<size>"));
            return;
        }
        String place = "";
        for (StackTraceElement frame : fault.getStackTrace()) {
            if (place.isEmpty() && frame.getClassName().startsWith("io.llvmkit.")) {
                place = " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        addInternalError(Diagnostic.error("internal-error", null, fault + place), fault);
    }

    private void addTrace(Throwable fault) {
        if (System.getenv("LLVMKIT_STACK_TRACE") != null) {
            var trace = new StringWriter();
            fault.printStackTrace(new PrintWriter(trace));
            text.append(trace);
        }
    }
}
