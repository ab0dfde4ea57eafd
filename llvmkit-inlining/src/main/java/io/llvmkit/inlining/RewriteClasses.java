package io.llvmkit.inlining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/**
 * Applies the {@link Inliner} to a folder of classes. It keeps what javac wrote and always starts from
 * that, so a class that was not compiled again still gets the present code of what it calls.
 */
public final class RewriteClasses {
    private final Path classFolder;
    private final Path originals;

    RewriteClasses(Path classFolder, Path originals) {
        this.classFolder = classFolder;
        this.originals = originals;
    }

    /**
     * Takes the folder of classes, one for their originals, the packages to rewrite and those of them that users cannot reach. The
     * classes and their dependencies must be on the class path.
     */
    public static void main(String[] arguments) throws IOException {
        new RewriteClasses(Path.of(arguments[0]), Path.of(arguments[1]))
                .run(Packages.parse(arguments[2]), Packages.parse(arguments[3]), RewriteClasses.class.getClassLoader());
    }

    void run(Packages rewritten, Packages internal, ClassLoader classPath) throws IOException {
        List<ClassNode> compiled = new ArrayList<>();
        for (String file : classFiles(rewritten)) {
            compiled.add(original(file));
        }
        var classes = new Classes(compiled, rewritten, internal, classPath);
        new Inliner(classes).run();
        for (ClassNode type : compiled) {
            type.visitAttribute(new RewrittenMark());
            update(classFolder.resolve(type.name + ".class"), classes.write(type));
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

    private ClassNode original(String file) throws IOException {
        byte[] present = Files.readAllBytes(classFolder.resolve(file));
        ClassNode type = Classes.parse(present);
        if (!RewrittenMark.isOn(type)) {
            update(originals.resolve(file), present);
            return type;
        }
        if (!Files.exists(originals.resolve(file))) {
            throw new IOException(originals.resolve(file) + " is gone; run 'mvn clean'");
        }
        return Classes.parse(Files.readAllBytes(originals.resolve(file)));
    }

    /** Leaves an equal file alone, since a new time on it would make Maven compile the later modules again. */
    private static void update(Path file, byte[] content) throws IOException {
        if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), content)) {
            Files.createDirectories(file.getParent());
            Files.write(file, content);
        }
    }
}
