package io.llvmkit.ir.analysis.lattice;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.llvmkit.ir.analysis.lattice.ConstantRange.Preference;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.Overflow;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Queries, set operations and regions give just what listing the values gives. */
class QueriesTest {
    private static final int WIDTH = 3;
    private static final List<ApInt> VALUES = Sample.values(WIDTH);
    private static final List<Sample<ConstantRange>> RANGES = Sample.allRanges(WIDTH);

    @Test
    void queriesOfKnownBits() {
        for (Sample<KnownBits> sample : Sample.allBits(4)) {
            KnownBits bits = sample.set();
            List<ApInt> members = sample.members();
            assertThat(Sample.values(4).stream().filter(bits::contains).toList())
                    .isEqualTo(members);
            assertThat(List.of(bits.unsignedMin(), bits.unsignedMax(), bits.signedMin(), bits.signedMax()))
                    .isEqualTo(extremes(members));
            assertThat(bits.isConstant()).isEqualTo(members.size() == 1);
            assertThat(bits.isNonZero()).isEqualTo(members.stream().noneMatch(ApInt::isZero));
            assertThat(bits.isNegative()).isEqualTo(members.stream().allMatch(ApInt::isNegative));
            assertThat(bits.isNonNegative()).isEqualTo(members.stream().noneMatch(ApInt::isNegative));
            assertThat(bits.isPositive()).isEqualTo(members.stream().allMatch(ApInt::isPositive));
            assertThat(bits.isNonPositive()).isEqualTo(members.stream().noneMatch(ApInt::isPositive));
            spans(members, ApInt::countTrailingZeros, bits.minTrailingZeros(), bits.maxTrailingZeros());
            spans(members, ApInt::countTrailingOnes, bits.minTrailingOnes(), bits.maxTrailingOnes());
            spans(members, ApInt::countLeadingZeros, bits.minLeadingZeros(), bits.maxLeadingZeros());
            spans(members, ApInt::countLeadingOnes, bits.minLeadingOnes(), bits.maxLeadingOnes());
            spans(members, ApInt::popCount, bits.minPopCount(), bits.maxPopCount());
            assertThat(bits.maxSignificantBits())
                    .isEqualTo(Collections.max(members, comparingInt(ApInt::significantBits))
                            .significantBits());
            assertThat(members)
                    .allMatch(ConstantRange.of(bits, true)::contains)
                    .allMatch(ConstantRange.of(bits, false)::contains);
            assertThat(members)
                    .allMatch(x -> bits.sextInPlace(2).contains(x.trunc(2).sext(4)));
        }
        pairs(Sample.allBits(WIDTH), (a, b) -> {
            assertThat(a.set().isDisjointFrom(b.set())).isEqualTo(always(a, b, (x, y) -> !x.intersects(y)));
            assertThat(a.set().refinedBy(b.set()).hasConflict())
                    .isEqualTo(Collections.disjoint(a.members(), b.members()));
            for (IntPredicate p : IntPredicate.values()) {
                assertThat(a.set().alwaysHolds(p, b.set())).isEqualTo(always(a, b, (x, y) -> holds(p, x, y)));
            }
        });
    }

    @Test
    void movesKnownBitsAbout() {
        KnownBits low = KnownBits.of(ApInt.of(8, 0x30), ApInt.of(8, 0x03));
        KnownBits both = KnownBits.unknown(8).concat(low);
        assertThat(both.byteSwap()).hasToString("??00??11????????");
        assertThat(both.insertBits(KnownBits.conflict(2), 14).extractBits(12, 4))
                .hasToString("!!????????00");
        assertThat(low.anyextOrTrunc(70).trunc(8)).isEqualTo(low).hasSameHashCodeAs(low);
    }

    @Test
    void queriesOfRanges() {
        for (Sample<ConstantRange> sample : RANGES) {
            ConstantRange range = sample.set();
            List<ApInt> members = sample.members();
            isExactly(range, members::contains);
            isExactly(range.inverse(), x -> !members.contains(x));
            assertThat(range.isAllNegative()).isEqualTo(members.stream().allMatch(ApInt::isNegative));
            assertThat(range.isAllNonNegative()).isEqualTo(members.stream().noneMatch(ApInt::isNegative));
            assertThat(range.isAllPositive()).isEqualTo(members.stream().allMatch(ApInt::isPositive));
            assertThat(range.singleElement().isPresent()).isEqualTo(members.size() == 1);
            assertThat(range.singleMissingElement().isPresent()).isEqualTo(members.size() == 7);
            assertThat(range.isLargerThan(3)).isEqualTo(members.size() > 3);
            assertThat(range.activeBits())
                    .isEqualTo(
                            members.stream().mapToInt(ApInt::activeBits).max().orElse(0));
            assertThat(range.significantBits())
                    .isEqualTo(members.stream()
                            .mapToInt(ApInt::significantBits)
                            .max()
                            .orElse(0));
            RangeRegions.Comparison test = RangeRegions.comparisonFor(range);
            isExactly(range, x -> holds(test.predicate(), x.add(test.offset()), test.bound()));
            if (members.isEmpty()) continue;
            assertThat(List.of(range.unsignedMin(), range.unsignedMax(), range.signedMin(), range.signedMax()))
                    .isEqualTo(extremes(members));
            assertThat(range.toKnownBits())
                    .isEqualTo(members.stream()
                            .map(KnownBits::constant)
                            .reduce(KnownBits.conflict(WIDTH), KnownBits::commonWith));
        }
    }

    @Test
    void setOperationsGiveTheSmallestCover() {
        pairs(RANGES, (a, b) -> {
            List<ApInt> both = VALUES.stream()
                    .filter(x -> a.members().contains(x) && b.members().contains(x))
                    .toList();
            List<ApInt> either = VALUES.stream()
                    .filter(x -> a.members().contains(x) || b.members().contains(x))
                    .toList();
            assertThat(size(a.set().intersect(b.set()))).isEqualTo(smallestCover(both));
            assertThat(size(a.set().union(b.set()))).isEqualTo(smallestCover(either));
            assertThat(a.set().exactIntersect(b.set()).isPresent()).isEqualTo(smallestCover(both) == both.size());
            assertThat(a.set().exactUnion(b.set()).isPresent()).isEqualTo(smallestCover(either) == either.size());
            for (Preference preference : Preference.values()) {
                assertThat(both).allMatch(a.set().intersect(b.set(), preference)::contains);
                assertThat(either).allMatch(a.set().union(b.set(), preference)::contains);
            }
            assertThat(a.set().contains(b.set())).isEqualTo(a.members().containsAll(b.members()));
            assertThat(a.set().isSmallerThan(b.set()))
                    .isEqualTo(a.members().size() < b.members().size());
        });
    }

    @Test
    void regionsOfComparisons() {
        for (IntPredicate p : IntPredicate.values()) {
            for (Sample<ConstantRange> b : RANGES) {
                isExactly(
                        RangeRegions.allowed(p, b.set()),
                        x -> b.members().stream().anyMatch(y -> holds(p, x, y)));
                isExactly(
                        RangeRegions.satisfying(p, b.set()),
                        x -> b.members().stream().allMatch(y -> holds(p, x, y)));
            }
            pairs(RANGES, (a, b) -> {
                assertThat(a.set().alwaysHolds(p, b.set())).isEqualTo(always(a, b, (x, y) -> holds(p, x, y)));
                if (p.isEquality()) return;
                RangeRegions.withFlippedSignedness(p, a.set(), b.set()).ifPresent(q -> {
                    assertThat(q.isSigned()).isNotEqualTo(p.isSigned());
                    assertThat(always(a, b, (x, y) -> holds(p, x, y) == holds(q, x, y)))
                            .isTrue();
                });
            });
        }
        for (ApInt mask : VALUES) {
            for (ApInt value : VALUES) {
                assertThat(VALUES)
                        .allMatch(x -> x.and(mask).equals(value)
                                || RangeRegions.maskNotEqual(mask, value).contains(x));
            }
        }
    }

    @Test
    void regionsWithoutWrapping() {
        hasRegion(Opcode.ADD, Overflow::uadd, Overflow::sadd);
        hasRegion(Opcode.SUB, Overflow::usub, Overflow::ssub);
        hasRegion(Opcode.MUL, Overflow::umul, Overflow::smul);
        hasRegion(
                Opcode.SHL,
                (x, y) -> y.zextLong() < WIDTH && Overflow.ushl(x, y.limitedTo(WIDTH)),
                (x, y) -> y.zextLong() < WIDTH && Overflow.sshl(x, y.limitedTo(WIDTH)));
    }

    @Test
    void overflowVerdicts() {
        for (boolean signed : new boolean[] {false, true}) {
            hasVerdicts(signed, (x, y) -> x + y, (a, b) -> RangeOverflow.ofAdd(a, b, signed));
            hasVerdicts(signed, (x, y) -> x - y, (a, b) -> RangeOverflow.ofSub(a, b, signed));
            hasVerdicts(signed, (x, y) -> x * y, (a, b) -> RangeOverflow.ofMul(a, b, signed));
        }
    }

    @Test
    void refusesMisuse() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KnownBits.unknown(8).add(KnownBits.unknown(9)))
                .withMessageContaining("i8, not i9");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConstantRange.full(8).union(ConstantRange.empty(9)));
        assertThatIllegalArgumentException().isThrownBy(() -> ConstantRange.of(ApInt.one(8), ApInt.one(8)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KnownBits.unknown(8).zext(4));
    }

    private static void hasRegion(Opcode opcode, BiPredicate<ApInt, ApInt> unsigned, BiPredicate<ApInt, ApInt> signed) {
        for (Sample<ConstantRange> b : RANGES) {
            isExactly(
                    RangeRegions.noWrap(opcode, b.set(), false),
                    x -> b.members().stream().noneMatch(y -> unsigned.test(x, y)));
            isExactly(
                    RangeRegions.noWrap(opcode, b.set(), true),
                    x -> b.members().stream().noneMatch(y -> signed.test(x, y)));
        }
    }

    private static void hasVerdicts(
            boolean signed, LongBinaryOperator exact, BiFunction<ConstantRange, ConstantRange, RangeOverflow> verdict) {
        long least = signed ? -4 : 0;
        pairs(RANGES, (a, b) -> {
            Set<RangeOverflow> seen = new HashSet<>();
            for (ApInt x : a.members()) {
                for (ApInt y : b.members()) {
                    long result = exact.applyAsLong(
                            x.toBigInteger(signed).longValue(),
                            y.toBigInteger(signed).longValue());
                    seen.add(
                            result < least
                                    ? RangeOverflow.ALWAYS_LOW
                                    : result > least + 7 ? RangeOverflow.ALWAYS_HIGH : RangeOverflow.NEVER);
                }
            }
            assertThat(verdict.apply(a.set(), b.set()))
                    .isEqualTo(seen.size() == 1 ? seen.iterator().next() : RangeOverflow.MAYBE);
        });
    }

    private static boolean holds(IntPredicate predicate, ApInt x, ApInt y) {
        return predicate.holdsFor(predicate.isSigned() ? x.compareSigned(y) : x.compareUnsigned(y));
    }

    private static <T> void pairs(List<Sample<T>> samples, BiConsumer<Sample<T>, Sample<T>> check) {
        for (Sample<T> a : samples) samples.forEach(b -> check.accept(a, b));
    }

    private static <T> boolean always(Sample<T> a, Sample<T> b, BiPredicate<ApInt, ApInt> condition) {
        return a.members().stream().allMatch(x -> b.members().stream().allMatch(y -> condition.test(x, y)));
    }

    private static void isExactly(ConstantRange range, Predicate<ApInt> member) {
        assertThat(VALUES.stream().filter(range::contains).toList())
                .isEqualTo(VALUES.stream().filter(member).toList());
    }

    private static void spans(List<ApInt> members, ToIntFunction<ApInt> count, int fewest, int most) {
        var counts = members.stream().mapToInt(count).summaryStatistics();
        assertThat(List.of(fewest, most)).containsExactly(counts.getMin(), counts.getMax());
    }

    private static List<ApInt> extremes(List<ApInt> members) {
        return List.of(
                Collections.min(members, ApInt::compareUnsigned), Collections.max(members, ApInt::compareUnsigned),
                Collections.min(members, ApInt::compareSigned), Collections.max(members, ApInt::compareSigned));
    }

    private static long size(ConstantRange range) {
        return VALUES.stream().filter(range::contains).count();
    }

    private static long smallestCover(List<ApInt> values) {
        return RANGES.stream()
                .map(Sample::members)
                .filter(members -> members.containsAll(values))
                .mapToInt(List::size)
                .min()
                .orElseThrow();
    }
}
