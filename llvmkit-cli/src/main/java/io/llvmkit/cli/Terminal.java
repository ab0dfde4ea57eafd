package io.llvmkit.cli;

import io.llvmkit.support.DiagnosticRenderer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * The standard streams of one run. Text goes out as UTF-8 whatever the locale.
 *
 * @param isInteractive whether standard error is a terminal
 * @param hasColour whether that terminal wants colour
 * @param showsOutput whether standard output is a terminal
 */
record Terminal(
        InputStream in,
        OutputStream out,
        PrintStream err,
        boolean isInteractive,
        boolean hasColour,
        boolean showsOutput) {

    Terminal(InputStream in, OutputStream out, PrintStream err, boolean isInteractive, boolean hasColour) {
        this(in, out, err, isInteractive, hasColour, false);
    }

    /** Java cannot ask whether one stream is a terminal, so the launcher says so in properties. */
    static Terminal ofProcess() {
        boolean isInteractive = Boolean.getBoolean("llvmkit.terminal") && !"dumb".equals(System.getenv("TERM"));
        boolean hasColour =
                isInteractive && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        // Not System.out, which hides a full disk.
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                System.err,
                isInteractive,
                hasColour,
                Boolean.getBoolean("llvmkit.terminalOutput"));
    }

    DiagnosticRenderer renderer() {
        return hasColour ? DiagnosticRenderer.COLORED : DiagnosticRenderer.PLAIN;
    }

    /** Prints to standard output, and returns the exit status of a command that does nothing else. */
    int print(String text) {
        try {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            if (!FileErrors.isClosedPipe(e)) {
                printError("llvmkit: error: cannot write to standard output: " + FileErrors.reason(e) + "\n");
                return Main.REFUSED;
            }
        }
        return Main.SUCCESS;
    }

    void printError(String text) {
        err.writeBytes(text.getBytes(StandardCharsets.UTF_8));
        err.flush();
    }
}
