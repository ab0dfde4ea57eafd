package io.llvmkit.bench;

import static io.llvmkit.ir.type.IntegerType.I64;

import io.llvmkit.ir.FunctionBuilder;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.NonTerminator;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.SpecialType;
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

/** Reading and editing through handles, in one function that loads a global again and again and adds up the values. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-XX:ActiveProcessorCount=1"})
public class ApiBenchmark {

    /** How many uses the global has. The function has twice as many instructions. */
    @Param({"1000", "1000000"})
    public int size;

    private IrModule module = IrModule.create("");

    /** Builds the module again, since most benchmarks change it or leave tables in it. */
    @Setup(Level.Invocation)
    public void build() {
        module = IrModule.create("chain");
        GlobalVariable first = module.declareVariable("first", I64);
        module.declareVariable("second", I64);
        try (FunctionBuilder b = module.define(module.declare("f", FunctionType.of(SpecialType.VOID, I64)))) {
            Value sum = b.argument(0);
            for (int i = 0; i < size; i++) {
                sum = b.add(sum, b.load(I64, first));
            }
            b.retVoid();
        }
    }

    /** Looks at each operand of each instruction. */
    @Benchmark
    public int walk() {
        int found = 0;
        for (IrInstruction instruction : function().instructions()) {
            for (Value operand : instruction.operands()) {
                found += operand instanceof LoadInst ? 1 : 0;
            }
        }
        return found;
    }

    /** Makes the text of each instruction by itself. */
    @Benchmark
    public void describe(Blackhole texts) {
        for (IrInstruction instruction : function().instructions()) {
            texts.consume(instruction.toString());
        }
    }

    /** Copies the module. */
    @Benchmark
    public IrModule copyModule() {
        return module.copy();
    }

    /** Copies the function within its module. */
    @Benchmark
    public IrFunction copyFunction() {
        return module.copyFunction(function(), "copy");
    }

    /** Replaces the global with another, which includes finding its users. */
    @Benchmark
    public void replaceGlobal() {
        module.replaceAllUses(
                module.variable("first").orElseThrow(),
                module.variable("second").orElseThrow());
    }

    /** Erases the instructions one by one, from the last. */
    @Benchmark
    public void erase() {
        for (IrInstruction instruction : function().instructions().reversed()) {
            if (instruction instanceof NonTerminator unused) {
                module.erase(unused);
            }
        }
    }

    private IrFunction function() {
        return module.function("f").orElseThrow();
    }
}
