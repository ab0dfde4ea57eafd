package io.llvmkit.ir.analysis.lattice;

import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.support.number.ApInt;
import io.llvmkit.support.number.Overflow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An operation on values beside its counterparts on known bits and on ranges. Unary ones ignore the second operand.
 *
 * @param name the operation and its two flags as digits, as {@code reference.cpp} reads them
 * @param undefined whether the operands make the result poison or undefined
 */
record Transfer(
        String name,
        BiPredicate<ApInt, ApInt> undefined,
        BinaryOperator<ApInt> values,
        @Nullable BinaryOperator<KnownBits> bits,
        @Nullable BinaryOperator<ConstantRange> ranges) {
    private static final boolean[] BOTH = {false, true};

    static List<Transfer> all() {
        List<Transfer> all = new ArrayList<>();
        all.addAll(named(plain(), false, false));
        for (boolean first : BOTH) {
            all.addAll(named(withSignedness(first), first, false));
            all.addAll(named(withPoisonFlag(first), first, false));
            for (boolean second : BOTH) all.addAll(named(withTwoFlags(first, second), first, second));
        }
        return all;
    }

    static List<Transfer> onBits() {
        return all().stream().filter(transfer -> transfer.bits != null).toList();
    }

    static List<Transfer> onRanges() {
        return all().stream().filter(transfer -> transfer.ranges != null).toList();
    }

    private static List<Transfer> named(List<Transfer> transfers, boolean first, boolean second) {
        String flags = (first ? " 1" : " 0") + (second ? " 1" : " 0");
        return transfers.stream()
                .map(t -> new Transfer(t.name + flags, t.undefined, t.values, t.bits, t.ranges))
                .toList();
    }

    private static List<Transfer> plain() {
        return List.of(
                new Transfer("and", (x, y) -> false, ApInt::and, KnownBits::and, by(Opcode.AND)),
                new Transfer("or", (x, y) -> false, ApInt::or, KnownBits::or, by(Opcode.OR)),
                new Transfer("xor", (x, y) -> false, ApInt::xor, KnownBits::xor, by(Opcode.XOR)),
                new Transfer("not", (x, y) -> false, (x, y) -> x.not(), (a, b) -> a.not(), (a, b) -> a.not()),
                new Transfer("urem", (x, y) -> y.isZero(), ApInt::urem, KnownBits::urem, by(Opcode.UREM)),
                new Transfer("srem", Transfer::divisionTraps, ApInt::srem, KnownBits::srem, by(Opcode.SREM)),
                new Transfer("blsi", (x, y) -> false, (x, y) -> x.and(x.negate()), (a, b) -> a.lowestSetBit(), null),
                new Transfer(
                        "blsmsk", (x, y) -> false, (x, y) -> x.xor(x.add(-1)), (a, b) -> a.maskToLowestSetBit(), null),
                new Transfer("reverse", (x, y) -> false, (x, y) -> x.reverseBits(), (a, b) -> a.reverseBits(), null),
                new Transfer(
                        "ctpop",
                        (x, y) -> false,
                        (x, y) -> ApInt.of(x.width(), x.popCount()),
                        null,
                        (a, b) -> a.ctpop()),
                new Transfer("makeGE", ApInt::ult, (x, y) -> x, (a, b) -> a.assumeAtLeast(b.unsignedMin()), null),
                new Transfer(
                        "sum5",
                        (x, y) -> false,
                        (x, y) -> x.add(y.shl(2)),
                        (a, b) -> a.commonWith(b).sumOf(5),
                        null),
                new Transfer(
                        "addCarry",
                        (x, y) -> false,
                        (x, y) -> x.add(y).add(y.trunc(1).zextLong()),
                        (a, b) -> a.addWithCarry(b, b.trunc(1)),
                        null),
                new Transfer(
                        "subBorrow",
                        (x, y) -> false,
                        (x, y) -> x.sub(y).add(y.trunc(1).sextLong()),
                        (a, b) -> a.subWithBorrow(b, b.trunc(1)),
                        null));
    }

    private static List<Transfer> withSignedness(boolean signed) {
        BinaryOperator<ApInt> max = signed ? ApInt::smax : ApInt::umax;
        BinaryOperator<ApInt> min = signed ? ApInt::smin : ApInt::umin;
        return List.of(
                new Transfer(
                        "max",
                        (x, y) -> false,
                        max,
                        signed ? KnownBits::smax : KnownBits::umax,
                        (a, b) -> a.max(b, signed)),
                new Transfer(
                        "min",
                        (x, y) -> false,
                        min,
                        signed ? KnownBits::smin : KnownBits::umin,
                        (a, b) -> a.min(b, signed)),
                new Transfer(
                        "addSat",
                        (x, y) -> false,
                        signed ? ApInt::saddSat : ApInt::uaddSat,
                        (a, b) -> a.addSat(b, signed),
                        (a, b) -> a.addSat(b, signed)),
                new Transfer(
                        "subSat",
                        (x, y) -> false,
                        signed ? ApInt::ssubSat : ApInt::usubSat,
                        (a, b) -> a.subSat(b, signed),
                        (a, b) -> a.subSat(b, signed)),
                new Transfer(
                        "mulSat",
                        (x, y) -> false,
                        signed ? ApInt::smulSat : ApInt::umulSat,
                        null,
                        (a, b) -> a.mulSat(b, signed)),
                new Transfer(
                        "shlSat",
                        Transfer::overShifts,
                        (x, y) -> signed ? x.sshlSat(amount(y)) : x.ushlSat(amount(y)),
                        null,
                        (a, b) -> a.shlSat(b, signed)),
                new Transfer(
                        "abd",
                        (x, y) -> false,
                        (x, y) -> max.apply(x, y).sub(min.apply(x, y)),
                        (a, b) -> a.absoluteDifference(b, signed),
                        null),
                new Transfer(
                        "mulHigh",
                        (x, y) -> false,
                        (x, y) -> doubled(x, signed).mul(doubled(y, signed)).extractBits(x.width(), x.width()),
                        (a, b) -> a.mulHigh(b, signed),
                        null),
                new Transfer(
                        "extend",
                        (x, y) -> false,
                        (x, y) -> doubled(x, signed),
                        (a, b) -> signed ? a.sext(2 * a.width()) : a.zext(2 * a.width()),
                        (a, b) -> a.cast(signed ? Opcode.SEXT : Opcode.ZEXT, 2 * a.width())));
    }

    /** The flag is {@code exact}, or the one that makes an edge case poison. */
    private static List<Transfer> withPoisonFlag(boolean flag) {
        return List.of(
                new Transfer(
                        "udiv",
                        (x, y) -> y.isZero() || (flag && !x.urem(y).isZero()),
                        ApInt::udiv,
                        (a, b) -> a.udiv(b, flag),
                        flag ? null : by(Opcode.UDIV)),
                new Transfer(
                        "sdiv",
                        (x, y) -> divisionTraps(x, y) || (flag && !x.srem(y).isZero()),
                        ApInt::sdiv,
                        (a, b) -> a.sdiv(b, flag),
                        flag ? null : by(Opcode.SDIV)),
                new Transfer(
                        "abs",
                        (x, y) -> flag && x.isSignedMin(),
                        (x, y) -> x.abs(),
                        (a, b) -> a.abs(flag),
                        (a, b) -> a.abs(flag)),
                new Transfer(
                        "ctlz",
                        (x, y) -> flag && x.isZero(),
                        (x, y) -> ApInt.of(x.width(), x.countLeadingZeros()),
                        null,
                        (a, b) -> a.ctlz(flag)),
                new Transfer(
                        "cttz",
                        (x, y) -> flag && x.isZero(),
                        (x, y) -> ApInt.of(x.width(), x.countTrailingZeros()),
                        null,
                        (a, b) -> a.cttz(flag)));
    }

    /** The flags are {@code nuw} and {@code nsw}; for right shifts, exact and non-zero; for averages, signed and up. */
    private static List<Transfer> withTwoFlags(boolean p, boolean q) {
        BiPredicate<ApInt, ApInt> mulWraps = (x, y) -> (p && Overflow.umul(x, y)) || (q && Overflow.smul(x, y));
        BiPredicate<ApInt, ApInt> shlWraps =
                (x, y) -> overShifts(x, y) || (p && Overflow.ushl(x, amount(y))) || (q && Overflow.sshl(x, amount(y)));
        BiPredicate<ApInt, ApInt> shrPoison =
                (x, y) -> overShifts(x, y) || (p && x.countTrailingZeros() < amount(y)) || (q && y.isZero());
        return List.of(
                new Transfer(
                        "add",
                        (x, y) -> (p && Overflow.uadd(x, y)) || (q && Overflow.sadd(x, y)),
                        ApInt::add,
                        (a, b) -> a.add(b, p, q),
                        (a, b) -> a.binary(Opcode.ADD, b, p, q)),
                new Transfer(
                        "sub",
                        (x, y) -> (p && Overflow.usub(x, y)) || (q && Overflow.ssub(x, y)),
                        ApInt::sub,
                        (a, b) -> a.sub(b, p, q),
                        (a, b) -> a.binary(Opcode.SUB, b, p, q)),
                new Transfer(
                        "mul", mulWraps, ApInt::mul, (a, b) -> a.mul(b, p, q), (a, b) -> a.binary(Opcode.MUL, b, p, q)),
                new Transfer(
                        "square", (x, y) -> mulWraps.test(x, x), (x, y) -> x.mul(x), (a, b) -> a.square(p, q), null),
                new Transfer(
                        "shl",
                        shlWraps,
                        (x, y) -> x.shl(amount(y)),
                        (a, b) -> a.shl(b, p, q, false),
                        (a, b) -> a.binary(Opcode.SHL, b, p, q)),
                new Transfer(
                        "shlNonZero",
                        shlWraps.or((x, y) -> y.isZero()),
                        (x, y) -> x.shl(amount(y)),
                        (a, b) -> a.shl(b, p, q, true),
                        null),
                new Transfer(
                        "lshr",
                        shrPoison,
                        (x, y) -> x.lshr(amount(y)),
                        (a, b) -> a.lshr(b, p, q),
                        p || q ? null : by(Opcode.LSHR)),
                new Transfer(
                        "ashr",
                        shrPoison,
                        (x, y) -> x.ashr(amount(y)),
                        (a, b) -> a.ashr(b, p, q),
                        p || q ? null : by(Opcode.ASHR)),
                new Transfer(
                        "average",
                        (x, y) -> false,
                        (x, y) ->
                                doubled(x, p).add(doubled(y, p)).add(q ? 1 : 0).extractBits(x.width(), 1),
                        (a, b) -> a.average(b, p, q),
                        null),
                new Transfer(
                        "trunc",
                        (x, y) ->
                                (p && x.activeBits() > half(x.width())) || (q && x.significantBits() > half(x.width())),
                        (x, y) -> x.trunc(half(x.width())),
                        (a, b) -> a.trunc(half(a.width())),
                        (a, b) -> a.trunc(half(a.width()), p, q)));
    }

    private static BinaryOperator<ConstantRange> by(Opcode opcode) {
        return (a, b) -> a.binary(opcode, b, false, false);
    }

    private static boolean divisionTraps(ApInt x, ApInt y) {
        return y.isZero() || Overflow.sdiv(x, y);
    }

    private static boolean overShifts(ApInt x, ApInt y) {
        return amount(y) == x.width();
    }

    private static int amount(ApInt y) {
        return y.limitedTo(y.width());
    }

    private static int half(int width) {
        return (width + 1) / 2;
    }

    private static ApInt doubled(ApInt x, boolean signed) {
        return signed ? x.sext(2 * x.width()) : x.zext(2 * x.width());
    }

    @Override
    public String toString() {
        return name;
    }
}
