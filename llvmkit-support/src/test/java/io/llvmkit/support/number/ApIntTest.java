package io.llvmkit.support.number;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Each operation equals the same one on unbounded integers, or on a string of bits. */
class ApIntTest {
    /** Two unsigned numbers below {@code 2^width}. */
    record Operands(int width, BigInteger x, BigInteger y) {
        ApInt a() {
            return ApInt.of(width, x);
        }

        ApInt b() {
            return ApInt.of(width, y);
        }

        BigInteger signed(BigInteger value) {
            return value.testBit(width - 1) ? value.subtract(ONE.shiftLeft(width)) : value;
        }

        void wraps(ApInt actual, BigInteger exact) {
            assertThat(actual.toUnsignedBigInteger()).isEqualTo(exact.mod(ONE.shiftLeft(width)));
            assertThat(actual).isEqualTo(ApInt.of(width, exact)).hasSameHashCodeAs(ApInt.of(width, exact));
        }

        void clamps(ApInt saturated, boolean overflows, BigInteger exact, boolean signed) {
            BigInteger least = signed ? ONE.shiftLeft(width - 1).negate() : BigInteger.ZERO;
            BigInteger clamped =
                    exact.max(least).min(least.add(ONE.shiftLeft(width)).subtract(ONE));
            wraps(saturated, clamped);
            assertThat(overflows).isEqualTo(!clamped.equals(exact));
        }
    }

    @Provide
    Arbitrary<Operands> operands() {
        return Arbitraries.of(1, 2, 8, 31, 32, 33, 63, 64, 65, 128, 129, 200)
                .flatMap(width -> Arbitraries.randomValue(
                        random -> new Operands(width, number(width, random), number(width, random))));
    }

    private static BigInteger number(int width, Random random) {
        BigInteger value = random.nextBoolean()
                ? new BigInteger(random.nextInt(width + 1), random)
                : ONE.shiftLeft(random.nextBoolean() ? width - 1 : random.nextInt(width + 1));
        return (random.nextBoolean() ? value : value.not())
                .add(BigInteger.valueOf(random.nextInt(2)))
                .mod(ONE.shiftLeft(width));
    }

    @Property(seed = "1")
    void arithmeticWraps(@ForAll("operands") Operands o) {
        o.wraps(o.a().add(o.b()), o.x.add(o.y));
        o.wraps(o.a().add(-3), o.x.subtract(BigInteger.valueOf(3)));
        o.wraps(o.a().sub(o.b()), o.x.subtract(o.y));
        o.wraps(o.a().mul(o.b()), o.x.multiply(o.y));
        o.wraps(o.a().and(o.b()), o.x.and(o.y));
        o.wraps(o.a().or(o.b()), o.x.or(o.y));
        o.wraps(o.a().xor(o.b()), o.x.xor(o.y));
        o.wraps(o.a().not(), o.x.not());
        o.wraps(o.a().negate(), o.x.negate());
        o.wraps(o.a().abs(), o.signed(o.x).abs());
        if (o.y.signum() == 0) {
            assertThatThrownBy(() -> o.a().udiv(o.b())).isInstanceOf(ArithmeticException.class);
            return;
        }
        o.wraps(o.a().udiv(o.b()), o.x.divide(o.y));
        o.wraps(o.a().urem(o.b()), o.x.remainder(o.y));
        o.wraps(o.a().sdiv(o.b()), o.signed(o.x).divide(o.signed(o.y)));
        o.wraps(o.a().srem(o.b()), o.signed(o.x).remainder(o.signed(o.y)));
        assertThat(Overflow.sdiv(o.a(), o.b()))
                .isEqualTo(o.signed(o.x).divide(o.signed(o.y)).bitLength() >= o.width);
    }

    @Property(seed = "2")
    void saturationClampsJustWhenItOverflows(@ForAll("operands") Operands o, @ForAll @IntRange(max = 70) int n) {
        ApInt a = o.a();
        ApInt b = o.b();
        o.clamps(a.uaddSat(b), Overflow.uadd(a, b), o.x.add(o.y), false);
        o.clamps(a.usubSat(b), Overflow.usub(a, b), o.x.subtract(o.y), false);
        o.clamps(a.umulSat(b), Overflow.umul(a, b), o.x.multiply(o.y), false);
        o.clamps(a.ushlSat(n), Overflow.ushl(a, n), o.x.shiftLeft(n), false);
        o.clamps(a.saddSat(b), Overflow.sadd(a, b), o.signed(o.x).add(o.signed(o.y)), true);
        o.clamps(a.ssubSat(b), Overflow.ssub(a, b), o.signed(o.x).subtract(o.signed(o.y)), true);
        o.clamps(a.smulSat(b), Overflow.smul(a, b), o.signed(o.x).multiply(o.signed(o.y)), true);
        o.clamps(a.sshlSat(n), Overflow.sshl(a, n), o.signed(o.x).shiftLeft(n), true);
    }

    @Property(seed = "3")
    void shiftsAndResizes(@ForAll("operands") Operands o, @ForAll @IntRange(max = 210) int n) {
        o.wraps(o.a().shl(n), o.x.shiftLeft(n));
        o.wraps(o.a().lshr(n), o.x.shiftRight(n));
        o.wraps(o.a().ashr(n), o.signed(o.x).shiftRight(n));
        BigInteger both = o.x.shiftLeft(o.width).or(o.y);
        int turn = o.y.mod(BigInteger.valueOf(o.width)).intValue();
        o.wraps(o.a().fshl(o.b(), o.b()), both.shiftLeft(turn).shiftRight(o.width));
        o.wraps(o.a().fshr(o.b(), o.b()), both.shiftRight(turn));
        assertThat(o.a().concat(o.b()).toUnsignedBigInteger()).isEqualTo(both);
        o.wraps(o.a().concat(o.b()).extractBits(o.width, turn), both.shiftRight(turn));
        assertThat(o.a().zextOrTrunc(n + 1)).isEqualTo(ApInt.of(n + 1, o.x));
        assertThat(o.a().sextOrTrunc(n + 1)).isEqualTo(ApInt.of(n + 1, o.signed(o.x)));
        assertThat(o.a().limitedTo(n)).isEqualTo(o.x.min(BigInteger.valueOf(n)).intValue());
    }

    @Property(seed = "4")
    void comparesAndSplitsIntoWords(@ForAll("operands") Operands o) {
        assertThat(Integer.signum(o.a().compareUnsigned(o.b()))).isEqualTo(o.x.compareTo(o.y));
        assertThat(Integer.signum(o.a().compareSigned(o.b())))
                .isEqualTo(o.signed(o.x).compareTo(o.signed(o.y)));
        assertThat(o.a().intersects(o.b())).isEqualTo(o.x.and(o.y).signum() != 0);
        assertThat(o.a().isSubsetOf(o.b())).isEqualTo(o.x.andNot(o.y).signum() == 0);
        assertThat(o.a()).hasToString(o.signed(o.x).toString());
        long[] words = IntStream.range(0, (o.width + 63) / 64)
                .mapToLong(i -> o.x.shiftRight(64 * i).longValue())
                .toArray();
        assertThat(IntStream.range(0, o.a().wordCount()).mapToLong(o.a()::word).toArray())
                .isEqualTo(words);
        assertThat(ApInt.ofWords(o.width, words)).isEqualTo(o.a());
    }

    @Property(seed = "5")
    void bitQueriesMatchTheBinaryDigits(@ForAll("operands") Operands o) {
        ApInt a = o.a();
        String bits = o.x.setBit(o.width).toString(2).substring(1);
        assertThat(a.countLeadingZeros()).isEqualTo((bits + "1").indexOf('1'));
        assertThat(a.countLeadingOnes()).isEqualTo((bits + "0").indexOf('0'));
        assertThat(a.countTrailingZeros()).isEqualTo(o.width - 1 - bits.lastIndexOf('1'));
        assertThat(a.countTrailingOnes()).isEqualTo(o.width - 1 - bits.lastIndexOf('0'));
        assertThat(a.popCount()).isEqualTo(o.x.bitCount());
        assertThat(a.isOne()).isEqualTo(bits.matches("0*1"));
        assertThat(a.isAllOnes()).isEqualTo(bits.matches("1+"));
        assertThat(a.isSignedMin()).isEqualTo(bits.matches("10*"));
        assertThat(a.isSignedMax()).isEqualTo(bits.matches("01*"));
        assertThat(a.isMask()).isEqualTo(bits.matches("0*1+"));
        assertThat(a.isShiftedMask()).isEqualTo(bits.matches("0*1+0*"));
        assertThat(a.isNegatedPowerOfTwo()).isEqualTo(bits.matches("1+0*"));
        o.wraps(
                a.reverseBits(),
                new BigInteger(new StringBuilder(bits).reverse().toString(), 2));
        if (o.width % 8 == 0) {
            StringBuilder swapped = new StringBuilder();
            for (int i = o.width; i > 0; i -= 8) swapped.append(bits, i - 8, i);
            o.wraps(a.byteSwap(), new BigInteger(swapped.toString(), 2));
        }
    }

    @Example
    void handlesTheWidestType() {
        ApInt ones = ApInt.allOnes(ApInt.MAX_WIDTH);
        assertThat(ones.popCount()).isEqualTo(1 << 23);
        assertThat(ones.lshr(1).add(1)).isEqualTo(ApInt.signedMin(ApInt.MAX_WIDTH));
    }

    @Example
    void refusesMisuse() {
        assertThatIllegalArgumentException().isThrownBy(() -> ApInt.zero(0)).withMessageContaining("not 0");
        assertThatIllegalArgumentException().isThrownBy(() -> ApInt.zero(ApInt.MAX_WIDTH + 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ApInt.one(8).add(ApInt.one(9)))
                .withMessageContaining("i8 and i9");
        assertThatIllegalArgumentException().isThrownBy(() -> ApInt.one(8).zext(4));
        assertThatIllegalArgumentException().isThrownBy(() -> ApInt.one(8).shl(-1));
    }
}
