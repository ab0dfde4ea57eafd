package io.llvmkit.support.number;

import static io.llvmkit.support.number.FloatFormat.DOUBLE;
import static io.llvmkit.support.number.FloatFormat.FLOAT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Objects;

/**
 * The text of floating-point constants in LLVM IR.
 *
 * <p>A decimal literal, or a hexadecimal one without a letter, is a {@code double}. It also serves for the narrower
 * types when they hold it exactly. After {@code 0x}, a letter gives the bits of one type: {@code H} for {@code half},
 * {@code R} for {@code bfloat}, {@code K} for {@code x86_fp80}, {@code L} for {@code fp128} and {@code M} for
 * {@code ppc_fp128}.
 */
public final class FloatText {
    /** The most bytes that a printed literal takes. */
    public static final int MAX_LENGTH = 35;

    private FloatText() {}

    /**
     * Reads a literal as a constant of the given type.
     *
     * @throws NumberFormatException if it is malformed or no value of the type; the message suits a diagnostic
     */
    public static ApFloat parse(String literal, FloatFormat format) {
        return parse(literal.getBytes(ISO_8859_1), 0, literal.length(), format);
    }

    /**
     * Reads the literal from {@code start} up to {@code end} as a constant of the given type.
     *
     * @throws NumberFormatException if it is malformed or no value of the type; the message suits a diagnostic
     */
    public static ApFloat parse(byte[] text, int start, int end, FloatFormat format) {
        return fit(read(text, start, end), format);
    }

    /**
     * Reads a literal whose type is not yet known, in the format that its spelling implies. Follow with {@link #fit}.
     *
     * @throws NumberFormatException if it is malformed
     */
    public static ApFloat read(byte[] text, int start, int end) {
        Objects.checkFromToIndex(start, end, text.length);
        if (end - start < 3 || text[start] != '0' || text[start + 1] != 'x') {
            return ApFloat.of(DecimalText.read(text, start, end));
        }
        FloatFormat format = switch (text[start + 2]) {
            case 'H' -> FloatFormat.HALF;
            case 'R' -> FloatFormat.BFLOAT;
            case 'K' -> FloatFormat.X86_FP80;
            case 'L' -> FloatFormat.FP128;
            case 'M' -> FloatFormat.PPC_FP128;
            default -> DOUBLE;
        };
        int digits = start + (format == DOUBLE ? 2 : 3);
        if (digits == end) throw malformed(text, start, end);
        for (int i = digits; i < end; i++) {
            if (Character.digit(text[i], 16) < 0) throw malformed(text, start, end);
        }
        return readHex(format, text, digits, end);
    }

    /**
     * Gives a type to a literal from {@link #read}.
     *
     * @throws NumberFormatException if it is no value of the type; the message suits a diagnostic
     */
    public static ApFloat fit(ApFloat literal, FloatFormat format) {
        if (literal.format() == format) return literal;
        if (literal.format() != DOUBLE || format.width() > 64) {
            throw new NumberFormatException(
                    "this is a literal of type " + literal.format().keyword() + ", not " + format.keyword() + "; write "
                            + literal.convert(format).value());
        }
        ApFloat.Conversion narrowed = literal.convert(format);
        if (narrowed.losesInfo()) {
            throw new NumberFormatException(
                    format.keyword() + " cannot hold this value exactly; the nearest is " + narrowed.value());
        }
        return literal.isNaN() ? FloatCodec.moveNaN(literal, format) : narrowed.value();
    }

    /** Returns the literal that LLVM prints for a value. */
    public static String print(ApFloat value) {
        byte[] text = new byte[MAX_LENGTH];
        return new String(text, 0, print(value, text, 0), ISO_8859_1);
    }

    /** Writes that literal at {@code offset}, where {@link #MAX_LENGTH} bytes must be free, and returns its end. */
    public static int print(ApFloat value, byte[] out, int offset) {
        long low = value.lowBits();
        long high = value.highBits();
        return switch (value.format()) {
            case FLOAT, DOUBLE -> printAsDouble(value, out, offset);
            case HALF -> writeHex(low, 4, out, writePrefix("0xH", out, offset));
            case BFLOAT -> writeHex(low, 4, out, writePrefix("0xR", out, offset));
            case X86_FP80 -> writeHex(low, 16, out, writeHex(high, 4, out, writePrefix("0xK", out, offset)));
            case FP128 -> writeHex(high, 16, out, writeHex(low, 16, out, writePrefix("0xL", out, offset)));
            case PPC_FP128 -> writeHex(high, 16, out, writeHex(low, 16, out, writePrefix("0xM", out, offset)));
        };
    }

    private static int printAsDouble(ApFloat value, byte[] out, int offset) {
        boolean keepsSignal = value.format() == FLOAT && value.isNaN();
        long bits = (keepsSignal
                        ? FloatCodec.moveNaN(value, DOUBLE)
                        : value.convert(DOUBLE).value())
                .lowBits();
        int end = value.isFinite() ? DecimalText.print(Double.longBitsToDouble(bits), out, offset) : -1;
        if (end >= 0) return end;
        int digits = (67 - Long.numberOfLeadingZeros(bits)) / 4;
        return writeHex(bits, digits, out, writePrefix("0x", out, offset));
    }

    /** The wide formats are read as two words, each from as many digits as are left; digits past them are ignored. */
    private static ApFloat readHex(FloatFormat format, byte[] text, int start, int end) {
        if (format.width() <= 64) {
            long bits = readWord(text, start, end);
            if (format != DOUBLE && bits >>> format.width() != 0) {
                throw new NumberFormatException("this literal has more than the 16 bits of " + format.keyword());
            }
            return ApFloat.ofWords(format, bits, 0);
        }
        boolean x87 = format == FloatFormat.X86_FP80;
        int middle = x87 ? Math.min(start + 4, end) : end - start < 16 ? start : start + 16;
        long first = readWord(text, start, middle);
        long second = readWord(text, middle, Math.min(middle + 16, end));
        return x87 ? ApFloat.ofWords(format, second, first) : ApFloat.ofWords(format, first, second);
    }

    /** LLVM accepts too many digits. They wrap around, and read as zero if that ever makes the number smaller. */
    private static long readWord(byte[] text, int start, int end) {
        long word = 0;
        for (int i = start; i < end; i++) {
            long next = word << 4 | Character.digit(text[i], 16);
            if (Long.compareUnsigned(next, word) < 0) return 0;
            word = next;
        }
        return word;
    }

    private static int writePrefix(String prefix, byte[] out, int offset) {
        for (int i = 0; i < prefix.length(); i++) out[offset + i] = (byte) prefix.charAt(i);
        return offset + prefix.length();
    }

    private static int writeHex(long bits, int digits, byte[] out, int offset) {
        for (int i = 0; i < digits; i++) {
            out[offset + i] = (byte) "0123456789ABCDEF".charAt((int) (bits >>> (4 * (digits - 1 - i))) & 15);
        }
        return offset + digits;
    }

    static NumberFormatException malformed(byte[] text, int start, int end) {
        return new NumberFormatException(
                "'" + new String(text, start, end - start, ISO_8859_1) + "' is not a floating-point literal");
    }
}
