package io.llvmkit.inlining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Applies the {@link Inliner} to a folder of classes. It keeps what javac wrote and always starts from
 * that, so a class that was not compiled again still gets the present code of what it calls.
 */
public final class RewriteClasses {
    private final Path classFolder;
    private final Path originals;
    private final Path results;

    RewriteClasses(Path classFolder, Path workFolder) {
        this.classFolder = classFolder;
        originals = workFolder.resolve("originals");
        results = workFolder.resolve("results");
    }

    /**
     * Takes the folder of classes, a folder to work in, the packages to rewrite and those of them that users cannot reach. The
     * classes and their dependencies must be on the class path.
     */
    public static void main(String[] arguments) throws IOException {
        new RewriteClasses(Path.of(arguments[0]), Path.of(arguments[1]))
                .run(Packages.parse(arguments[2]), Packages.parse(arguments[3]), RewriteClasses.class.getClassLoader());
    }

    void run(Packages rewritten, Packages internal, ClassLoader classPath) throws IOException {
        List<String> files = classFiles(rewritten);
        List<byte[]> compiled = new ArrayList<>();
        for (String file : files) {
            compiled.add(original(file));
        }
        var classes = new Classes(compiled, rewritten, classPath);
        new Inliner(classes, new Access(classes, internal)).run();
        for (int i = 0; i < files.size(); i++) {
            byte[] result = classes.write(classes.own().get(i));
            update(results.resolve(files.get(i)), result);
            update(classFolder.resolve(files.get(i)), result);
        }
    }

    /** They are sorted, so that the result does not depend on the file system. */
    private List<String> classFiles(Packages rewritten) throws IOException {
        try (Stream<Path> files = Files.walk(classFolder)) {
            return files.map(file -> classFolder.relativize(file).toString().replace('\\', '/'))
                    .filter(file -> file.endsWith(".class") && rewritten.hold(file))
                    .sorted()
                    .toList();
        }
    }

    private byte[] original(String file) throws IOException {
        byte[] present = Files.readAllBytes(classFolder.resolve(file));
        if (holds(results.resolve(file), present)) {
            return Files.readAllBytes(originals.resolve(file));
        }
        update(originals.resolve(file), present);
        return present;
    }

    /** Leaves an equal file alone, since a new time on it would make Maven compile the later modules again. */
    private static void update(Path file, byte[] content) throws IOException {
        if (!holds(file, content)) {
            Files.createDirectories(file.getParent());
            Files.write(file, content);
        }
    }

    private static boolean holds(Path file, byte[] content) throws IOException {
        return Files.exists(file) && Arrays.equals(Files.readAllBytes(file), content);
    }
}
