package io.llvmkit.bench;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.pass.PassRegistry;
import io.llvmkit.ir.pass.Transform;
import io.llvmkit.ir.verify.VerifiedModule;
import io.llvmkit.ir.verify.Verifier;
import java.io.IOException;
import java.nio.file.Path;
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

/** A pipeline alone, on one core. Each run gets the module fresh from the parser, which is not timed. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 10)
@Measurement(iterations = 3, time = 3)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-XX:ActiveProcessorCount=1"})
public class PassBenchmark {

    /** The {@code .ll} file to work on. */
    @Param("")
    public String file = "";

    /** The passes, in the syntax of {@code -passes}. */
    @Param("default<O1>")
    public String pipeline = "";

    private Transform passes = Transform.of();
    private VerifiedModule module = Verifier.verify(IrModule.create(""));

    /** Makes the passes. */
    @Setup
    public void readPipeline() {
        passes = Transform.of(PassRegistry.load().parse(pipeline));
    }

    /** Reads the file again, since the last run has changed the module. */
    @Setup(Level.Invocation)
    public void readFile() throws IOException {
        module = Verifier.verify(AsmParser.parse(Path.of(file)));
    }

    /** Runs the passes. */
    @Benchmark
    public IrModule run() {
        return passes.run(module);
    }
}
