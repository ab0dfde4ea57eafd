package io.llvmkit.bench;

import io.llvmkit.testing.Command;
import io.llvmkit.testing.LlvmReference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Prints the cost of the same work in llvmkit and in native LLVM. The script {@code run} lists the modes. */
public final class Comparison {
    private static final String HEAP = "heap";
    private static final String BUILT_FUNCTIONS = "10000";
    private static final double BYTES_IN_A_MEGABYTE = 1e6;

    /** Each pass that LLVM has under the same name. */
    private static final List<String> PASSES = List.of(
            "mem2reg",
            "sroa",
            "dce",
            "adce",
            "bdce",
            "instsimplify",
            "instcombine",
            "simplifycfg",
            "early-cse",
            "gvn",
            "sccp",
            "dse",
            "memcpyopt",
            "reassociate",
            "loop-simplify",
            "loop-rotate",
            "licm",
            "loop-deletion",
            "function-attrs",
            "inline",
            "globaldce");

    /** How LLVM's pipelines must spell a pass for it to work as it does within {@code default<O1>}. */
    private static final Map<String, String> LLVM_SPELLINGS = Map.of(
            "instcombine",
            "instcombine<no-verify-fixpoint>",
            "licm",
            "loop-mssa(licm)",
            "early-cse",
            "early-cse<memssa>");

    private Comparison() {}

    /** Runs the comparison. */
    public static void main(String[] arguments) throws IOException, RunnerException {
        Path module = Path.of(System.getProperty("llvmkit.bench", "llvmkit-bench"));
        List<String> all = List.of(arguments);
        List<String> rest = all.isEmpty() ? all : all.subList(1, all.size());
        switch (all.isEmpty() ? "" : all.get(0)) {
            case "optimiser" -> compareOptimisers(rest.isEmpty() ? Workloads.optimiserInputs(module) : rest);
            case "passes" ->
                comparePasses(rest.isEmpty() ? Workloads.optimiserInputs(module).subList(0, 1) : rest);
            case "api" -> compareApis(module.resolve("workloads/tiny.ll").toString());
            default -> comparePhases(all.isEmpty() ? Workloads.files(module) : all);
        }
    }

    private static void comparePhases(List<String> files) throws RunnerException {
        for (String file : files) {
            Map<String, Double> theirs = withRoundTrip(rows(LlvmReference.run("time", file)));
            Map<String, Double> ours =
                    withRoundTrip(llvmkit(with("file", file), ModuleBenchmark.class, HeapBenchmark.class));
            printTable(nameOf(file), ours, theirs);
        }
        printTable(
                BUILT_FUNCTIONS + " functions",
                llvmkit(with("functions", BUILT_FUNCTIONS), BuilderBenchmark.class),
                rows(LlvmReference.run("build", BUILT_FUNCTIONS)));
    }

    private static void compareOptimisers(List<String> files) throws RunnerException {
        for (String file : files) {
            printTable(
                    nameOf(file),
                    llvmkit(with("file", file), PassBenchmark.class),
                    counterpart("passes", file, "default<O1>"));
        }
    }

    private static void comparePasses(List<String> files) throws RunnerException {
        for (String file : files) {
            Map<String, Double> theirs = new HashMap<>();
            for (String pass : PASSES) {
                counterpart("passes", file, LLVM_SPELLINGS.getOrDefault(pass, pass))
                        .values()
                        .forEach(cost -> theirs.put(pass, cost));
            }
            for (String analysis : List.of("domtree", "postdomtree", "domfrontier", "loops")) {
                counterpart("passes", file, "function(require<" + analysis + ">)")
                        .values()
                        .forEach(cost -> theirs.put(analysis, cost));
            }
            ChainedOptionsBuilder briefly = with("file", file)
                    .param("pipeline", PASSES.toArray(new String[0]))
                    .warmupTime(TimeValue.seconds(2))
                    .measurementTime(TimeValue.seconds(1));
            printTable(nameOf(file), llvmkit(briefly, PassBenchmark.class, AnalysisBenchmark.class), theirs);
        }
    }

    private static void compareApis(String tinyFile) throws RunnerException {
        printTable(
                "1000 tiny modules",
                llvmkit(with("file", tinyFile), TinyModuleBenchmark.class),
                counterpart("tiny", tinyFile));
        for (String size : List.of("1000", "1000000")) {
            printTable(size + " uses", llvmkit(with("size", size), ApiBenchmark.class), counterpart("api", size));
        }
        for (String loops : List.of("10", "10000")) {
            printTable(loops + " loops", llvmkit(with("loops", loops), SsaBenchmark.class), counterpart("ssa", loops));
        }
    }

    private static String nameOf(String file) {
        return String.valueOf(Path.of(file).getFileName());
    }

    private static void printTable(String title, Map<String, Double> ours, Map<String, Double> theirs) {
        System.out.printf(Locale.ROOT, "%n%-24s %10s %10s %7s%n", title, "llvmkit", "LLVM", "ratio");
        ours.forEach((phase, cost) -> printRow(phase, cost, theirs.getOrDefault(phase, Double.NaN)));
    }

    private static void printRow(String phase, double ours, double theirs) {
        double unit = phase.equals(HEAP) ? BYTES_IN_A_MEGABYTE : 1;
        System.out.printf(Locale.ROOT, "  %-22s %10.3f", phase + (phase.equals(HEAP) ? " (MB)" : " (ms)"), ours / unit);
        if (!Double.isNaN(theirs)) {
            System.out.printf(Locale.ROOT, " %10.3f %6.2fx", theirs / unit, theirs / ours);
        }
        System.out.println();
    }

    private static Map<String, Double> counterpart(String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, LlvmReference.compile(Comparison.class, "counterpart").toString());
        return rows(Command.run(command).orFail().stdout());
    }

    private static Map<String, Double> rows(String table) {
        Map<String, Double> costs = new HashMap<>();
        for (String row : table.lines().toList()) {
            int tab = row.indexOf('\t');
            costs.put(row.substring(0, tab), Double.parseDouble(row.substring(tab + 1)));
        }
        return costs;
    }

    private static ChainedOptionsBuilder with(String parameter, String value) {
        return new OptionsBuilder()
                .param(parameter, value)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
    }

    private static Map<String, Double> llvmkit(ChainedOptionsBuilder options, Class<?>... benchmarks)
            throws RunnerException {
        for (Class<?> benchmark : benchmarks) {
            options.include(benchmark.getName());
        }
        Map<String, Double> costs = new TreeMap<>();
        for (RunResult run : new Runner(options.build()).run()) {
            var heap = run.getSecondaryResults().get(HEAP);
            var result = heap != null ? heap : run.getPrimaryResult();
            String label = result.getLabel().replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
            String subject = Objects.requireNonNullElse(run.getParams().getParam("analysis"), label);
            costs.put(Objects.requireNonNullElse(run.getParams().getParam("pipeline"), subject), result.getScore());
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
