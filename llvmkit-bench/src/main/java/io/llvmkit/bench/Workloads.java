package io.llvmkit.bench;

import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Real compiler output: what clang makes of the drivers in {@code workloads}, which pull in large header libraries. */
final class Workloads {
    /** The name, the driver, then the flags. */
    private static final List<String> RECIPES = List.of(
            "c-O0 media.c -O0 -Xclang -disable-O0-optnone -fno-discard-value-names",
            "c-O2-g media.c -O2 -g",
            "cxx-O0-g json.cpp -O0 -Xclang -disable-O0-optnone -g",
            "cxx-O2 json.cpp -O2",
            "vector-O3 algebra.cpp -O3 -march=x86-64-v3");

    private static final String UNOPTIMISED = " -O1 -Xclang -disable-llvm-passes";

    private static final List<String> OPTIMISER_RECIPES = List.of(
            "c-input media.c" + UNOPTIMISED,
            "cxx-input json.cpp" + UNOPTIMISED,
            "c-input-g tools.c -std=gnu2x -g" + UNOPTIMISED,
            "cxx-input-g algebra.cpp -g" + UNOPTIMISED);

    private Workloads() {}

    /** Returns the files, and compiles those that are missing. */
    static List<String> files(Path benchModule) throws IOException {
        return compile(RECIPES, benchModule);
    }

    /** As {@link #files}, for what clang hands to the optimiser. */
    static List<String> optimiserInputs(Path benchModule) throws IOException {
        return compile(OPTIMISER_RECIPES, benchModule);
    }

    private static List<String> compile(List<String> recipes, Path benchModule) throws IOException {
        Path folder = Files.createDirectories(benchModule.resolve("target/workloads"));
        List<String> files = new ArrayList<>();
        for (String recipe : recipes) {
            List<String> words = List.of(recipe.split(" ", -1));
            Path file = folder.resolve(words.get(0) + ".ll");
            if (!Files.exists(file)) {
                System.err.println("compiling " + file);
                List<String> arguments = new ArrayList<>(words.subList(2, words.size()));
                Path driver = benchModule.resolve("workloads").resolve(words.get(1));
                arguments.addAll(List.of("-S", "-emit-llvm", "-w", driver.toString(), "-o", file.toString()));
                LlvmTools.run("clang", arguments, new byte[0], Duration.ofMinutes(10))
                        .orFail();
            }
            files.add(file.toString());
        }
        return files;
    }
}
