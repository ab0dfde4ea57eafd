package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.stream.PackedForm;
import io.llvmkit.bitcode.write.InstructionRecord.Field;
import io.llvmkit.bitcode.write.InstructionRecord.Source;
import io.llvmkit.ir.internal.jit.Inline;

/**
 * A packed record as a sum: a fixed part, and three operands and a type, each times a factor. What the record does not hold
 * has the factor 0. So loads, stores, arithmetic, addresses and the like all take one path, without a branch for the
 * processor to mispredict.
 */
final class PackedSum {
    /** The place of the type among the terms, after the operands. */
    private static final int TYPE = 3;

    final int width;

    private final long fixedPart;
    private final long firstFactor;
    private final long secondFactor;
    private final long thirdFactor;
    private final long typeFactor;

    // The greatest number that fits.
    private final int firstLimit;
    private final int secondLimit;
    private final int thirdLimit;
    private final int typeLimit;

    /** @param fields their numbers must fit the form */
    PackedSum(Field[] fields, PackedForm form) {
        long[] factors = new long[TYPE + 1];
        int[] limits = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
        long fixed = form.entry();
        for (int i = 0; i < fields.length; i++) {
            if (fields[i].source() == Source.NUMBER) {
                fixed += fields[i].argument() * form.factor(i);
            } else {
                int term = fields[i].isOperand() ? fields[i].argument() : TYPE;
                factors[term] = form.factor(i);
                limits[term] = form.limit(i);
            }
        }
        width = form.width();
        fixedPart = fixed;
        firstFactor = factors[0];
        secondFactor = factors[1];
        thirdFactor = factors[2];
        typeFactor = factors[TYPE];
        firstLimit = limits[0];
        secondLimit = limits[1];
        thirdLimit = limits[2];
        typeLimit = limits[TYPE];
    }

    /** Returns which of {@link Forms#WIDE_FIRST} and {@link Forms#WIDE_OTHERS} these terms need beyond this form. */
    @Inline
    int excess(int first, int second, int third, int type) {
        int others = (secondLimit - second) | (thirdLimit - third) | (typeLimit - type);
        int sign = Integer.SIZE - 1;
        return ((firstLimit - first) >>> sign) * Forms.WIDE_FIRST + (others >>> sign) * Forms.WIDE_OTHERS;
    }

    @Inline
    long of(int first, int second, int third, int type) {
        return fixedPart + first * firstFactor + second * secondFactor + third * thirdFactor + type * typeFactor;
    }
}
