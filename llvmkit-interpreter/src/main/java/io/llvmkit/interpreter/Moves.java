package io.llvmkit.interpreter;

import java.util.Arrays;

/** Copies registers, one after the other. Neighbouring copies share one action, since calling it costs more than they do. */
final class Moves implements Action {
    /** Each target, followed by its source. */
    private int[] pairs = new int[4];

    private int size;

    void add(int to, int from) {
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, size * 2);
        }
        pairs[size++] = to;
        pairs[size++] = from;
    }

    @Override
    public void run(long[] words, boolean[] poison) {
        for (int i = 0; i < size; i += 2) {
            words[pairs[i]] = words[pairs[i + 1]];
            poison[pairs[i]] = poison[pairs[i + 1]];
        }
    }
}
