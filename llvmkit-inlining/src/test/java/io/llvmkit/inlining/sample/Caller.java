package io.llvmkit.inlining.sample;

import io.llvmkit.inlining.sample.internal.Table;

/** Each method makes one kind of call. */
public final class Caller {
    private Caller() {}

    public static long branchWithOperandsOnTheStack() {
        var table = new Table();
        return 1000L + table.get(1) + table.get(3);
    }

    public static long argumentsInOrder() {
        var table = new Table();
        return Table.swapped(table.next(), 10 * table.next());
    }

    public static long wideArguments() {
        long wide = Table.wanted(0) + 7L;
        return Table.mix(wide, 8, 9.5);
    }

    public static long changedParameter() {
        int number = Table.wanted(0) + 3;
        return 10L * Table.doubledInPlace(number) + number;
    }

    public static long localChangedByALaterArgument() {
        int number = Table.wanted(0) + 9;
        return Table.difference(number, ++number) * 100L + number;
    }

    public static long caughtRefusal() {
        try {
            return Table.positive(-1);
        } catch (IllegalArgumentException refusal) {
            return Table.positive(5);
        }
    }

    public static long recursion() {
        return Table.factorial(5);
    }

    public static long lock() {
        return new Table().holdsLock() ? 1 : 0;
    }

    public static long overriddenMethod() {
        Shape shape = new Shape.Square();
        return 10L * shape.corners() + shape.size();
    }

    public static long emptyCalleeInATry() {
        int number = Table.wanted(0) + 1;
        try {
            Table.ignore(number);
        } finally {
            number++;
        }
        return number;
    }

    public static long branchInsideANewObject() {
        return new Shape(new Table().get(2)).size();
    }

    public static long nullFromAUser() {
        Shape[] none = new Shape[1];
        long refusals = 0;
        try {
            refusals += none[0].isKnown() ? 10 : 20;
        } catch (NullPointerException expected) {
            refusals += 1;
        }
        try {
            refusals += none[0].size();
        } catch (NullPointerException expected) {
            refusals += 2;
        }
        return refusals;
    }

    public static long marks() {
        return (long) Table.marked(1) + Table.wanted(1) + Table.unwanted(1);
    }
}
