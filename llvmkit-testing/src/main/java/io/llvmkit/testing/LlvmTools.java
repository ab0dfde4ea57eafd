package io.llvmkit.testing;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/**
 * Finds and runs the tools of LLVM 22, named without their version: {@code "opt"}, {@code "llvm-as"}, {@code "clang"}.
 *
 * <p>A tool is {@code NAME-22} on the {@code PATH}, or {@code NAME} in the folder {@code LLVM_BIN} if that is set. A
 * missing one skips the test with a reason, or fails it when the environment variable {@code CI} is set.
 */
public final class LlvmTools {
    /** The major version of LLVM that llvmkit agrees with. */
    public static final int VERSION = 22;

    private LlvmTools() {}

    /** Returns the path of the tool. */
    public static Path find(String tool) {
        String bin = System.getenv("LLVM_BIN");
        String name = bin != null ? tool : tool + "-" + VERSION;
        String folders = bin != null ? bin : System.getenv().getOrDefault("PATH", "");
        for (String folder : folders.split(File.pathSeparator, -1)) {
            Path candidate = Path.of(folder, name).toAbsolutePath();
            if (Files.isExecutable(candidate)) {
                return candidate;
            }
        }
        return missing(name + " is not " + (bin != null ? "in " + bin : "on the PATH"));
    }

    /** Returns the folder that holds {@code llvm/IR/Intrinsics.td} and LLVM's headers. */
    public static Path includeFolder() {
        Path folder =
                Path.of(run("llvm-config", "--includedir").orFail().stdout().strip());
        return Files.isDirectory(folder.resolve("llvm/IR")) ? folder : missing("LLVM's headers are not in " + folder);
    }

    /** Runs the tool with no input. */
    public static ToolResult run(String tool, String... arguments) {
        return pipe(new byte[0], tool, arguments);
    }

    /** Runs the tool with {@code input}, as UTF-8, on standard input. */
    public static ToolResult pipe(String input, String tool, String... arguments) {
        return pipe(input.getBytes(StandardCharsets.UTF_8), tool, arguments);
    }

    /** Runs the tool with {@code input} on standard input. */
    public static ToolResult pipe(byte[] input, String tool, String... arguments) {
        return run(tool, List.of(arguments), input, Command.DEFAULT_LIMIT);
    }

    /** Runs the tool with {@code input} on standard input. Past the time limit, kills it and fails the test. */
    public static ToolResult run(String tool, List<String> arguments, byte[] input, Duration limit) {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, find(tool).toString());
        var program = new ProcessBuilder(command);
        // Symbolising the stack of a tool that aborts takes seconds.
        program.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
        return Command.run(program, input, limit);
    }

    private static Path missing(String what) {
        String reason = "needs LLVM " + VERSION + ": " + what;
        if (System.getenv("CI") != null) {
            throw new AssertionFailedError(reason);
        }
        throw new TestAbortedException(reason);
    }
}
