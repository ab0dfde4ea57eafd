package io.llvmkit.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.opentest4j.AssertionFailedError;

/** Ties the pages under {@code docs} to the tests that run their examples. */
public final class Guides {
    private Guides() {}

    /** Fails unless a page has Java examples, and each is in the source of a test class, white space aside. */
    public static void assertExamplesAreIn(Class<?> test, String page) throws IOException {
        Path file = Path.of("src/test/java", test.getName().replace('.', '/') + ".java");
        String source = Files.readString(file).replaceAll("\\s", "");
        List<String> examples = Pattern.compile("(?s)```java(.*?)```")
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(match -> match.group(1))
                .toList();
        if (examples.isEmpty()) {
            throw new AssertionFailedError(page + " has no example");
        }
        for (String example : examples) {
            if (!source.contains(example.replaceAll("\\s", ""))) {
                throw new AssertionFailedError(file + " lacks this example of " + page + ":" + example);
            }
        }
    }
}
