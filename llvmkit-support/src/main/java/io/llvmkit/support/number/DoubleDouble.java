package io.llvmkit.support.number;

import static io.llvmkit.support.number.FloatFormat.DOUBLE;
import static io.llvmkit.support.number.FloatFormat.PPC_FP128;
import static io.llvmkit.support.number.Rounding.NEAREST_EVEN;

/**
 * The parts of {@code ppc_fp128} that are not plain IEEE arithmetic.
 *
 * <p>Sums and products are not correctly rounded. They follow the PowerPC run-time library's sequence of double
 * operations (Linnainmaa, "Software for doubled-precision floating-point computations", 1981), as LLVM does.
 * Unlike in LLVM, a product with a zero or an infinity has the right sign, and an overflow heeds the rounding mode.
 */
final class DoubleDouble {
    static final ApFloat LARGEST = new ApFloat(PPC_FP128, 0x7FEFFFFFFFFFFFFFL, 0x7C8FFFFFFFFFFFFEL);

    private DoubleDouble() {}

    static Exact decode(ApFloat value) {
        Exact head = FloatCodec.decode(value.leading());
        ApFloat tail = value.trailing();
        if (head.isZero() || tail.isZero() || !tail.isFinite()) return head;
        return head.add(FloatCodec.decode(tail), NEAREST_EVEN);
    }

    /** Returns the nearest double, paired with the double nearest to what that leaves. */
    static ApFloat split(Exact number) {
        return split(number, NEAREST_EVEN);
    }

    /** Returns the nearest double, paired with what that leaves, rounded as the mode rounds the whole number. */
    static ApFloat split(Exact number, Rounding mode) {
        ApFloat head = FloatCodec.encode(DOUBLE, number, NEAREST_EVEN);
        if (head.isInfinite() && mode.truncates(number.negative())) return LARGEST.withSign(number.negative());
        if (head.isInfinite() || head.isZero()) return alone(head);
        Exact rest = number.add(FloatCodec.decode(head).negate(), NEAREST_EVEN);
        Rounding inward = number.negative() ? Rounding.TOWARD_POSITIVE : Rounding.TOWARD_NEGATIVE;
        return pair(head, FloatCodec.encode(DOUBLE, rest, mode == Rounding.TOWARD_ZERO ? inward : mode));
    }

    static ApFloat add(ApFloat a, ApFloat b, Rounding mode) {
        if (a.isNaN()) return a;
        if (b.isNaN() || a.isZero()) return b;
        if (b.isZero()) return a;
        if (a.isInfinite() && b.isInfinite() && a.isNegative() != b.isNegative()) {
            return alone(ApFloat.nan(DOUBLE).withSign(a.isNegative()));
        }
        if (a.isInfinite()) return a;
        if (b.isInfinite()) return b;

        ApFloat sum = a.leading().add(b.leading(), mode);
        if (sum.isInfinite()) return addNearOverflow(a, b, mode);
        ApFloat excess = a.leading().sub(sum, mode);
        ApFloat error = excess.add(b.leading(), mode)
                .add(excess.add(sum, mode).sub(a.leading(), mode).negate(), mode)
                .add(a.trailing(), mode)
                .add(b.trailing(), mode);
        return error.isZero() && !error.isNegative() ? alone(sum) : renormalize(sum, error, mode);
    }

    /** The heads overflow, but the tails may bring the sum back: add from the smallest part up. */
    private static ApFloat addNearOverflow(ApFloat a, ApFloat b, Rounding mode) {
        boolean firstLarger = a.leading().abs().compare(b.leading().abs()) == ApFloat.Order.GREATER;
        ApFloat larger = (firstLarger ? a : b).leading();
        ApFloat smaller = (firstLarger ? b : a).leading();
        ApFloat tails = a.trailing().add(b.trailing(), mode);
        ApFloat head = tails.add(smaller, mode).add(larger, mode);
        if (!head.isFinite()) return alone(head);
        return pair(head, larger.sub(head, mode).add(smaller, mode).add(tails, mode));
    }

    static ApFloat multiply(ApFloat a, ApFloat b, Rounding mode) {
        if (a.isNaN()) return a;
        if (b.isNaN()) return b;
        ApFloat product = a.leading().mul(b.leading(), mode);
        if (!product.isFinite() || product.isZero()) return alone(product);
        ApFloat cross = a.leading().mul(b.trailing(), mode).add(a.trailing().mul(b.leading(), mode), mode);
        ApFloat error = a.leading().fma(b.leading(), product.negate(), mode).add(cross, mode);
        return renormalize(product, error, mode);
    }

    private static ApFloat renormalize(ApFloat estimate, ApFloat error, Rounding mode) {
        ApFloat head = estimate.add(error, mode);
        return head.isFinite() ? pair(head, estimate.sub(head, mode).add(error, mode)) : alone(head);
    }

    private static ApFloat alone(ApFloat head) {
        return new ApFloat(PPC_FP128, head.lowBits(), 0);
    }

    private static ApFloat pair(ApFloat head, ApFloat tail) {
        return new ApFloat(PPC_FP128, head.lowBits(), tail.lowBits());
    }
}
