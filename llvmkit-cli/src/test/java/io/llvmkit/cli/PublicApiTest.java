package io.llvmkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the libraries to the listings in {@code api}. It lives here because this module depends on them all. */
class PublicApiTest {
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    @ParameterizedTest
    @ValueSource(strings = {"support", "ir", "asmparser", "bitcode", "transforms", "interpreter"})
    void theApiIsAsListed(String library) throws IOException, ClassNotFoundException {
        List<String> actual = listing(Path.of("../llvmkit-" + library, "src/main/java"));
        Path file = Path.of("../api/llvmkit-" + library + ".txt");
        if (System.getenv("LLVMKIT_UPDATE_API") != null) {
            Files.writeString(file, String.join("\n", actual) + "\n");
        }
        assertThat(file)
                .as("the public API of llvmkit-%s; if the change is meant, run api/update", library)
                .hasContent(String.join("\n", actual));
    }

    private static List<String> listing(Path sources) throws IOException, ClassNotFoundException {
        List<String> lines = new ArrayList<>();
        List<String> packages = EXPORT.matcher(Files.readString(sources.resolve("module-info.java")))
                .results()
                .map(export -> export.group(1))
                .sorted()
                .toList();
        for (String name : packages) {
            lines.add("package " + name);
            for (String type : typesIn(sources.resolve(name.replace('.', '/')))) {
                lines.addAll(ApiListing.of(Class.forName(name + "." + type)));
            }
        }
        return lines;
    }

    private static List<String> typesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("\\w+\\.java"))
                    .map(name -> name.replace(".java", ""))
                    .sorted()
                    .toList();
        }
    }

    abstract static class Hidden {
        public void inherited() {}
    }

    public static final class Sample<T extends Comparable<T>> extends Hidden {
        public static final int LIMIT = 3;

        private Sample() {}

        public enum Order {
            SECOND,
            FIRST
        }

        @Deprecated
        public static <U> @Nullable U pick(List<? extends @Nullable U> from, byte @Nullable [] key, int... more)
                throws IOException {
            U first = from.get(0);
            return more.length == 0 ? null : first;
        }

        void internal() {}
    }

    @Test
    void aListingHasWhatUsersCanReachAndNothingElse() {
        assertThat(ApiListing.of(Sample.class))
                .containsExactly(
                        "  static final class PublicApiTest.Sample<T extends Comparable<T>>",
                        "    static final int LIMIT = 3",
                        "    void inherited()",
                        "    @Deprecated static <U> @Nullable U pick(List<? extends @Nullable U>, byte @Nullable [],"
                                + " int...) throws IOException",
                        "  enum PublicApiTest.Sample.Order",
                        "    SECOND",
                        "    FIRST");
    }
}
