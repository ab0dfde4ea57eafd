package io.llvmkit.bench;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.interpreter.Interpreter;
import io.llvmkit.interpreter.Outcome;
import io.llvmkit.ir.verify.VerifiedModule;
import io.llvmkit.ir.verify.Verifier;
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

/** Starts an interpreter and runs a loop of nine instructions, with a call and with accesses to memory. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-XX:ActiveProcessorCount=1"})
public class InterpreterBenchmark {

    private static final String PROGRAM = """
            @table = global [256 x i64] zeroinitializer

            define i64 @mix(i64 %x, i64 %y) {
              %product = mul i64 %x, 31
              %mixed = xor i64 %product, %y
              ret i64 %mixed
            }

            define i64 @run(i64 %rounds) {
            entry:
              br label %loop
            loop:
              %i = phi i64 [ 0, %entry ], [ %next, %loop ]
              %index = and i64 %i, 255
              %cell = getelementptr i64, ptr @table, i64 %index
              %old = load i64, ptr %cell
              %new = call i64 @mix(i64 %old, i64 %i)
              store i64 %new, ptr %cell
              %next = add i64 %i, 1
              %again = icmp ult i64 %next, %rounds
              br i1 %again, label %loop, label %done
            done:
              ret i64 %new
            }
            """;

    /** How often the loop runs. With one round, this measures the start. */
    @Param({"1", "1000000"})
    public long rounds;

    private final VerifiedModule module = Verifier.verify(AsmParser.parse("loop", PROGRAM));

    /** Runs the program in a new interpreter. */
    @Benchmark
    public Outcome run() {
        return Interpreter.builder(module).build().call("run", rounds);
    }
}
