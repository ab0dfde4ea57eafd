package io.llvmkit.ir.analysis.lattice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.support.number.ApInt;
import io.llvmkit.testing.Command;
import io.llvmkit.testing.LlvmTools;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each transfer function knows at least what LLVM's knows: all of its bits, or a range that is no larger. */
class PrecisionTest {
    private static final int EXHAUSTIVE = Integer.getInteger("llvmkit.exhaustive", 3);
    private static final List<Pair<KnownBits>> BITS = pairs(Sample.allBits(EXHAUSTIVE), Sample::randomBits);
    private static final List<Pair<ConstantRange>> RANGES = pairs(Sample.allRanges(EXHAUSTIVE), Sample::randomRange);

    @TempDir
    static Path folder;

    private record Pair<T>(Sample<T> a, Sample<T> b) {
        /** If every result is poison, then any answer is right. */
        boolean hasResult(Transfer transfer) {
            return a.members().stream()
                    .anyMatch(x -> b.members().stream()
                            .anyMatch(y -> !transfer.undefined().test(x, y)));
        }
    }

    @BeforeAll
    static void compileTheReference() throws IOException {
        String libraries =
                LlvmTools.run("llvm-config", "--libdir").orFail().stdout().strip();
        try (InputStream source = requireNonNull(PrecisionTest.class.getResourceAsStream("reference.cpp"))) {
            LlvmTools.pipe(
                            source.readAllBytes(),
                            "clang++",
                            "-xc++",
                            "-",
                            "-I" + LlvmTools.includeFolder(),
                            "-L" + libraries,
                            "-Wl,-rpath," + libraries,
                            "-lLLVM-" + LlvmTools.VERSION,
                            "-o",
                            folder.resolve("reference").toString())
                    .orFail();
        }
    }

    @ParameterizedTest
    @MethodSource("io.llvmkit.ir.analysis.lattice.Transfer#onBits")
    void knownBits(Transfer transfer) {
        Iterator<String> answers = ask(
                "bits " + transfer,
                BITS.stream()
                        .map(p -> query(
                                p.a.set().zeros(),
                                p.a.set().ones(),
                                p.b.set().zeros(),
                                p.b.set().ones()))
                        .toList());
        List<String> worse = new ArrayList<>();
        for (Pair<KnownBits> pair : BITS) {
            KnownBits ours = requireNonNull(transfer.bits()).apply(pair.a.set(), pair.b.set());
            KnownBits theirs = read(answers.next(), ours.width(), KnownBits::of);
            if (!ours.refinedBy(theirs).equals(ours) && pair.hasResult(transfer))
                worse.add(describe(pair, ours, theirs));
        }
        assertThat(worse.stream().limit(4).toList())
                .as("%d cases", worse.size())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("io.llvmkit.ir.analysis.lattice.Transfer#onRanges")
    void ranges(Transfer transfer) {
        Iterator<String> answers = ask(
                "range " + transfer,
                RANGES.stream()
                        .map(p -> query(
                                p.a.set().lower(),
                                p.a.set().upper(),
                                p.b.set().lower(),
                                p.b.set().upper()))
                        .toList());
        List<String> worse = new ArrayList<>();
        for (Pair<ConstantRange> pair : RANGES) {
            ConstantRange ours = requireNonNull(transfer.ranges()).apply(pair.a.set(), pair.b.set());
            ConstantRange theirs = read(answers.next(), ours.width(), ConstantRange::of);
            if (theirs.isSmallerThan(ours)) worse.add(describe(pair, ours, theirs));
        }
        assertThat(worse.stream().limit(4).toList())
                .as("%d cases", worse.size())
                .isEmpty();
    }

    private static <T> List<Pair<T>> pairs(List<Sample<T>> small, BiFunction<Integer, Random, Sample<T>> sampler) {
        List<Pair<T>> pairs = new ArrayList<>();
        for (Sample<T> a : small) small.forEach(b -> pairs.add(new Pair<>(a, b)));
        Random random = new Random(2);
        for (int width : Sample.LARGE_WIDTHS) {
            for (int i = 0; i < small.size() * 3; i++)
                pairs.add(new Pair<>(sampler.apply(width, random), sampler.apply(width, random)));
        }
        return pairs;
    }

    private static String query(ApInt first, ApInt second, ApInt third, ApInt fourth) {
        return first.width() + " " + first + " " + second + " " + third + " " + fourth;
    }

    private static Iterator<String> ask(String operation, List<String> operands) {
        String input = operation + " " + String.join("\n" + operation + " ", operands);
        var program = new ProcessBuilder(folder.resolve("reference").toString());
        return Command.run(program, input.getBytes(UTF_8), Command.DEFAULT_LIMIT)
                .orFail()
                .stdout()
                .lines()
                .iterator();
    }

    private static <T> T read(String answer, int width, BiFunction<ApInt, ApInt, T> factory) {
        String[] numbers = answer.split(" ", 2);
        return factory.apply(ApInt.of(width, new BigInteger(numbers[0])), ApInt.of(width, new BigInteger(numbers[1])));
    }

    private static <T> String describe(Pair<T> pair, T ours, T theirs) {
        return pair.a.set() + ", " + pair.b.set() + " gives " + ours + " but in LLVM " + theirs;
    }
}
