package io.llvmkit.testing;

import java.nio.charset.StandardCharsets;
import org.opentest4j.AssertionFailedError;

/** How a program ended, and what it wrote. */
public final class ToolResult {
    private final String command;
    private final int status;
    private final byte[] stdout;
    private final String stderr;

    ToolResult(String command, int status, byte[] stdout, byte[] stderr) {
        this.command = command;
        this.status = status;
        this.stdout = stdout;
        this.stderr = new String(stderr, StandardCharsets.UTF_8);
    }

    /** Returns the exit status. */
    public int status() {
        return status;
    }

    /** Returns whether the exit status is 0. */
    public boolean succeeded() {
        return status == 0;
    }

    /** Returns standard output, read as UTF-8. */
    public String stdout() {
        return new String(stdout, StandardCharsets.UTF_8);
    }

    /** Returns standard output as it was written. */
    public byte[] stdoutBytes() {
        return stdout.clone();
    }

    /** Returns standard error, read as UTF-8. */
    public String stderr() {
        return stderr;
    }

    /** Returns this result, or fails the test with the program's complaint unless it succeeded. */
    public ToolResult orFail() {
        if (!succeeded()) {
            throw new AssertionFailedError(toString());
        }
        return this;
    }

    @Override
    public String toString() {
        return command + " ended with status " + status + "\n" + stderr;
    }
}
