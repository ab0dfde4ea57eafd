package io.llvmkit.bench;

import io.llvmkit.testing.LlvmReference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints the cost of each phase in llvmkit and in native LLVM, for the given files or else for the workloads. */
public final class Comparison {
    private static final String HEAP = "heap";
    private static final String BUILT_FUNCTIONS = "10000";
    private static final double BYTES_IN_A_MEGABYTE = 1e6;

    private Comparison() {}

    /** Runs the comparison. */
    public static void main(String[] files) throws IOException, RunnerException {
        Path module = Path.of(System.getProperty("llvmkit.bench", "llvmkit-bench"));
        for (String file : files.length > 0 ? List.of(files) : Workloads.files(module)) {
            Map<String, Double> theirs = withRoundTrip(llvm("time", file));
            Map<String, Double> ours = withRoundTrip(llvmkit("file", file, ModuleBenchmark.class, HeapBenchmark.class));
            printTable(String.valueOf(Path.of(file).getFileName()), ours, theirs);
        }
        printTable(
                BUILT_FUNCTIONS + " functions",
                llvmkit("functions", BUILT_FUNCTIONS, BuilderBenchmark.class),
                llvm("build", BUILT_FUNCTIONS));
    }

    private static void printTable(String title, Map<String, Double> ours, Map<String, Double> theirs) {
        System.out.printf(Locale.ROOT, "%n%-20s %10s %10s %7s%n", title, "llvmkit", "LLVM", "ratio");
        ours.forEach((phase, cost) -> printRow(phase, cost, theirs.getOrDefault(phase, Double.NaN)));
    }

    private static void printRow(String phase, double ours, double theirs) {
        double unit = phase.equals(HEAP) ? BYTES_IN_A_MEGABYTE : 1;
        System.out.printf(Locale.ROOT, "  %-18s %10.1f", phase + (phase.equals(HEAP) ? " (MB)" : " (ms)"), ours / unit);
        if (!Double.isNaN(theirs)) {
            System.out.printf(Locale.ROOT, " %10.1f %6.2fx", theirs / unit, theirs / ours);
        }
        System.out.println();
    }

    private static Map<String, Double> llvm(String mode, String argument) {
        Map<String, Double> costs = new HashMap<>();
        for (String row : LlvmReference.run(mode, argument).lines().toList()) {
            int tab = row.indexOf('\t');
            costs.put(row.substring(0, tab), Double.parseDouble(row.substring(tab + 1)));
        }
        return costs;
    }

    private static Map<String, Double> llvmkit(String parameter, String value, Class<?>... benchmarks)
            throws RunnerException {
        var options = new OptionsBuilder()
                .param(parameter, value)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
        for (Class<?> benchmark : benchmarks) {
            options.include(benchmark.getName());
        }
        Map<String, Double> costs = new TreeMap<>();
        for (RunResult run : new Runner(options.build()).run()) {
            var heap = run.getSecondaryResults().get(HEAP);
            var result = heap != null ? heap : run.getPrimaryResult();
            costs.put(result.getLabel().replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT), result.getScore());
        }
        return costs;
    }

    private static Map<String, Double> withRoundTrip(Map<String, Double> costs) {
        costs.put(
                "round-trip",
                List.of("parse", "verify", "print").stream()
                        .mapToDouble(phase -> costs.getOrDefault(phase, Double.NaN))
                        .sum());
        return costs;
    }
}
