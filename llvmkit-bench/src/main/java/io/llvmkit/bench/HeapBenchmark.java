package io.llvmkit.bench;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.verify.Verifier;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The heap that a parsed and verified module holds. Only the counter means anything, not the time. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 1)
@Measurement(iterations = 1)
@Fork(
        value = 1,
        jvmArgs = {"-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB"})
public class HeapBenchmark {
    /** The {@code .ll} file to work on. */
    @Param("")
    public String file = "";

    /** What JMH reports beside the time. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Retained {
        /** The bytes that the module holds. */
        public long heap;
    }

    /** Measures one module. */
    @Benchmark
    public IrModule retain(Retained retained) throws IOException {
        long before = heapInUse();
        IrModule module = AsmParser.parse(Path.of(file));
        Verifier.verify(module);
        retained.heap = heapInUse() - before;
        return module;
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
