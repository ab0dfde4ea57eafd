package io.llvmkit.ir.verify;

import io.llvmkit.ir.spec.DwarfOperations;

/** The rules of a {@code !DIExpression}, alone and together with the variable that it describes. */
final class DebugExpressionChecks extends NodeChecks {
    enum Warning implements DebugRule {
        DEBUG_EXPRESSION,
        DEBUG_FRAGMENT
    }

    private final DebugChains chains = new DebugChains(cursor);

    DebugExpressionChecks(Cursor cursor) {
        super(cursor);
    }

    void check(int expression) {
        require(
                DwarfOperations.isValid(nodes.expressionElements(expression)),
                Warning.DEBUG_EXPRESSION,
                expression,
                "this expression has an operation that is unknown, lacks an operand, or cannot stand where it does");
    }

    /** Checks that the fragment which a valid expression names, if any, is a proper part of a variable of some type. */
    void checkFragment(int place, long[] elements, int type) {
        int at = find(elements, 0, DwarfOperations.LLVM_FRAGMENT);
        long whole = at < 0 || at + 2 >= elements.length ? 0 : chains.sizeOf(type);
        if (whole == 0) {
            return;
        }
        // LLVM does this sum in 32 bits.
        long size = Integer.toUnsignedLong((int) elements[at + 2]);
        long end = Integer.toUnsignedLong((int) (elements[at + 1] + size));
        if (Long.compareUnsigned(end, whole) > 0) {
            report.atValue(
                    Warning.DEBUG_FRAGMENT,
                    place,
                    "the fragment ends at bit " + end + ", but the variable has only " + whole + " bits");
        } else if (size == whole) {
            report.atValue(Warning.DEBUG_FRAGMENT, place, "the fragment is all " + whole + " bits of the variable")
                    .note("leave out DW_OP_LLVM_fragment");
        }
    }

    /** Returns whether a valid expression that is not empty suits only some variables or values. */
    static boolean dependsOnUse(long[] elements) {
        return isEntryValue(elements) || find(elements, 0, DwarfOperations.LLVM_FRAGMENT) >= 0;
    }

    /** Returns whether a valid expression stands for what its only location held when the function was entered. */
    static boolean isEntryValue(long[] elements) {
        int first = elements[0] == DwarfOperations.LLVM_ARG && elements[1] == 0 ? 2 : 0;
        return first < elements.length
                && elements[first] == DwarfOperations.LLVM_ENTRY_VALUE
                && find(elements, first, DwarfOperations.LLVM_ARG) < 0;
    }

    private static int find(long[] elements, int from, int operation) {
        for (int at = from; at < elements.length; at += 1 + DwarfOperations.operandCount(elements[at])) {
            if (elements[at] == operation) {
                return at;
            }
        }
        return -1;
    }
}
