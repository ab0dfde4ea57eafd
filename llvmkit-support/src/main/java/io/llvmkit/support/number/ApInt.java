package io.llvmkit.support.number;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable integer of a fixed width, from 1 to {@link #MAX_WIDTH} bits.
 *
 * <p>As in LLVM IR, the value has no sign of its own: each operation says how it reads the bits, and bears the name of
 * the instruction or intrinsic that it computes. Arithmetic wraps; {@link Overflow} tells when. Operands of different
 * widths are refused with an {@link IllegalArgumentException}.
 */
public final class ApInt {
    /** The widest integer type of LLVM IR. */
    public static final int MAX_WIDTH = 1 << 23;

    private final int width;
    /** The low 64 bits of the signed value. */
    private final long low;
    /** The signed value, present exactly when the width is over 64. Signed, so that a wide -1 stays small. */
    private final @Nullable BigInteger big;

    private ApInt(int width, long low, @Nullable BigInteger big) {
        this.width = width;
        this.low = low;
        this.big = big;
    }

    /** Returns {@code value}, sign-extended or truncated to {@code width} bits. */
    public static ApInt of(int width, long value) {
        checkWidth(width);
        return width <= 64 ? narrow(width, value) : new ApInt(width, value, BigInteger.valueOf(value));
    }

    /** Returns the low {@code width} bits of the two's complement form of {@code value}. */
    public static ApInt of(int width, BigInteger value) {
        checkWidth(width);
        if (width <= 64) return narrow(width, value.longValue());
        BigInteger signed = value;
        if (value.bitLength() >= width) {
            BigInteger mask = lowMask(width);
            signed = value.testBit(width - 1) ? value.or(mask.not()) : value.and(mask);
        }
        return new ApInt(width, signed.longValue(), signed);
    }

    /** Returns {@code value}, zero-extended or truncated to {@code width} bits. */
    public static ApInt ofUnsigned(int width, long value) {
        return width <= 64 || value >= 0 ? of(width, value) : of(width, unsigned(value));
    }

    /** Returns the integer with the given 64-bit words, lowest first. Missing bits are zero; surplus bits are cut. */
    public static ApInt ofWords(int width, long[] littleEndian) {
        if (width <= 64) return of(width, littleEndian.length == 0 ? 0 : littleEndian[0]);
        checkWidth(width);
        // Extending the sign here spares masking a BigInteger, which takes the JIT compiler long.
        long[] words = Arrays.copyOf(littleEndian, Math.min((width + 63) / 64, littleEndian.length + 1));
        int spare = Math.max(0, 64 * words.length - width);
        words[words.length - 1] = words[words.length - 1] << spare >> spare;
        ByteBuffer bytes = ByteBuffer.allocate(8 * words.length);
        for (int i = words.length - 1; i >= 0; i--) bytes.putLong(words[i]);
        return new ApInt(width, words[0], new BigInteger(bytes.array()));
    }

    /** Returns zero, which is also the least unsigned value. */
    public static ApInt zero(int width) {
        return of(width, 0);
    }

    /** Returns one. */
    public static ApInt one(int width) {
        return of(width, 1);
    }

    /** Returns -1, which is also the greatest unsigned value. */
    public static ApInt allOnes(int width) {
        return of(width, -1);
    }

    /** Returns the least signed value: the sign bit alone. */
    public static ApInt signedMin(int width) {
        return highBitsSet(width, 1);
    }

    /** Returns the greatest signed value: every bit but the sign. */
    public static ApInt signedMax(int width) {
        return lowBitsSet(width, width - 1);
    }

    /** Returns the value with only bit {@code index} set. */
    public static ApInt oneBitSet(int width, int index) {
        return one(width).shl(Objects.checkIndex(index, width));
    }

    /** Returns the value with only the lowest {@code count} bits set. */
    public static ApInt lowBitsSet(int width, int count) {
        checkWidth(width);
        Objects.checkIndex(count, width + 1);
        return width <= 64 ? narrow(width, count == 0 ? 0 : -1L >>> -count) : of(width, lowMask(count));
    }

    /** Returns the value with only the highest {@code count} bits set. */
    public static ApInt highBitsSet(int width, int count) {
        return allOnes(width).shl(width - Objects.checkIndex(count, width + 1));
    }

    /** Returns the number of bits. */
    public int width() {
        return width;
    }

    /** Returns the value, reading the top bit as a sign. */
    public BigInteger toSignedBigInteger() {
        return big == null ? BigInteger.valueOf(low) : big;
    }

    /** Returns the value, read as unsigned. */
    public BigInteger toUnsignedBigInteger() {
        if (big == null) return unsigned(zextLong());
        return big.signum() >= 0 ? big : big.add(BigInteger.ONE.shiftLeft(width));
    }

    /** Returns the value, read as signed or as unsigned. */
    public BigInteger toBigInteger(boolean signed) {
        return signed ? toSignedBigInteger() : toUnsignedBigInteger();
    }

    /** Returns the value sign-extended to a {@code long}; of a wider value, the low 64 bits. */
    public long sextLong() {
        return low;
    }

    /** Returns the value zero-extended to a {@code long}; of a wider value, the low 64 bits. */
    public long zextLong() {
        return width < 64 ? low & (-1L >>> -width) : low;
    }

    /** Returns the unsigned value, or the non-negative {@code limit} if that is less. Suits shift amounts. */
    public int limitedTo(int limit) {
        return activeBits() > 31 ? limit : Math.min((int) zextLong(), limit);
    }

    /** Returns how many 64-bit words hold the value. */
    public int wordCount() {
        return (width + 63) >>> 6;
    }

    /** Returns a 64-bit word, 0 being the lowest. Bits past the width are zero. */
    public long word(int index) {
        Objects.checkIndex(index, wordCount());
        if (big == null || index == 0) return zextLong();
        // Bit by bit, since a shift would copy the whole number for each word.
        long word = 0;
        for (int bit = Math.min(width, 64 * index + 64) - 1; bit >= 64 * index; bit--) {
            word = word << 1 | (big.testBit(bit) ? 1 : 0);
        }
        return word;
    }

    /** Returns whether bit {@code index} is set, 0 being the lowest. */
    public boolean testBit(int index) {
        Objects.checkIndex(index, width);
        return big == null ? (low >>> index & 1) != 0 : big.testBit(index);
    }

    /** Returns whether no bit is set. */
    public boolean isZero() {
        return low == 0 && (big == null || big.signum() == 0);
    }

    /** Returns whether only the lowest bit is set. */
    public boolean isOne() {
        return big == null ? zextLong() == 1 : big.equals(BigInteger.ONE);
    }

    /** Returns whether every bit is set. */
    public boolean isAllOnes() {
        return low == -1 && (big == null || big.bitLength() == 0);
    }

    /** Returns whether the sign bit is set. */
    public boolean isNegative() {
        return big == null ? low < 0 : big.signum() < 0;
    }

    /** Returns whether the signed value is above zero. */
    public boolean isPositive() {
        return !isNegative() && !isZero();
    }

    /** Returns whether only the sign bit is set. */
    public boolean isSignedMin() {
        return countTrailingZeros() == width - 1;
    }

    /** Returns whether every bit but the sign is set. */
    public boolean isSignedMax() {
        return countTrailingOnes() == width - 1;
    }

    /** Returns whether exactly one bit is set. */
    public boolean isPowerOfTwo() {
        return popCount() == 1;
    }

    /** Returns whether the negated value is a power of two: ones, then only zeros. */
    public boolean isNegatedPowerOfTwo() {
        return isNegative() && countLeadingOnes() + countTrailingZeros() == width;
    }

    /** Returns whether the set bits are one run that starts at bit 0. */
    public boolean isMask() {
        return !isZero() && countTrailingOnes() == activeBits();
    }

    /** Returns whether the set bits are one run, anywhere. */
    public boolean isShiftedMask() {
        return !isZero() && countTrailingZeros() + popCount() == activeBits();
    }

    /** Returns whether some bit is set in both values. */
    public boolean intersects(ApInt other) {
        return isNarrowLike(other) ? (low & other.low) != 0 : !and(other).isZero();
    }

    /** Returns whether every bit set here is set in {@code other}. */
    public boolean isSubsetOf(ApInt other) {
        return isNarrowLike(other) ? (low & ~other.low) == 0 : and(other).equals(this);
    }

    /** Returns the fewest bits that hold the unsigned value; 0 for zero. */
    public int activeBits() {
        return isNegative() ? width : significantBits() - 1;
    }

    /** Returns the fewest bits that hold the signed value, the sign included. */
    public int significantBits() {
        return big == null ? 65 - Long.numberOfLeadingZeros(low ^ (low >> 63)) : big.bitLength() + 1;
    }

    /** Returns how many top bits equal the sign bit, itself included. */
    public int signBits() {
        return width - significantBits() + 1;
    }

    /** Returns the number of zeros above the highest one. */
    public int countLeadingZeros() {
        return width - activeBits();
    }

    /** Returns the number of ones above the highest zero. */
    public int countLeadingOnes() {
        return isNegative() ? signBits() : 0;
    }

    /** Returns the number of zeros below the lowest one; the width for zero. */
    public int countTrailingZeros() {
        if (isZero()) return width;
        return big == null ? Long.numberOfTrailingZeros(low) : big.getLowestSetBit();
    }

    /** Returns the number of ones below the lowest zero. */
    public int countTrailingOnes() {
        return low != -1 ? Long.numberOfTrailingZeros(~low) : not().countTrailingZeros();
    }

    /** Returns the number of set bits. */
    public int popCount() {
        if (big == null) return Long.bitCount(zextLong());
        return big.signum() < 0 ? width - big.bitCount() : big.bitCount();
    }

    /** Compares the signed values, as {@link Comparable#compareTo} does. */
    public int compareSigned(ApInt other) {
        return isNarrowLike(other) ? Long.compare(low, other.low) : wide().compareTo(other.wide());
    }

    /** Compares the unsigned values, as {@link Comparable#compareTo} does. */
    public int compareUnsigned(ApInt other) {
        int signed = compareSigned(other);
        return isNegative() == other.isNegative() ? signed : -signed;
    }

    /** Returns whether this is less than {@code other}, unsigned. */
    public boolean ult(ApInt other) {
        return compareUnsigned(other) < 0;
    }

    /** Returns whether this is at most {@code other}, unsigned. */
    public boolean ule(ApInt other) {
        return compareUnsigned(other) <= 0;
    }

    /** Returns whether this is greater than {@code other}, unsigned. */
    public boolean ugt(ApInt other) {
        return compareUnsigned(other) > 0;
    }

    /** Returns whether this is at least {@code other}, unsigned. */
    public boolean uge(ApInt other) {
        return compareUnsigned(other) >= 0;
    }

    /** Returns whether this is less than {@code other}, signed. */
    public boolean slt(ApInt other) {
        return compareSigned(other) < 0;
    }

    /** Returns whether this is at most {@code other}, signed. */
    public boolean sle(ApInt other) {
        return compareSigned(other) <= 0;
    }

    /** Returns whether this is greater than {@code other}, signed. */
    public boolean sgt(ApInt other) {
        return compareSigned(other) > 0;
    }

    /** Returns whether this is at least {@code other}, signed. */
    public boolean sge(ApInt other) {
        return compareSigned(other) >= 0;
    }

    /** Returns the lesser value, unsigned. */
    public ApInt umin(ApInt other) {
        return ule(other) ? this : other;
    }

    /** Returns the greater value, unsigned. */
    public ApInt umax(ApInt other) {
        return uge(other) ? this : other;
    }

    /** Returns the lesser value, signed. */
    public ApInt smin(ApInt other) {
        return sle(other) ? this : other;
    }

    /** Returns the greater value, signed. */
    public ApInt smax(ApInt other) {
        return sge(other) ? this : other;
    }

    /** Returns the wrapped sum. */
    public ApInt add(ApInt other) {
        return isNarrowLike(other) ? narrow(width, low + other.low) : of(width, wide().add(other.wide()));
    }

    /** Returns the wrapped sum with a signed {@code long}. */
    public ApInt add(long other) {
        return big == null ? narrow(width, low + other) : add(of(width, other));
    }

    /** Returns the wrapped difference. */
    public ApInt sub(ApInt other) {
        return isNarrowLike(other) ? narrow(width, low - other.low) : of(width, wide().subtract(other.wide()));
    }

    /** Returns the wrapped product. */
    public ApInt mul(ApInt other) {
        return isNarrowLike(other) ? narrow(width, low * other.low) : of(width, wide().multiply(other.wide()));
    }

    /** Returns the unsigned quotient. A zero divisor throws {@link ArithmeticException}. */
    public ApInt udiv(ApInt other) {
        if (isNarrowLike(other)) return narrow(width, Long.divideUnsigned(zextLong(), other.zextLong()));
        return of(width, toUnsignedBigInteger().divide(other.toUnsignedBigInteger()));
    }

    /** Returns the unsigned remainder. A zero divisor throws {@link ArithmeticException}. */
    public ApInt urem(ApInt other) {
        if (isNarrowLike(other)) return narrow(width, Long.remainderUnsigned(zextLong(), other.zextLong()));
        return of(width, toUnsignedBigInteger().remainder(other.toUnsignedBigInteger()));
    }

    /** Returns the wrapped signed quotient, rounded to zero. A zero divisor throws {@link ArithmeticException}. */
    public ApInt sdiv(ApInt other) {
        return isNarrowLike(other) ? narrow(width, low / other.low) : of(width, wide().divide(other.wide()));
    }

    /** Returns the remainder with the sign of this value. A zero divisor throws {@link ArithmeticException}. */
    public ApInt srem(ApInt other) {
        return isNarrowLike(other) ? narrow(width, low % other.low) : of(width, wide().remainder(other.wide()));
    }

    /** Returns the wrapped negation. */
    public ApInt negate() {
        return big == null ? narrow(width, -low) : of(width, big.negate());
    }

    /** Returns the magnitude, to be read as unsigned. */
    public ApInt abs() {
        return isNegative() ? negate() : this;
    }

    /** Returns the unsigned sum, clamped to the type's range. */
    public ApInt uaddSat(ApInt other) {
        return Overflow.uadd(this, other) ? allOnes(width) : add(other);
    }

    /** Returns the signed sum, clamped to the type's range. */
    public ApInt saddSat(ApInt other) {
        return Overflow.sadd(this, other) ? signedLimit(isNegative()) : add(other);
    }

    /** Returns the unsigned difference, clamped to the type's range. */
    public ApInt usubSat(ApInt other) {
        return Overflow.usub(this, other) ? zero(width) : sub(other);
    }

    /** Returns the signed difference, clamped to the type's range. */
    public ApInt ssubSat(ApInt other) {
        return Overflow.ssub(this, other) ? signedLimit(isNegative()) : sub(other);
    }

    /** Returns the unsigned product, clamped to the type's range. */
    public ApInt umulSat(ApInt other) {
        return Overflow.umul(this, other) ? allOnes(width) : mul(other);
    }

    /** Returns the signed product, clamped to the type's range. */
    public ApInt smulSat(ApInt other) {
        return Overflow.smul(this, other) ? signedLimit(isNegative() != other.isNegative()) : mul(other);
    }

    /** Returns the unsigned value shifted left, clamped to the type's range. */
    public ApInt ushlSat(int amount) {
        return Overflow.ushl(this, amount) ? allOnes(width) : shl(amount);
    }

    /** Returns the signed value shifted left, clamped to the type's range. */
    public ApInt sshlSat(int amount) {
        return Overflow.sshl(this, amount) ? signedLimit(isNegative()) : shl(amount);
    }

    /** Returns the bitwise and. */
    public ApInt and(ApInt other) {
        return isNarrowLike(other) ? narrow(width, low & other.low) : of(width, wide().and(other.wide()));
    }

    /** Returns the bitwise or. */
    public ApInt or(ApInt other) {
        return isNarrowLike(other) ? narrow(width, low | other.low) : of(width, wide().or(other.wide()));
    }

    /** Returns the bitwise exclusive or. */
    public ApInt xor(ApInt other) {
        return isNarrowLike(other) ? narrow(width, low ^ other.low) : of(width, wide().xor(other.wide()));
    }

    /** Returns the value with every bit flipped. */
    public ApInt not() {
        return new ApInt(width, ~low, big == null ? null : big.not());
    }

    /** Returns the value with bit {@code index} set or cleared. */
    public ApInt withBit(int index, boolean set) {
        return testBit(index) == set ? this : xor(oneBitSet(width, index));
    }

    /** Shifts left. An amount of the width or more gives zero. */
    public ApInt shl(int amount) {
        if (checkShift(amount) >= width) return zero(width);
        return big == null ? narrow(width, low << amount) : of(width, big.shiftLeft(amount));
    }

    /** Shifts right, filling with zeros. An amount of the width or more gives zero. */
    public ApInt lshr(int amount) {
        if (checkShift(amount) >= width) return zero(width);
        if (big == null) return narrow(width, zextLong() >>> amount);
        return of(width, toUnsignedBigInteger().shiftRight(amount));
    }

    /** Shifts right, filling with the sign. An amount of the width or more leaves only the sign. */
    public ApInt ashr(int amount) {
        checkShift(amount);
        return big == null ? narrow(width, low >> Math.min(amount, 63)) : of(width, big.shiftRight(amount));
    }

    /** Shifts left by {@code amount} modulo the width, filling from the top of {@code lower}. */
    public ApInt fshl(ApInt lower, ApInt amount) {
        int shift = amount.modulo(width);
        return shl(shift).or(lower.lshr(width - shift));
    }

    /** Shifts {@code lower} right by {@code amount} modulo the width, filling from the bottom of this value. */
    public ApInt fshr(ApInt lower, ApInt amount) {
        int shift = amount.modulo(width);
        return shl(width - shift).or(lower.lshr(shift));
    }

    /** Returns the bits in reverse order. */
    public ApInt reverseBits() {
        return reverse(false);
    }

    /** Returns the bytes in reverse order. The width must be a multiple of 8. */
    public ApInt byteSwap() {
        if (width % 8 != 0) throw new IllegalArgumentException("i" + width + " is not a whole number of bytes");
        return reverse(true);
    }

    /** Keeps the low {@code newWidth} bits, which must be at most the width. */
    public ApInt trunc(int newWidth) {
        if (newWidth > width) throw cannotResize("truncate", newWidth);
        return sextOrTrunc(newWidth);
    }

    /** Widens with zeros to {@code newWidth} bits, which must be at least the width. */
    public ApInt zext(int newWidth) {
        if (newWidth < width) throw cannotResize("extend", newWidth);
        return zextOrTrunc(newWidth);
    }

    /** Widens with the sign to {@code newWidth} bits, which must be at least the width. */
    public ApInt sext(int newWidth) {
        if (newWidth < width) throw cannotResize("extend", newWidth);
        return sextOrTrunc(newWidth);
    }

    /** Widens with zeros, or truncates, to {@code newWidth} bits. */
    public ApInt zextOrTrunc(int newWidth) {
        if (newWidth <= width) return sextOrTrunc(newWidth);
        return big == null ? ofUnsigned(newWidth, zextLong()) : of(newWidth, toUnsignedBigInteger());
    }

    /** Widens with the sign, or truncates, to {@code newWidth} bits. */
    public ApInt sextOrTrunc(int newWidth) {
        if (newWidth == width) return this;
        return big == null ? of(newWidth, low) : of(newWidth, big);
    }

    /** Returns the {@code count} bits from bit {@code position} up, as an integer of that width. */
    public ApInt extractBits(int count, int position) {
        Objects.checkFromIndexSize(position, count, width);
        return ashr(position).trunc(count);
    }

    /** Returns this value with the bits from {@code position} up replaced by {@code bits}. */
    public ApInt insertBits(ApInt bits, int position) {
        Objects.checkFromIndexSize(position, bits.width, width);
        ApInt hole = lowBitsSet(width, bits.width).shl(position).not();
        return and(hole).or(bits.zext(width).shl(position));
    }

    /** Returns the wider integer that has this value above {@code lower}. */
    public ApInt concat(ApInt lower) {
        return lower.zext(width + lower.width).insertBits(this, lower.width);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ApInt that && width == that.width && low == that.low && Objects.equals(big, that.big);
    }

    @Override
    public int hashCode() {
        return 31 * (big == null ? Long.hashCode(low) : big.hashCode()) + width;
    }

    /** Returns the signed value in decimal. */
    @Override
    public String toString() {
        return big == null ? Long.toString(low) : big.toString();
    }

    private ApInt reverse(boolean bytes) {
        int count = wordCount();
        long[] words = new long[count];
        for (int i = 0; i < count; i++) {
            words[count - 1 - i] = bytes ? Long.reverseBytes(word(i)) : Long.reverse(word(i));
        }
        return ofWords(64 * count, words).extractBits(width, 64 * count - width);
    }

    private int modulo(int divisor) {
        if (big == null) return (int) Long.remainderUnsigned(zextLong(), divisor);
        return toUnsignedBigInteger().mod(BigInteger.valueOf(divisor)).intValue();
    }

    private ApInt signedLimit(boolean negative) {
        return negative ? signedMin(width) : signedMax(width);
    }

    private BigInteger wide() {
        return Objects.requireNonNull(big);
    }

    /** Checks that the widths agree, and returns whether the {@code long} path applies. */
    boolean isNarrowLike(ApInt other) {
        if (width != other.width) {
            throw new IllegalArgumentException("the operands differ in width: i" + width + " and i" + other.width);
        }
        return big == null;
    }

    private IllegalArgumentException cannotResize(String verb, int newWidth) {
        return new IllegalArgumentException("cannot " + verb + " i" + width + " to i" + newWidth);
    }

    private static ApInt narrow(int width, long value) {
        // Java takes shift amounts modulo 64, so -width stands for 64 - width.
        return new ApInt(width, value << -width >> -width, null);
    }

    static BigInteger unsigned(long value) {
        return value >= 0
                ? BigInteger.valueOf(value)
                : BigInteger.valueOf(value & Long.MAX_VALUE).setBit(63);
    }

    private static BigInteger lowMask(int count) {
        return BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE);
    }

    private static int checkShift(int amount) {
        if (amount < 0) throw new IllegalArgumentException("the shift amount " + amount + " is negative");
        return amount;
    }

    private static void checkWidth(int width) {
        if (width < 1 || width > MAX_WIDTH) {
            throw new IllegalArgumentException("an integer has 1 to " + MAX_WIDTH + " bits, not " + width);
        }
    }
}
