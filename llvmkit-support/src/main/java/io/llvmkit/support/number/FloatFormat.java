package io.llvmkit.support.number;

/** The floating-point formats of LLVM IR. */
public enum FloatFormat {
    /** IEEE 754 binary16. */
    HALF("half", 16, 11, 15),
    /** The top half of a {@link #FLOAT}. */
    BFLOAT("bfloat", 16, 8, 127),
    /** IEEE 754 binary32. */
    FLOAT("float", 32, 24, 127),
    /** IEEE 754 binary64. */
    DOUBLE("double", 64, 53, 1023),
    /** The x87 extended format, which stores its integer bit. */
    X86_FP80("x86_fp80", 80, 64, 16383),
    /** IEEE 754 binary128. */
    FP128("fp128", 128, 113, 16383),
    /** The sum of two doubles, the larger one in the low 64 bits. */
    PPC_FP128("ppc_fp128", 128, 106, 1023);

    private final String keyword;
    private final int width;
    private final int precision;
    private final int maxExponent;

    FloatFormat(String keyword, int width, int precision, int maxExponent) {
        this.keyword = keyword;
        this.width = width;
        this.precision = precision;
        this.maxExponent = maxExponent;
    }

    /** Returns the name of the IR type. */
    public String keyword() {
        return keyword;
    }

    /** Returns the number of bits in a value. */
    public int width() {
        return width;
    }

    /** Returns the number of significant bits, the leading one included. */
    public int precision() {
        return precision;
    }

    /** Returns the binary exponent of the largest finite value. */
    public int maxExponent() {
        return maxExponent;
    }

    /** Returns the binary exponent of the smallest value that has the full precision. */
    public int minExponent() {
        return this == PPC_FP128 ? Double.MIN_EXPONENT + DOUBLE.precision : 1 - maxExponent;
    }

    /** Returns the number of bits below the exponent field. Not for {@link #PPC_FP128}. */
    int storedSignificandBits() {
        return this == X86_FP80 ? precision : precision - 1;
    }

    /** Returns the exponent field of infinities and NaNs. */
    int specialExponentField() {
        return 2 * maxExponent + 1;
    }
}
