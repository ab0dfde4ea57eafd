package io.llvmkit.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.opentest4j.AssertionFailedError;

/** Runs any program for a test. */
public final class Command {
    /** A limit that only a hung program reaches. */
    public static final Duration DEFAULT_LIMIT = Duration.ofMinutes(5);

    private Command() {}

    /** Runs the program with no input, within the {@link #DEFAULT_LIMIT}. */
    public static ToolResult run(List<String> command) {
        return run(new ProcessBuilder(command), new byte[0], DEFAULT_LIMIT);
    }

    /** Runs the program on {@code input}. Past the time limit, kills it and fails the test. */
    public static ToolResult run(ProcessBuilder program, byte[] input, Duration limit) {
        try {
            // Files instead of pipes: no buffer can fill up, so no thread is needed to drain one.
            Path folder = Files.createTempDirectory("llvmkit-command");
            Path in = Files.write(folder.resolve("in"), input);
            Path out = folder.resolve("out");
            Path err = folder.resolve("err");
            program.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
            try {
                String command = String.join(" ", program.command());
                int status = await(program.start(), command, limit);
                return new ToolResult(command, status, Files.readAllBytes(out), Files.readAllBytes(err));
            } finally {
                for (Path path : List.of(in, out, err, folder)) {
                    Files.deleteIfExists(path);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int await(Process process, String command, Duration limit) {
        try {
            if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new AssertionFailedError(command + " did not end within " + limit.toMillis() + " ms");
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionFailedError("interrupted while waiting for " + command, e);
        } finally {
            process.destroyForcibly();
        }
    }
}
