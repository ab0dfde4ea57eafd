package io.llvmkit.inlining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Applies {@link Padding} to a folder of classes. A second run changes nothing. */
public final class LimitInlining {
    private LimitInlining() {}

    /** Takes the folder, then the names of the packages to rewrite, with blanks between them. Those below count too. */
    public static void main(String[] arguments) throws IOException {
        for (String name : arguments[1].strip().split("\\s+", -1)) {
            Path folder = Path.of(arguments[0], name.split("\\.", -1));
            if (Files.isDirectory(folder)) {
                for (Path file : classesIn(folder)) {
                    rewrite(file);
                }
            }
        }
    }

    private static List<Path> classesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".class")).toList();
        }
    }

    private static void rewrite(Path file) throws IOException {
        byte[] before = Files.readAllBytes(file);
        byte[] after = Padding.applyTo(before);
        // A new time on the file would make Maven compile the later modules again.
        if (!Arrays.equals(before, after)) {
            Files.write(file, after);
        }
    }
}
