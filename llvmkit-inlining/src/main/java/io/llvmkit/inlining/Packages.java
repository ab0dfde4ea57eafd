package io.llvmkit.inlining;

import java.util.List;
import java.util.stream.Stream;

/** Some packages, with all that lie below them. Classes are named as in class files, with slashes. */
record Packages(List<String> prefixes) {
    /** Reads names with blanks between them. */
    static Packages parse(String names) {
        return new Packages(Stream.of(names.strip().split("\\s+", -1))
                .map(name -> name.replace('.', '/') + '/')
                .toList());
    }

    /** Returns the package of a class. */
    static String of(String className) {
        return className.substring(0, className.lastIndexOf('/') + 1);
    }

    boolean hold(String className) {
        return prefixes.stream().anyMatch(className::startsWith);
    }
}
