package io.llvmkit.bench;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.asmparser.Lexer;
import io.llvmkit.asmparser.TokenKind;
import io.llvmkit.bitcode.BitcodeReader;
import io.llvmkit.bitcode.BitcodeWriter;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.analysis.DominatorTree;
import io.llvmkit.ir.analysis.value.ValueTracking;
import io.llvmkit.ir.verify.VerifiedModule;
import io.llvmkit.ir.verify.Verifier;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The phases that take a whole module, on one core. Each is named as {@code reference.cpp} names LLVM's. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-XX:ActiveProcessorCount=1"})
public class ModuleBenchmark {
    /** The {@code .ll} file to work on. */
    @Param("")
    public String file = "";

    private final ByteArrayOutputStream sink = new ByteArrayOutputStream();
    private byte[] text = {};
    private byte[] bitcode = {};
    private IrModule module = IrModule.create("");

    /** Reads the file. */
    @Setup
    public void read() throws IOException {
        text = Files.readAllBytes(Path.of(file));
        module = parse();
        writeBitcode();
        bitcode = sink.toByteArray();
    }

    /** Counts the tokens of the text, from memory. */
    @Benchmark
    public int lex() {
        var lexer = Lexer.of(file, text);
        int tokens = 0;
        while (lexer.advance() != TokenKind.END) {
            tokens++;
        }
        return tokens;
    }

    /** Parses the file, reading it too. */
    @Benchmark
    public IrModule parse() throws IOException {
        return AsmParser.parse(Path.of(file));
    }

    /** Verifies the module. */
    @Benchmark
    public VerifiedModule verify() {
        return Verifier.verify(module);
    }

    /** Prints the module to memory. */
    @Benchmark
    public int print() throws IOException {
        sink.reset();
        module.print(sink);
        return sink.size();
    }

    /** Writes the module as bitcode, to memory. */
    @Benchmark
    public int writeBitcode() throws IOException {
        sink.reset();
        BitcodeWriter.write(module, sink);
        return sink.size();
    }

    /** Reads the module from bitcode in memory. */
    @Benchmark
    public IrModule readBitcode() {
        return BitcodeReader.read(bitcode);
    }

    /** Computes the dominator tree of every function. */
    @Benchmark
    public void dominators(Blackhole results) {
        for (IrFunction function : module.functions()) {
            if (!function.isDeclaration()) {
                results.consume(DominatorTree.of(function));
            }
        }
    }

    /** Computes the known bits of every scalar integer instruction, with a fresh analysis for each function. */
    @Benchmark
    public void knownBits(Blackhole results) {
        for (IrFunction function : module.functions()) {
            if (!function.isDeclaration()) {
                ValueTracking.of(function).forEachKnownBits((instruction, known) -> results.consume(known));
            }
        }
    }
}
