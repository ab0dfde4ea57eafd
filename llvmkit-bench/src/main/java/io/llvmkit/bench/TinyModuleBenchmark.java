package io.llvmkit.bench;

import io.llvmkit.asmparser.AsmParser;
import io.llvmkit.bitcode.BitcodeReader;
import io.llvmkit.bitcode.BitcodeWriter;
import io.llvmkit.ir.IrModule;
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

/** The fixed cost of a module. The unit is the microsecond, which is also milliseconds for a thousand modules. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xms2g", "-XX:ActiveProcessorCount=1"})
public class TinyModuleBenchmark {

    /** The {@code .ll} file to work on. */
    @Param("llvmkit-bench/workloads/tiny.ll")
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

    /** Makes an empty module. */
    @Benchmark
    public IrModule create() {
        return IrModule.create("empty");
    }

    /** Parses the text, from memory. */
    @Benchmark
    public IrModule parse() {
        return AsmParser.parse(file, text);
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
}
