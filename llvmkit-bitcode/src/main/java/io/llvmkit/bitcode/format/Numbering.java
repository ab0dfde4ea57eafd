package io.llvmkit.bitcode.format;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.jit.NotInlined;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that stand for the constants of an enum, both ways.
 *
 * @param <E> the enum
 */
public final class Numbering<E extends Enum<E>> {
    private final String what;
    private @Nullable E[] constants;
    private final int[] numbers;

    /** Starts with no constant numbered. {@code what} names the enum in refusals. */
    Numbering(String what, E[] all) {
        this.what = what;
        this.constants = Arrays.copyOf(all, 0);
        this.numbers = new int[all.length];
    }

    static <E extends Enum<E>> Numbering<E> inOrder(String what, int first, E[] all) {
        var numbering = new Numbering<>(what, all);
        for (E constant : all) {
            numbering.from(first + constant.ordinal(), constant);
        }
        return numbering;
    }

    /** Gives these constants consecutive numbers. One that has several is written as the last that it was given. */
    @SafeVarargs
    final Numbering<E> from(int first, E... run) {
        constants = Arrays.copyOf(constants, Math.max(constants.length, first + run.length));
        for (int i = 0; i < run.length; i++) {
            constants[first + i] = run[i];
            numbers[run[i].ordinal()] = first + i;
        }
        return this;
    }

    @NotInlined
    public int encode(E constant) {
        return numbers[constant.ordinal()];
    }

    /** Returns the constant with this number, and refuses a number that has none. */
    public E decode(long number) {
        E constant = number >= 0 && number < constants.length ? constants[(int) number] : null;
        if (constant == null) {
            throw Faults.unknown(what, number);
        }
        return constant;
    }
}
