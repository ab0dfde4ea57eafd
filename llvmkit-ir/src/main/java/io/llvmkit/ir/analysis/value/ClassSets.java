package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.spec.FloatClass;

/** Arithmetic on the masks of {@link FloatClass}: the classes that a result can have, from those of its operands. */
final class ClassSets {
    static final int ALL = FloatClass.ALL.mask();
    static final int NAN = FloatClass.NAN.mask();
    static final int INFINITY = FloatClass.INFINITY.mask();
    static final int NORMAL = FloatClass.NORMAL.mask();
    static final int SUBNORMAL = FloatClass.SUBNORMAL.mask();
    static final int ZERO = FloatClass.ZERO.mask();
    static final int NEGATIVE = 0x3c;
    static final int POSITIVE = 0x3c0;
    static final int NUMBER = NEGATIVE | POSITIVE;
    static final int FINITE_NON_ZERO = NORMAL | SUBNORMAL;
    static final int BELOW_ZERO = NEGATIVE & ~ZERO;

    private ClassSets() {}

    static boolean any(int set, int wanted) {
        return (set & wanted) != 0;
    }

    static int when(boolean condition, int set) {
        return condition ? set : 0;
    }

    /** The classes of numbers lie in numeric order, so negation mirrors them. */
    static int negate(int set) {
        return (set & NAN) | (Integer.reverse(set & NUMBER) >>> 20);
    }

    static int eitherSign(int set) {
        return set | negate(set);
    }

    static int abs(int set) {
        return eitherSign(set) & ~NEGATIVE;
    }

    /** Returns any NaN if a set has one, since arithmetic need not quiet it or keep it. */
    static int nans(int set) {
        return when(any(set, NAN), NAN);
    }

    /** Returns the signs of a set's numbers, as all the classes that have them. */
    static int signs(int set) {
        return when(any(set, NEGATIVE), NEGATIVE) | when(any(set, POSITIVE), POSITIVE);
    }

    /** Adds the zeros that subnormal numbers become where they are flushed. */
    static int flushed(int set) {
        return set | when(any(set, SUBNORMAL), ZERO & POSITIVE) | when(any(set, SUBNORMAL & NEGATIVE), ZERO);
    }

    static int add(int a, int b) {
        int both = a | b;
        int signs = when(any(both, BELOW_ZERO), NEGATIVE) | when(any(both, POSITIVE & ~ZERO), POSITIVE);
        boolean cancels = any(a, negate(b) & FINITE_NON_ZERO);
        return nans(both)
                | when(any(a, negate(b) & INFINITY), NAN)
                | (both & INFINITY)
                | (signs(a & b & NORMAL) & INFINITY)
                | when(any(both, FINITE_NON_ZERO), FINITE_NON_ZERO & signs)
                | (a & b & ZERO)
                | when(cancels || any(a, negate(b) & ZERO), ZERO & POSITIVE);
    }

    static int multiply(int a, int b) {
        return nans(a | b)
                | when(meet(a, ZERO, b, INFINITY) || meet(a, INFINITY, b, ZERO), NAN)
                | (productSigns(a, b)
                        & (when(meet(a, FINITE_NON_ZERO, b, FINITE_NON_ZERO), NUMBER)
                                | (eitherSign(a | b) & (ZERO | INFINITY))));
    }

    static int divide(int a, int b) {
        return nans(a | b)
                | when(meet(a, ZERO, b, ZERO) || meet(a, INFINITY, b, INFINITY), NAN)
                | (productSigns(a, b)
                        & (when(meet(a, FINITE_NON_ZERO, b, FINITE_NON_ZERO), NUMBER)
                                | when(any(a, ZERO) || any(b, INFINITY), ZERO)
                                | when(any(a, INFINITY) || any(b, ZERO), INFINITY)));
    }

    static int remainder(int a, int b) {
        return nans(a | b) | when(any(a, INFINITY) || any(b, ZERO), NAN) | (signs(a) & ~INFINITY);
    }

    static int squareRoot(int set) {
        return when(any(set, NAN | BELOW_ZERO), NAN)
                | (set & (ZERO | (INFINITY & POSITIVE)))
                | when(any(set, FINITE_NON_ZERO & POSITIVE), NORMAL & POSITIVE);
    }

    static int logarithm(int set) {
        return when(any(set, NAN | BELOW_ZERO), NAN)
                | (set & INFINITY & POSITIVE)
                | when(any(set, ZERO), INFINITY & NEGATIVE)
                | FINITE_NON_ZERO
                | ZERO;
    }

    static int rounded(int set) {
        return nans(set) | (set & (ZERO | INFINITY)) | (signs(set & FINITE_NON_ZERO) & (NORMAL | ZERO));
    }

    /** Returns the result of a change of magnitude, which may overflow or underflow. */
    static int scaled(int set) {
        return nans(set) | (set & NUMBER) | signs(set & FINITE_NON_ZERO);
    }

    /** Returns the result of a maximum, which may take either zero for the other. */
    static int maximum(int a, int b, boolean passesNaN) {
        int either = (a | b) & NUMBER;
        int nan = when(
                passesNaN ? any(a | b, NAN) : meet(a, NAN, b, NAN) || any(a | b, FloatClass.SIGNALING_NAN.mask()), NAN);
        int floor = Math.max(least(a, passesNaN), least(b, passesNaN));
        return nan | (either & -floor) | when(any(ZERO, -floor), either & ZERO);
    }

    /** Returns the class below which a maximum with a set cannot lie. */
    private static int least(int set, boolean passesNaN) {
        return !passesNaN && any(set, NAN) ? 1 : Math.max(1, Integer.lowestOneBit(set & NUMBER));
    }

    private static boolean meet(int a, int inA, int b, int inB) {
        return any(a, inA) && any(b, inB);
    }

    private static int productSigns(int a, int b) {
        return when(any(signs(a), signs(b)), POSITIVE) | when(any(signs(a), negate(signs(b))), NEGATIVE);
    }
}
