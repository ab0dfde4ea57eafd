package io.llvmkit.ir.analysis.lattice;

import io.llvmkit.support.number.ApInt;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Known bits or a range, with values that belong to it: all of them at small widths, and a few at large ones. */
record Sample<T>(T set, List<ApInt> members) {
    /** Both sides of the change from longs to big integers, and widths that are no power of two. */
    static final int[] LARGE_WIDTHS = {7, 32, 63, 64, 65, 128};

    static List<ApInt> values(int width) {
        return IntStream.range(0, 1 << width)
                .mapToObj(value -> ApInt.of(width, value))
                .toList();
    }

    static List<Sample<KnownBits>> allBits(int width) {
        List<Sample<KnownBits>> all = new ArrayList<>();
        for (ApInt zeros : values(width)) {
            for (ApInt ones : values(width)) {
                List<ApInt> members = values(width).stream()
                        .filter(x -> x.or(ones).and(zeros.not()).equals(x))
                        .toList();
                if (!zeros.intersects(ones)) all.add(new Sample<>(KnownBits.of(zeros, ones), members));
            }
        }
        return all;
    }

    static List<Sample<ConstantRange>> allRanges(int width) {
        List<Sample<ConstantRange>> all = new ArrayList<>();
        all.add(new Sample<>(ConstantRange.empty(width), List.of()));
        all.add(new Sample<>(ConstantRange.full(width), values(width)));
        for (ApInt lower : values(width)) {
            for (int size = 1; size < 1 << width; size++) {
                all.add(new Sample<>(
                        ConstantRange.of(lower, lower.add(size)),
                        IntStream.range(0, size).mapToObj(lower::add).toList()));
            }
        }
        return all;
    }

    static Sample<KnownBits> randomBits(int width, Random random) {
        ApInt value = value(width, random);
        ApInt free = value(width, random);
        KnownBits bits = KnownBits.of(value.or(free).not(), value.and(free.not()));
        ApInt other = value.xor(free.and(value(width, random)));
        return new Sample<>(bits, List.of(value, other, value.or(free), value.and(free.not())));
    }

    static Sample<ConstantRange> randomRange(int width, Random random) {
        ApInt first = value(width, random);
        ApInt span = value(width, random);
        ApInt inner = first.add(span.and(value(width, random)));
        return new Sample<>(ConstantRange.closed(first, first.add(span)), List.of(first, inner, first.add(span)));
    }

    private static ApInt value(int width, Random random) {
        ApInt any = ApInt.of(width, new BigInteger(width, random));
        return switch (random.nextInt(7)) {
            case 0 -> ApInt.zero(width);
            case 1 -> ApInt.of(width, random.nextInt(width));
            case 2 -> ApInt.oneBitSet(width, random.nextInt(width));
            case 3 -> ApInt.lowBitsSet(width, random.nextInt(width + 1));
            case 4 -> any.shl(random.nextInt(width));
            default -> any.ashr(random.nextInt(width));
        };
    }
}
