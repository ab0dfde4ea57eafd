package io.llvmkit.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Loads every class that a run is likely to need, so that the launcher can list them for its class-data archive: all
 * of llvmkit's, and those of the JDK that typical commands reach.
 */
final class Rehearsal {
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
        Path valid = folder.resolve("rehearsal.ll");
        try (InputStream sample = Rehearsal.class.getResourceAsStream("rehearsal.ll")) {
            Files.copy(Objects.requireNonNull(sample), valid, StandardCopyOption.REPLACE_EXISTING);
        }
        Path invalid = Files.writeString(folder.resolve("invalid.ll"), "define i32 @f() { ret i32 %missing }");
        String good = valid.toString();
        String bitcode = folder.resolve("rehearsal.bc").toString();
        return List.of(
                run("--version"),
                run("opt", good, "-o", bitcode),
                run("opt", "-S", good, "-o", good),
                run("opt", "-disable-output", "-passes=default<O1>,strip,print<loops>", good),
                run("opt", "-S", good, "--output-dir", folder.toString()),
                run("verify", good, bitcode, invalid.toString()));
    }

    private static int run(String... arguments) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        var terminal = new Terminal(InputStream.nullInputStream(), nowhere, new PrintStream(nowhere), false, false);
        return Main.run(List.of(arguments), terminal);
    }
}
