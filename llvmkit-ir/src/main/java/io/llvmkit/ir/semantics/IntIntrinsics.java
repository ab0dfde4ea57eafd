package io.llvmkit.ir.semantics;

import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.Overflow;

/** Computes the {@link PureIntrinsic}s on integers. */
final class IntIntrinsics {
    private IntIntrinsics() {}

    static Result apply(PureIntrinsic intrinsic, int resultWidth, int field, ApInt[] arguments) {
        ApInt a = arguments[0];
        ApInt b = arguments[Math.min(1, arguments.length - 1)];
        int width = a.width();
        int shift = b.limitedTo(width);
        return switch (intrinsic) {
            case ABS -> Result.unless(a.isSignedMin() && !b.isZero(), a.abs());
            case SMAX -> Result.of(a.smax(b));
            case SMIN -> Result.of(a.smin(b));
            case UMAX -> Result.of(a.umax(b));
            case UMIN -> Result.of(a.umin(b));
            case SCMP -> Result.of(ApInt.of(resultWidth, Integer.signum(a.compareSigned(b))));
            case UCMP -> Result.of(ApInt.of(resultWidth, Integer.signum(a.compareUnsigned(b))));
            case CTPOP -> Result.of(ApInt.of(width, a.popCount()));
            case CTLZ -> Result.unless(a.isZero() && !b.isZero(), ApInt.of(width, a.countLeadingZeros()));
            case CTTZ -> Result.unless(a.isZero() && !b.isZero(), ApInt.of(width, a.countTrailingZeros()));
            case BSWAP -> Result.of(a.byteSwap());
            case BITREVERSE -> Result.of(a.reverseBits());
            case FSHL -> Result.of(a.fshl(b, arguments[2]));
            case FSHR -> Result.of(a.fshr(b, arguments[2]));
            case SADD_SAT -> Result.of(a.saddSat(b));
            case UADD_SAT -> Result.of(a.uaddSat(b));
            case SSUB_SAT -> Result.of(a.ssubSat(b));
            case USUB_SAT -> Result.of(a.usubSat(b));
            case SSHL_SAT -> shift == width ? Result.POISON : Result.of(a.sshlSat(shift));
            case USHL_SAT -> shift == width ? Result.POISON : Result.of(a.ushlSat(shift));
            case SADD_WITH_OVERFLOW -> field == 0 ? Result.of(a.add(b)) : Result.of(Overflow.sadd(a, b));
            case UADD_WITH_OVERFLOW -> field == 0 ? Result.of(a.add(b)) : Result.of(Overflow.uadd(a, b));
            case SSUB_WITH_OVERFLOW -> field == 0 ? Result.of(a.sub(b)) : Result.of(Overflow.ssub(a, b));
            case USUB_WITH_OVERFLOW -> field == 0 ? Result.of(a.sub(b)) : Result.of(Overflow.usub(a, b));
            case SMUL_WITH_OVERFLOW -> field == 0 ? Result.of(a.mul(b)) : Result.of(Overflow.smul(a, b));
            case UMUL_WITH_OVERFLOW -> field == 0 ? Result.of(a.mul(b)) : Result.of(Overflow.umul(a, b));
            default -> throw new AssertionError(intrinsic);
        };
    }
}
