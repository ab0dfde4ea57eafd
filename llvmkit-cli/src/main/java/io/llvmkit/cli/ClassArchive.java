package io.llvmkit.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the class-data archive that the launchers start the JVM with. It is a static one: an archive from {@code
 * -XX:ArchiveClassesAtExit} slows long runs severalfold on JDK 17.
 */
final class ClassArchive {
    private ClassArchive() {}

    /** Takes the path of the jar, and that of the archive, which appears whole or not at all. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        String jar = arguments[0];
        Path archive = Path.of(arguments[1]);
        Path scratch = Files.createTempDirectory(archive.resolveSibling(""), "scratch");
        Path list = scratch.resolve("classes.txt");
        Path draft = scratch.resolve("classes.jsa");
        try {
            java(jar, "-XX:DumpLoadedClassList=" + list, Rehearsal.class.getName(), jar, scratch.toString());
            java(jar, "-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + draft);
            Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            try (Stream<Path> files = Files.walk(scratch)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    /** Runs a JVM with the class paths that the launchers give, as the archive requires. */
    private static void java(String jar, String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-Xbootclasspath/a:" + jar, "-cp", jar));
        command.addAll(List.of(arguments));
        int status = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (status != 0) {
            throw new IOException(command + " ended with status " + status);
        }
    }
}
