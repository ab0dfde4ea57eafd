package io.llvmkit.bench;

import static io.llvmkit.ir.type.IntegerType.I64;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.Variable;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.type.FunctionType;
import java.util.ArrayList;
import java.util.List;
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

/** Builds a function with variables and structured control flow, and has its phis placed. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-XX:ActiveProcessorCount=1"})
public class SsaBenchmark {

    private static final int VARIABLES = 16;

    /** How many loops the function has, each with one branch. */
    @Param({"10", "10000"})
    public int loops;

    /** Builds one module. */
    @Benchmark
    public IrModule build() {
        IrModule module = IrModule.create("variables");
        try (FunctionBuilder b = module.define(module.declare("f", FunctionType.of(I64, I64)))) {
            List<Variable> variables = new ArrayList<>();
            while (variables.size() < VARIABLES) {
                variables.add(b.variable("", b.argument(0)));
            }
            for (int i = 0; i < loops; i++) {
                Variable counter = variables.get(i % VARIABLES);
                Variable sum = variables.get((i + 1) % VARIABLES);
                b.whileLoop(() -> b.isNotZero(counter.get()), loop -> {
                    b.ifThen(
                            b.icmp(IntPredicate.ULT, sum.get(), counter.get()),
                            () -> sum.set(b.add(sum.get(), counter.get())));
                    counter.set(b.lshr(counter.get(), b.i64(1)));
                });
            }
            b.ret(variables.get(0).get());
        }
        return module;
    }
}
