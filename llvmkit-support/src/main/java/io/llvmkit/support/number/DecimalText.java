package io.llvmkit.support.number;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** Reads and prints decimal literals. The common ones take one exact multiplication or division. */
final class DecimalText {
    /** The powers of ten that a double holds exactly. */
    private static final double[] POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    private static final long EXACT_INTEGERS = 1L << 53;
    private static final int DIGITS = 6;

    /** Far more than the rounding errors of a few operations on numbers below a million. */
    private static final double SLACK = 1e-7;

    private DecimalText() {}

    /** Reads {@code [-+]?[0-9]+[.][0-9]*([eE][-+]?[0-9]+)?} as the nearest double. */
    static double read(byte[] text, int start, int end) {
        int first = skipSign(text, start, end);
        int point = skipDigits(text, first, end);
        if (point == first || point == end || text[point] != '.') throw FloatText.malformed(text, start, end);
        int last = skipDigits(text, point + 1, end);
        long power = point + 1L - last;
        if (last < end) {
            int exponent = skipSign(text, last + 1, end);
            if ((text[last] | 0x20) != 'e' || exponent == end || skipDigits(text, exponent, end) != end) {
                throw FloatText.malformed(text, start, end);
            }
            power += (text[last + 1] == '-' ? -1 : 1) * append(0, text, exponent, end);
        }
        long digits = append(append(0, text, first, point), text, point + 1, last);
        if (digits >= EXACT_INTEGERS || Math.abs(power) >= POWERS.length) {
            return Double.parseDouble(new String(text, start, end - start, ISO_8859_1));
        }
        double magnitude = scale((double) digits, (int) power);
        return text[start] == '-' ? -magnitude : magnitude;
    }

    /** Writes a finite value with six significant digits and returns the end, or -1 if that would not read back. */
    static int print(double value, byte[] out, int offset) {
        double magnitude = Math.abs(value);
        if (magnitude == 0) return write(value, 0, 0, out, offset);
        int exponent = (int) Math.floor(Math.log10(magnitude));
        int power = exponent - (DIGITS - 1);
        boolean isScaledExactly = Math.abs(power) < POWERS.length;
        double scaled = isScaledExactly ? scale(magnitude, -power) : scaleRoughly(magnitude, -power);
        double digits = Math.rint(scaled);
        // Next to a power of ten the logarithm may be off by one, which leaves another number of digits.
        if (digits >= 1e5 && digits < 1e6 && magnitude >= Double.MIN_NORMAL) {
            if (isScaledExactly ? scale(digits, power) != magnitude : Math.abs(scaled - digits) > SLACK) return -1;
            if (isSurelyExact(magnitude)) return write(value, (int) digits, exponent, out, offset);
            int left = power < 0 && isScaledExactly && digits > 1e5 ? digitsLeftByCut(magnitude, exponent) : 0;
            if (left >= DIGITS) {
                boolean isLess = Math.fma(magnitude, POWERS[-power], -digits) < 0;
                return isLess && left == DIGITS ? -1 : write(value, (int) digits, exponent, out, offset);
            }
        }
        return printExactly(value, out, offset);
    }

    private static int printExactly(double value, byte[] out, int offset) {
        double magnitude = Math.abs(value);
        BigDecimal rounded = roundAsLlvm(magnitude);
        if (Double.parseDouble(rounded.toString()) != magnitude) return -1;
        int exponent = rounded.precision() - rounded.scale() - 1;
        return write(value, rounded.scaleByPowerOfTen(DIGITS - 1 - exponent).intValue(), exponent, out, offset);
    }

    /** Such a value has at most 15 decimal digits, so if six of them read back as it, they are all that it has. */
    private static boolean isSurelyExact(double magnitude) {
        return magnitude < 1e7 && magnitude * 256 == Math.rint(magnitude * 256);
    }

    /**
     * Rounds to six digits in LLVM's two steps: cut the exact digits down to about 20 bits, then round half up. The cut
     * may leave just six, which is why 0.7, a little less in binary, becomes 0.699999 and is printed in hexadecimal.
     */
    private static BigDecimal roundAsLlvm(double magnitude) {
        BigDecimal exact = new BigDecimal(magnitude);
        BigInteger digits = exact.unscaledValue();
        return exact.setScale(exact.scale() - cut(digits.bitLength()), RoundingMode.DOWN)
                .round(new MathContext(DIGITS));
    }

    /** Returns how many digits LLVM cuts off an integer of this many bits. */
    private static int cut(int bits) {
        return Math.max(0, (bits - 20) * 59 / 196); // 59/196 is just under log10(2)
    }

    /** Returns how many digits that cut leaves of a number that is no integer, or 0 if logarithms cannot tell. */
    private static int digitsLeftByCut(double magnitude, int exponent) {
        long significand = Double.doubleToRawLongBits(magnitude) | EXACT_INTEGERS >> 1;
        int places = 52 - Long.numberOfTrailingZeros(significand) - Math.getExponent(magnitude);
        double log2 = (Math.log10(magnitude) + places) / Math.log10(2);
        return Math.abs(log2 - Math.rint(log2)) < SLACK ? 0 : exponent + 1 + places - cut((int) log2 + 1);
    }

    /** Writes {@code d.ddddd0e+xx}: LLVM pads its six digits to six places after the point. */
    private static int write(double sign, int digits, int exponent, byte[] out, int offset) {
        int at = offset;
        if (Double.doubleToRawLongBits(sign) < 0) out[at++] = '-';
        at = writeDigits(digits / 100_000, 1, out, at);
        out[at++] = '.';
        at = writeDigits(digits * 10, DIGITS, out, at);
        out[at++] = 'e';
        out[at++] = (byte) (exponent < 0 ? '-' : '+');
        return writeDigits(Math.abs(exponent), Math.abs(exponent) < 100 ? 2 : 3, out, at);
    }

    private static int writeDigits(int number, int count, byte[] out, int offset) {
        int rest = number;
        for (int i = count - 1; i >= 0; i--, rest /= 10) out[offset + i] = (byte) ('0' + rest % 10);
        return offset + count;
    }

    /** Takes two steps, since the whole power may be too great for a double. */
    private static double scaleRoughly(double value, int power) {
        int half = power / 2;
        return value * Math.pow(10, half) * Math.pow(10, power - half);
    }

    private static double scale(double value, int power) {
        return power < 0 ? value / POWERS[-power] : value * POWERS[power];
    }

    /** Appends digits to a number, stopping once it is past the exact integers. */
    private static long append(long number, byte[] text, int start, int end) {
        long result = number;
        for (int i = start; i < end && result < EXACT_INTEGERS; i++) result = result * 10 + (text[i] - '0');
        return result;
    }

    private static int skipSign(byte[] text, int at, int end) {
        return at < end && (text[at] == '-' || text[at] == '+') ? at + 1 : at;
    }

    private static int skipDigits(byte[] text, int start, int end) {
        int at = start;
        while (at < end && text[at] >= '0' && text[at] <= '9') at++;
        return at;
    }
}
