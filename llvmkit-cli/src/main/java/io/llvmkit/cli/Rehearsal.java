package io.llvmkit.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Loads every class that a run is likely to need, so that {@link ClassArchive} can list them: all
 * of llvmkit's, and those of the JDK that typical commands reach.
 */
final class Rehearsal {
    private static final int ADDED_FUNCTIONS = 600;
    private static final int ADDED_INSTRUCTIONS = 100;

    private Rehearsal() {}

    /** Takes the path of the jar, and a folder for scratch files. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        rehearse(Path.of(arguments[1]));
        try (var jar = new ZipFile(arguments[0])) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.endsWith(".class")) {
                    String className = name.substring(0, name.lastIndexOf('.')).replace('/', '.');
                    Class.forName(className, false, Rehearsal.class.getClassLoader());
                }
            }
        }
    }

    /** Returns the exit status of each command. */
    static List<Integer> rehearse(Path folder) throws IOException {
        String sample;
        try (InputStream in = Rehearsal.class.getResourceAsStream("rehearsal.ll")) {
            sample = new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
        }
        String small = write(folder, "small.ll", sample);
        String large = write(folder, "large.ll", enlarged(sample));
        String invalid = write(folder, "invalid.ll", "define i32 @f() { ret i32 %missing }");
        String bitcode = folder.resolve("out.bc").toString();
        return List.of(
                run("--version"),
                run("opt", "-S", small, "-o", small),
                run("opt", "-S", large, "-o", large),
                run("opt", large, "-o", bitcode),
                run("opt", "-disable-output", "-passes=default<O1>,strip,print<loops>", small),
                run("opt", "-S", small, "--output-dir", folder.toString()),
                run("run", small),
                run("verify", small, bitcode, invalid));
    }

    /** Adds so much that the readers, the verifier and the printer share the work between threads. */
    private static String enlarged(String sample) {
        var text = new StringBuilder(sample);
        for (int i = 0; i < ADDED_FUNCTIONS; i++) {
            text.append("define i32 @f").append(i).append("(i32 %0) {\n");
            for (int value = 2; value < ADDED_INSTRUCTIONS; value++) {
                text.append("  %")
                        .append(value)
                        .append(" = add i32 %0, ")
                        .append(i)
                        .append('\n');
            }
            text.append("  ret i32 %2\n}\n");
        }
        return text.toString();
    }

    private static String write(Path folder, String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static int run(String... arguments) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        var terminal = new Terminal(InputStream.nullInputStream(), nowhere, new PrintStream(nowhere), false, false);
        return Main.run(List.of(arguments), terminal);
    }
}
