package io.llvmkit.ir.analysis.lattice;

/** Checks on the widths of operands. */
final class Widths {
    private Widths() {}

    static int common(int first, int second) {
        if (first == second) return first;
        throw new IllegalArgumentException("expected an operand of type i" + first + ", not i" + second);
    }

    static int narrowed(int from, int to) {
        if (to <= from) return to;
        throw new IllegalArgumentException("truncating i" + from + " cannot give the wider i" + to);
    }

    static int widened(int from, int to) {
        if (to >= from) return to;
        throw new IllegalArgumentException("extending i" + from + " cannot give the narrower i" + to);
    }
}
