package io.llvmkit.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32;

/**
 * The program {@code reference.cpp}, which gives the answers and timings of LLVM's library. Its modes are listed at the
 * top of its source.
 *
 * <p>It is the reference rather than {@code opt}, which fills in a missing data layout and drops faulty debug info.
 */
public final class LlvmReference {
    private LlvmReference() {}

    /** Returns the program, which is compiled on first use and kept in {@code ~/.cache/llvmkit}. */
    public static Path executable() {
        return compile(LlvmReference.class, "reference");
    }

    /** As {@link #executable}, for any program that uses LLVM's library: the resource {@code NAME.cpp} beside a class. */
    public static synchronized Path compile(Class<?> owner, String name) {
        try (InputStream resource = owner.getResourceAsStream(name + ".cpp")) {
            byte[] source = Objects.requireNonNull(resource).readAllBytes();
            List<String> libraries = llvmConfig("--ldflags", "--libs");
            var version = new CRC32();
            version.update(source);
            version.update(libraries.toString().getBytes(StandardCharsets.UTF_8));
            Path cache = Files.createDirectories(Path.of(System.getProperty("user.home"), ".cache", "llvmkit"));
            Path program = cache.resolve(name + "-" + Long.toHexString(version.getValue()));
            if (!Files.exists(program)) {
                Path draft = cache.resolve("draft-" + ProcessHandle.current().pid());
                List<String> arguments = new ArrayList<>(llvmConfig("--cxxflags"));
                arguments.addAll(List.of("-O2", "-fno-rtti", "-x", "c++", "-", "-o", draft.toString()));
                arguments.addAll(libraries);
                LlvmTools.run("clang++", arguments, source, Command.DEFAULT_LIMIT)
                        .orFail();
                Files.move(draft, program, StandardCopyOption.ATOMIC_MOVE);
            }
            return program;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs the program in one of its modes, and returns what it prints. */
    public static String run(String mode, String argument) {
        return Command.run(List.of(executable().toString(), mode, argument))
                .orFail()
                .stdout();
    }

    private static List<String> llvmConfig(String... questions) {
        return List.of(LlvmTools.run("llvm-config", questions)
                .orFail()
                .stdout()
                .strip()
                .split("\\s+", -1));
    }
}
