package io.llvmkit.support.number;

import static io.llvmkit.support.number.FloatFormat.DOUBLE;
import static io.llvmkit.support.number.FloatFormat.FLOAT;
import static io.llvmkit.support.number.FloatFormat.FP128;
import static io.llvmkit.support.number.FloatFormat.HALF;
import static io.llvmkit.support.number.Rounding.NEAREST_AWAY;
import static io.llvmkit.support.number.Rounding.NEAREST_EVEN;
import static io.llvmkit.support.number.Rounding.TOWARD_NEGATIVE;
import static io.llvmkit.support.number.Rounding.TOWARD_POSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The software path, which serves every format, gives what Java's own floats and doubles give. */
@PropertyDefaults(tries = 1500)
class ApFloatTest {
    @Provide
    Arbitrary<ApFloat> doubles() {
        return Arbitraries.randomValue(random -> FloatSamples.next(DOUBLE, random));
    }

    @Provide
    Arbitrary<ApFloat> floats() {
        return Arbitraries.randomValue(random -> FloatSamples.next(FLOAT, random));
    }

    /** Boxed doubles tell the zeros apart, and all NaNs are equal. */
    private static void same(ApFloat actual, double expected) {
        assertThat((Object) actual.toDouble()).isEqualTo(expected);
    }

    @Property(seed = "1")
    void doubleArithmetic(@ForAll("doubles") ApFloat a, @ForAll("doubles") ApFloat b, @ForAll("doubles") ApFloat c) {
        double x = a.toDouble();
        double y = b.toDouble();
        same(SoftFloat.add(a, b, NEAREST_EVEN), x + y);
        same(SoftFloat.multiply(a, b, NEAREST_EVEN), x * y);
        same(SoftFloat.divide(a, b, NEAREST_EVEN), x / y);
        same(SoftFloat.remainder(a, b, false), x % y);
        same(SoftFloat.fma(a, b, c, NEAREST_EVEN), Math.fma(x, y, c.toDouble()));
        same(SoftFloat.sqrt(a, NEAREST_EVEN), Math.sqrt(x));
        same(a.ieeeRemainder(b), Math.IEEEremainder(x, y));
        same(a.minimum(b), Math.min(x, y));
        same(a.maximum(b), Math.max(x, y));
    }

    @Property(seed = "2")
    void floatArithmetic(@ForAll("floats") ApFloat a, @ForAll("floats") ApFloat b, @ForAll("floats") ApFloat c) {
        assertThat(a.add(b)).isEqualTo(SoftFloat.add(a, b, NEAREST_EVEN));
        assertThat(a.mul(b)).isEqualTo(SoftFloat.multiply(a, b, NEAREST_EVEN));
        assertThat(a.div(b)).isEqualTo(SoftFloat.divide(a, b, NEAREST_EVEN));
        assertThat(a.rem(b)).isEqualTo(SoftFloat.remainder(a, b, false));
        assertThat(a.fma(b, c, NEAREST_EVEN)).isEqualTo(SoftFloat.fma(a, b, c, NEAREST_EVEN));
        assertThat(a.sqrt(NEAREST_EVEN)).isEqualTo(SoftFloat.sqrt(a, NEAREST_EVEN));
        same(a.sub(b), a.toFloat() - b.toFloat());
    }

    @Property(seed = "3")
    void roundsScalesAndConverts(@ForAll("doubles") ApFloat a, @ForAll long integer) {
        double x = a.toDouble();
        same(a.roundToIntegral(NEAREST_EVEN), Math.rint(x));
        same(a.roundToIntegral(TOWARD_NEGATIVE), Math.floor(x));
        same(a.roundToIntegral(TOWARD_POSITIVE), Math.ceil(x));
        same(a.scale((int) (integer % 1000), NEAREST_EVEN), Math.scalb(x, (int) (integer % 1000)));
        same(a.convert(FP128).value().convert(FLOAT).value(), (float) x);
        assertThat(a.convert(FP128).losesInfo()).isFalse();
        assertThat(a.toIntegerSaturating(64, true).sextLong()).isEqualTo((long) x);
        assertThat(a.convert(FP128).value().toIntegerSaturating(32, true).sextLong())
                .isEqualTo((int) x);
        assertThat(a.isInteger()).isEqualTo(x % 1 == 0);
        same(ApFloat.ofInteger(FP128, ApInt.of(64, integer), true, NEAREST_EVEN), (double) integer);
    }

    @Property(seed = "4")
    void directedSquareRootsEncloseTheTrueOne(@ForAll("floats") ApFloat value) {
        ApFloat a = value.isFinite() ? value.abs() : ApFloat.of(2f);
        float down = a.sqrt(TOWARD_NEGATIVE).toFloat();
        float up = a.sqrt(TOWARD_POSITIVE).toFloat();
        BigDecimal square = new BigDecimal(a.toDouble());
        assertThat(square).isBetween(new BigDecimal(down).pow(2), new BigDecimal(up).pow(2));
        assertThat(up).isEqualTo(square.compareTo(new BigDecimal(down).pow(2)) == 0 ? down : Math.nextUp(down));
    }

    @Example
    void knowsTheEndsOfTheRange() {
        same(ApFloat.largest(HALF, true), -65504);
        same(ApFloat.smallest(DOUBLE, false), Double.MIN_VALUE);
        same(ApFloat.smallestNormal(FLOAT, false), Float.MIN_NORMAL);
        assertThat(ApFloat.smallest(DOUBLE, false).exponent()).isEqualTo(-1074);
        same(ApFloat.of(HALF, 2048).add(ApFloat.of(HALF, 1), NEAREST_AWAY), 2050);
        assertThat(ApFloat.of(-4.0).exactInverse()).contains(ApFloat.of(-0.25));
        assertThat(ApFloat.of(3.0).exactInverse()).isEmpty();
        assertThat(ApFloat.of(0x1p1023).exactInverse()).isEmpty();
    }

    @Example
    void refusesMixedFormats() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ApFloat.of(1f).add(ApFloat.of(1.0)))
                .withMessageContaining("float and double");
        assertThatIllegalArgumentException().isThrownBy(() -> ApFloat.ofBits(HALF, ApInt.zero(32)));
    }
}
