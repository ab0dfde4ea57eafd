package io.llvmkit.support.number;

import java.math.BigInteger;
import java.util.Random;

/** Random floats that favour the edges: specials, the ends of the range, and near neighbours that cancel. */
final class FloatSamples {
    private FloatSamples() {}

    static ApFloat next(FloatFormat format, Random random) {
        if (format == FloatFormat.PPC_FP128) return nextPair(random);
        int special = format.specialExponentField();
        int field = switch (random.nextInt(12)) {
            case 0 -> 0;
            case 1 -> special;
            case 2 -> 1 + random.nextInt(3);
            case 3 -> special - 1 - random.nextInt(2);
            case 4 -> random.nextInt(special);
            case 5 -> Math.min(special, format.maxExponent() + random.nextInt(70));
            default -> format.maxExponent() - 4 + random.nextInt(9);
        };
        int bits = format.precision() - 1;
        BigInteger fraction = switch (random.nextInt(6)) {
            case 0 -> BigInteger.ZERO;
            case 1 -> BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
            case 2 -> new BigInteger(3, random).shiftLeft(bits - 3);
            case 3 -> new BigInteger(2, random);
            default -> new BigInteger(bits, random);
        };
        return FloatCodec.pack(format, random.nextBoolean(), field, fraction);
    }

    private static ApFloat nextPair(Random random) {
        ApFloat head = next(FloatFormat.DOUBLE, random);
        double tail =
                Math.ulp(head.toDouble()) * (random.nextInt(1 << 20) - (1 << 19)) / (1L << (22 + random.nextInt(30)));
        boolean hasTail = head.isNormal() && tail != 0 && random.nextInt(4) != 0;
        return ApFloat.ofWords(FloatFormat.PPC_FP128, head.lowBits(), hasTail ? Double.doubleToRawLongBits(tail) : 0);
    }
}
