package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.VscaleRange;
import io.llvmkit.ir.type.TypeKind;

/** The intrinsics of vectors and matrices. */
final class VectorIntrinsicChecks extends IntrinsicFamilyChecks {
    enum Fault implements Rule {
        MATRIX_SHAPE,
        SUBVECTOR_INDEX
    }

    VectorIntrinsicChecks(Cursor cursor) {
        super(cursor);
    }

    @Override
    void check(IntrinsicGroup group) {
        int last = argumentCount() - 1;
        switch (group) {
            case LANE_MASK -> demandType(element(RESULT) == TypeTable.I1, RESULT, "a vector of 'i1'");
            case VECTOR_LENGTH -> demandImmediate(signed(1) > 0, 1, "a number above zero");
            case INTEGER_REDUCTION -> demandType(types.isInteger(element(0)), 0, "a vector of integers");
            case FLOAT_REDUCTION ->
                demandType(TypeTable.isFloat(element(last)), last, "a vector of floating-point numbers");
            case PARTIAL_REDUCTION -> demandType(lanes(1) % lanes(0) == 0, 1, "a multiple of the accumulator's lanes");
            case MATRIX_MULTIPLY -> {
                if (checkShape(0, 2, 3)
                        && checkShape(1, 3, 4)
                        && demandSameElement(0, RESULT)
                        && demandSameElement(1, RESULT)) {
                    checkMatrix(RESULT, 2, 4);
                }
            }
            case MATRIX_TRANSPOSE -> checkMatrix(RESULT, 1, 2);
            case MATRIX_LOAD -> checkStrided(RESULT, 1);
            case MATRIX_STORE -> checkStrided(0, 2);
            case SPLICE_LEFT -> demandAtMost(2, leastLanes(isScalable(RESULT)) - 1);
            case SPLICE_RIGHT -> demandAtMost(2, leastLanes(isScalable(RESULT)));
            case PREDICATED_SPLICE -> {
                long lanes = leastLanes(true);
                if (signed(2) < -lanes || signed(2) >= lanes) {
                    demandImmediate(false, 2, "a number from " + -lanes + " to " + (lanes - 1));
                }
            }
            case STEP_VECTOR ->
                demandType(
                        types.isInteger(element(RESULT)) && types.width(element(RESULT)) >= Byte.SIZE,
                        RESULT,
                        "a vector of integers with at least 8 bits");
            case VECTOR_MATCH -> {
                if (demandType(types.isInteger(element(0)), 0, "a vector of integers")
                        && demandType(!isScalable(1), 1, "a fixed vector")) {
                    demandSameElement(0, 1);
                }
            }
            case VECTOR_INSERT -> checkSubvector(1, 2);
            case VECTOR_EXTRACT -> checkSubvector(RESULT, 1);
            default -> {}
        }
    }

    private void checkStrided(int matrix, int stride) {
        int rows = stride + 2;
        if (checkMatrix(matrix, rows, rows + 1)
                && demandType(types.width(type(stride)) <= Long.SIZE, stride, "at most 64 bits")
                && isInteger(argument(stride))
                && Long.compareUnsigned(immediate(stride), immediate(rows)) < 0) {
            fail(
                    Fault.MATRIX_SHAPE,
                    "has the stride " + immediate(stride) + ", which is less than the " + immediate(rows)
                            + " rows of a column");
        }
    }

    private boolean checkMatrix(int matrix, int rows, int columns) {
        return demandType(!types.isPointer(element(matrix)), matrix, "a vector of numbers")
                && checkShape(matrix, rows, columns);
    }

    private boolean checkShape(int matrix, int rows, int columns) {
        return lanes(matrix) == immediate(rows) * immediate(columns)
                || fail(
                        Fault.MATRIX_SHAPE,
                        "takes " + typeText(type(matrix)) + " for a matrix of " + immediate(rows) + " rows and "
                                + immediate(columns) + " columns");
    }

    /** The whole vector is the first argument. Of a fixed part of a scalable one, only the running program knows if it fits. */
    private void checkSubvector(int part, int index) {
        long start = Integer.toUnsignedLong((int) immediate(index));
        if (!demandSameElement(0, part)) {
            return;
        }
        if (start % lanes(part) != 0) {
            fail(
                    Fault.SUBVECTOR_INDEX,
                    "starts at lane " + start + ", which is no multiple of the " + lanes(part) + " lanes of "
                            + typeText(type(part)));
        } else if (isScalable(0) == isScalable(part) && start + lanes(part) > lanes(0)) {
            fail(
                    Fault.SUBVECTOR_INDEX,
                    "starts at lane " + start + ", so " + typeText(type(part)) + " runs past the end of "
                            + typeText(type(0)));
        }
    }

    /** Returns the lanes of the result, times the least {@code vscale} of the function if they are to be scaled. */
    private long leastLanes(boolean scaled) {
        int set = attributes.functionSet(body().function().attributes);
        return scaled && attributes.has(set, AttributeKind.VSCALE_RANGE)
                ? lanes(RESULT)
                        * Integer.toUnsignedLong(
                                VscaleRange.decode(attributes.valueOr(set, AttributeKind.VSCALE_RANGE, 0))
                                        .min())
                : lanes(RESULT);
    }

    private int element(int index) {
        return types.scalar(type(index));
    }

    private int lanes(int index) {
        return types.laneCount(type(index));
    }

    private boolean isScalable(int index) {
        return types.kind(type(index)) == TypeKind.SCALABLE_VECTOR;
    }
}
