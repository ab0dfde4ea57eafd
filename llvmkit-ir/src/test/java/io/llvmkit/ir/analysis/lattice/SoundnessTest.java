package io.llvmkit.ir.analysis.lattice;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.llvmkit.support.number.ApInt;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No transfer function leaves out a result: for all operands at small widths, and random ones at large widths. */
class SoundnessTest {
    /** Each further bit takes about 30 times as long. */
    private static final int WIDEST = Integer.getInteger("llvmkit.exhaustive", 3);

    private static final List<List<Sample<KnownBits>>> BITS =
            IntStream.rangeClosed(1, WIDEST + 1).mapToObj(Sample::allBits).toList();
    private static final List<List<Sample<ConstantRange>>> RANGES =
            IntStream.rangeClosed(1, WIDEST).mapToObj(Sample::allRanges).toList();

    @ParameterizedTest
    @MethodSource("io.llvmkit.ir.analysis.lattice.Transfer#onBits")
    void knownBits(Transfer transfer) {
        new Check<>(transfer, requireNonNull(transfer.bits()), KnownBits::contains).run(BITS, Sample::randomBits);
    }

    @ParameterizedTest
    @MethodSource("io.llvmkit.ir.analysis.lattice.Transfer#onRanges")
    void ranges(Transfer transfer) {
        new Check<>(transfer, requireNonNull(transfer.ranges()), ConstantRange::contains)
                .run(RANGES, Sample::randomRange);
    }

    /** Dead code can give conflicting bits, and an analysis must get through it. */
    @ParameterizedTest
    @MethodSource("io.llvmkit.ir.analysis.lattice.Transfer#onBits")
    void conflictsGiveSomeAnswer(Transfer transfer) {
        List<KnownBits> all = Sample.values(6).stream()
                .map(masks -> KnownBits.of(masks.trunc(3), masks.extractBits(3, 3)))
                .toList();
        int width = transfer.values().apply(ApInt.one(3), ApInt.one(3)).width();
        for (KnownBits a : all) {
            assertThat(all)
                    .allMatch(b -> requireNonNull(transfer.bits()).apply(a, b).width() == width);
        }
    }

    @Test
    void shiftsOfTheWidestTypeKeepTheBitsShiftedIn() {
        int width = ApInt.MAX_WIDTH;
        KnownBits odd = KnownBits.of(ApInt.zero(width), ApInt.one(width));
        assertThat(KnownBits.constant(ApInt.of(width, 4))
                        .shl(odd, false, false, false)
                        .minTrailingZeros())
                .isEqualTo(3);
        assertThat(KnownBits.constant(ApInt.signedMin(width))
                        .ashr(odd, false, false)
                        .minLeadingOnes())
                .isEqualTo(2);
    }

    private record Check<T>(Transfer transfer, BinaryOperator<T> function, BiPredicate<T, ApInt> contains) {
        void run(List<List<Sample<T>>> byWidth, BiFunction<Integer, Random, Sample<T>> sampler) {
            for (List<Sample<T>> samples : byWidth) {
                for (Sample<T> a : samples) samples.forEach(b -> pair(a, b));
            }
            Random random = new Random(1);
            for (int width : Sample.LARGE_WIDTHS) {
                for (int i = 0; i < 100; i++) pair(sampler.apply(width, random), sampler.apply(width, random));
            }
        }

        void pair(Sample<T> a, Sample<T> b) {
            T result = function.apply(a.set(), b.set());
            for (ApInt x : a.members()) {
                for (ApInt y : b.members()) {
                    if (!transfer.undefined().test(x, y)
                            && !contains.test(result, transfer.values().apply(x, y))) {
                        fail(
                                "i%d %s of %s and %s is %s, which misses the case %s, %s",
                                x.width(), transfer, a.set(), b.set(), result, x, y);
                    }
                }
            }
        }
    }
}
