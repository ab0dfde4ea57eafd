package io.llvmkit.inlining.sample.internal;

import io.llvmkit.inlining.Inline;
import io.llvmkit.inlining.NotInlined;

/** Stands for the store: a class whose methods may be copied to other packages. */
public final class Table {
    private final int[] cells = {10, 20, 30};
    private int reads;

    public int get(int index) {
        return index < cells.length ? cells[index] : 0;
    }

    public int next() {
        return ++reads;
    }

    public static long mix(long wide, int narrow, double real) {
        return wide * 100 + narrow * 10L + (long) real;
    }

    public static int difference(int left, int right) {
        return left - right;
    }

    public static int swapped(int left, int right) {
        return difference(right, left);
    }

    public static int doubledInPlace(int number) {
        number *= 2;
        return number;
    }

    public static int positive(int number) {
        if (number <= 0) {
            throw refusal();
        }
        return number;
    }

    public static void ignore(int number) {}

    public static int factorial(int n) {
        return n == 0 ? 1 : n * factorial(n - 1);
    }

    public synchronized boolean holdsLock() {
        return Thread.holdsLock(this);
    }

    @NotInlined
    public static int marked(int n) {
        return 2 * n;
    }

    @Inline
    public static int wanted(int n) {
        return 1000 * n + 2000 * n + 3000 * n + 4000 * n + 5000 * n + 6000 * n + 7000 * n;
    }

    public static int unwanted(int n) {
        return 1000 * n - 2000 * n + 3000 * n - 4000 * n + 5000 * n - 6000 * n + 7000 * n;
    }

    @NotInlined
    private static RuntimeException refusal() {
        return new IllegalArgumentException();
    }
}
