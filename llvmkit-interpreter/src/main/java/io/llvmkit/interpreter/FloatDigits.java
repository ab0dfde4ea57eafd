package io.llvmkit.interpreter;

import io.llvmkit.support.number.ApFloat;
import io.llvmkit.support.number.FloatFormat;
import io.llvmkit.support.number.Rounding;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** Spells a finite magnitude for {@link Printf}, rounding its exact value to the nearest and then to even. */
final class FloatDigits {
    private static final int DEFAULT_PRECISION = 6;
    private static final int LEAST_FIXED_EXPONENT = -4;
    private static final int HEX_DIGITS = 13;

    private FloatDigits() {}

    /** The style is {@code f}, {@code e}, {@code g} or {@code a}. A precision that is not given is negative. */
    static String of(ApFloat value, char style, int precision, boolean keepPoint) {
        if (style == 'a') {
            return hexadecimal(value, precision, keepPoint);
        }
        BigDecimal exact = exact(value);
        int digits = precision < 0 ? DEFAULT_PRECISION : precision;
        if (style == 'f') {
            return fixed(exact, digits, keepPoint);
        }
        int significant = style == 'e' ? digits + 1 : Math.max(1, digits);
        BigDecimal rounded = exact.round(new MathContext(significant, RoundingMode.HALF_EVEN));
        int exponent = rounded.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
        boolean plain = style == 'g' && exponent >= LEAST_FIXED_EXPONENT && exponent < significant;
        BigDecimal shown = plain ? rounded : rounded.scaleByPowerOfTen(-exponent);
        int decimals = style == 'g' && !keepPoint
                ? Math.max(0, shown.stripTrailingZeros().scale())
                : significant - 1 - (plain ? exponent : 0);
        String suffix = (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
        return fixed(shown, decimals, keepPoint) + (plain ? "" : suffix);
    }

    private static String fixed(BigDecimal value, int decimals, boolean keepPoint) {
        return value.setScale(decimals, RoundingMode.HALF_EVEN).toPlainString()
                + (keepPoint && decimals == 0 ? "." : "");
    }

    private static BigDecimal exact(ApFloat value) {
        if (value.isZero() || value.format().width() <= Double.SIZE) {
            return new BigDecimal(value.toDouble());
        }
        int bits = value.format().precision();
        int power = value.exponent() - bits + 1;
        BigInteger whole = value.scale(-power, Rounding.NEAREST_EVEN)
                .toInteger(bits + 1, false, Rounding.NEAREST_EVEN)
                .orElseThrow()
                .toUnsignedBigInteger();
        return power >= 0
                ? new BigDecimal(whole.shiftLeft(power))
                : new BigDecimal(whole.multiply(BigInteger.valueOf(5).pow(-power)), -power);
    }

    private static String hexadecimal(ApFloat value, int precision, boolean keepPoint) {
        if (value.format() != FloatFormat.DOUBLE) {
            throw Stop.unsupported(
                    "the conversion '%a' of printf for " + value.format().keyword());
        }
        int exponent = value.isZero() ? 0 : Math.max(Double.MIN_EXPONENT, value.exponent());
        int kept = precision < 0 ? HEX_DIGITS : Math.min(HEX_DIGITS, precision);
        long scaled = (long) Math.rint(Math.scalb(value.toDouble(), 4 * kept - exponent));
        // A leading 1 keeps the zeros at the start of the fraction.
        String fraction = Long.toHexString((scaled & ((1L << (4 * kept)) - 1)) | 1L << (4 * kept))
                .substring(1);
        fraction = precision < 0 ? fraction.replaceAll("0+$", "") : fraction + "0".repeat(precision - kept);
        return (scaled >>> (4 * kept))
                + (fraction.isEmpty() && !keepPoint ? "" : ".")
                + fraction
                + (exponent < 0 ? "p" : "p+")
                + exponent;
    }
}
