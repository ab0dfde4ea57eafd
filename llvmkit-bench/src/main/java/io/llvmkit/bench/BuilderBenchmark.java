package io.llvmkit.bench;

import static io.llvmkit.ir.type.IntegerType.I64;
import static io.llvmkit.ir.type.PointerType.PTR;

import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.FunctionType;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Builds the functions that the {@code build} mode of {@code reference.cpp} builds with LLVM's {@code IRBuilder}. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-XX:ActiveProcessorCount=1"})
public class BuilderBenchmark {
    private static final int STEPS = 9;

    /** How many functions to build, each of 64 instructions in 10 blocks. */
    @Param("10000")
    public int functions;

    /** Builds one module. */
    @Benchmark
    public IrModule build() {
        IrModule module = IrModule.create("built");
        FunctionType signature = FunctionType.of(I64, I64, PTR);
        for (int n = 0; n < functions; n++) {
            try (FunctionBuilder b = module.define(module.declare("f" + n, signature), "")) {
                Value seed = b.argument(0);
                Value table = b.argument(1);
                Value sum = seed;
                for (int step = 0; step < STEPS; step++) {
                    Value slot = b.gep(I64, table, sum);
                    Value scaled = b.mul(b.load(I64, slot), b.i64(step + 3));
                    sum = b.xor(b.add(sum, scaled), seed);
                    b.store(sum, slot);
                    BasicBlock next = b.addBlock("");
                    b.br(next);
                    b.moveTo(next);
                }
                b.ret(sum);
            }
        }
        return module;
    }
}
