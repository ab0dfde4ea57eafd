package io.llvmkit.bench;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.analysis.Analysis;
import io.llvmkit.ir.analysis.CallGraph;
import io.llvmkit.ir.analysis.ControlFlowGraph;
import io.llvmkit.ir.analysis.DominanceFrontiers;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.analysis.LoopInfo;
import io.llvmkit.ir.analysis.PostDominatorTree;
import io.llvmkit.ir.analysis.value.DemandedBits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** An analysis of every function, with those that it needs, on a module that has no results yet. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-XX:ActiveProcessorCount=1"})
public class AnalysisBenchmark {

    private static final Map<String, Analysis<?>> ANALYSES = Map.of(
            "domtree", DominatorTree.ANALYSIS,
            "postdomtree", PostDominatorTree.ANALYSIS,
            "domfrontier", DominanceFrontiers.ANALYSIS,
            "loops", LoopInfo.ANALYSIS,
            "cfg", ControlFlowGraph.ANALYSIS,
            "demanded-bits", DemandedBits.ANALYSIS);

    /** The {@code .ll} file to work on. */
    @Param("")
    public String file = "";

    /** The name of the analysis, which is LLVM's where that has one. */
    @Param({"domtree", "postdomtree", "domfrontier", "loops", "cfg", "demanded-bits", "callgraph"})
    public String analysis = "";

    private IrModule module = IrModule.create("");

    /** Reads the file again, since a module keeps its results. */
    @Setup(Level.Invocation)
    public void read() throws IOException {
        module = AsmParser.parse(Path.of(file));
    }

    /** Computes the analysis. */
    @Benchmark
    public void run(Blackhole results) {
        if (analysis.equals("callgraph")) {
            results.consume(CallGraph.ANALYSIS.get(module).bottomUp());
            return;
        }
        Analysis<?> chosen = Objects.requireNonNull(ANALYSES.get(analysis), analysis);
        for (IrFunction function : module.functions()) {
            if (!function.isDeclaration()) {
                results.consume(chosen.get(function));
            }
        }
    }
}
