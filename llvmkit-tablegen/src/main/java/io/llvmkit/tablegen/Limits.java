package io.llvmkit.tablegen;

/** Bounds the depth, size and work of one run, since a few lines of TableGen can ask for any amount of each. */
final class Limits {
    static final int MAX_NESTING = 4_000;
    static final int MAX_SIZE = 1 << 22;
    static final int MAX_BITS = 1 << 16;
    static final long MAX_STEPS = 100_000_000;

    /** Holds {@link #MAX_NESTING} levels of evaluation on top of as many levels of a value. */
    static final long STACK_BYTES = 64L << 20;

    private int depth;
    private long steps;

    /** Goes one level deeper. Pair with {@link #leave}. */
    void enter(Place place) {
        spend(1, place);
        checkDepth(depth + 1, place);
        depth++;
    }

    void leave() {
        depth--;
    }

    void spend(long work, Place place) {
        steps += work;
        if (steps > MAX_STEPS) throw place.error("evaluation takes more than the limit of " + MAX_STEPS + " steps");
    }

    /** Checks the size of a list or string before it is built. */
    static int checkSize(long size, Place place) {
        if (size < 0 || size > MAX_SIZE)
            throw place.error("a value has more than the limit of " + MAX_SIZE + " elements or characters");
        return (int) size;
    }

    /** Checks a new value, counting shared parts as often as printing or comparing would visit them. */
    Value admit(Value value, Place place) {
        spend(measure(value, 0, place), place);
        return value;
    }

    private static int measure(Value value, int level, Place place) {
        checkDepth(level, place);
        int size = 1;
        if (value instanceof Value.Text text) {
            size += text.value().length();
        } else if (value instanceof Value.Bits bits) {
            size += bits.bits().size();
        } else if (value instanceof Value.Items list) {
            for (Value item : list.items()) size = checkSize((long) size + measure(item, level + 1, place), place);
        } else if (value instanceof Value.Dag dag) {
            size += measure(dag.operator(), level, place);
            for (Value.Node node : dag.arguments()) size = checkSize((long) size + measure(node, level, place), place);
        }
        return checkSize(size, place);
    }

    private static int measure(Value.Node node, int level, Place place) {
        String name = node.name();
        return measure(node.value(), level + 1, place) + (name == null ? 0 : name.length());
    }

    private static void checkDepth(int level, Place place) {
        if (level > MAX_NESTING) throw place.error("nesting is deeper than the limit of " + MAX_NESTING + " levels");
    }
}
