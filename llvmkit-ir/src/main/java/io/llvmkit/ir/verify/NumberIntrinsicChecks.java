package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.store.TypeTable;
import java.util.List;

/** The intrinsics of arithmetic, comparison and conversion, with their predicated and constrained forms. */
final class NumberIntrinsicChecks extends IntrinsicFamilyChecks {
    enum Fault implements Rule {
        INTRINSIC_KEYWORD
    }

    private enum Scalar {
        INTEGER("integers"),
        FLOAT("floating-point numbers"),
        POINTER("pointers");

        final String plural;

        Scalar(String plural) {
            this.plural = plural;
        }
    }

    private static final int ALL_FLOAT_CLASSES = 0x3ff;
    private static final List<String> ROUNDINGS = List.of(
            "round.dynamic",
            "round.tonearest",
            "round.tonearestaway",
            "round.downward",
            "round.upward",
            "round.towardzero");
    private static final List<String> STATIC_ROUNDINGS = ROUNDINGS.subList(1, ROUNDINGS.size());
    private static final List<String> EXCEPTIONS = List.of("fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict");
    private static final List<String> INTEGER_PREDICATES =
            List.of("eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle");
    private static final List<String> FLOAT_PREDICATES =
            List.of("oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une");

    NumberIntrinsicChecks(Cursor cursor) {
        super(cursor);
    }

    @Override
    void check(IntrinsicGroup group) {
        switch (group) {
            case THREE_WAY_COMPARE -> {
                demandType(bits(RESULT) >= 2, RESULT, "at least two bits, for -1, 0 and 1,");
                demandSameLanes(0, RESULT);
            }
            case FLOAT_CLASS -> demandAtMost(1, ALL_FLOAT_CLASSES);
            case TRUNCATE_ROUNDING -> checkKeyword(1, STATIC_ROUNDINGS);
            case SIGNED_FIXED_POINT -> demandAtMost(2, bits(0) - 1);
            case UNSIGNED_FIXED_POINT -> demandAtMost(2, bits(0));
            case BYTE_SWAP -> demandType(bits(0) % Short.SIZE == 0, 0, "an even number of bytes");
            case INTEGER_NARROWING -> checkResize(Scalar.INTEGER, false);
            case INTEGER_WIDENING -> checkResize(Scalar.INTEGER, true);
            case FLOAT_NARROWING -> checkResize(Scalar.FLOAT, false);
            case FLOAT_WIDENING -> checkResize(Scalar.FLOAT, true);
            case FLOAT_TO_INTEGER -> checkConversion(Scalar.FLOAT, Scalar.INTEGER);
            case INTEGER_TO_FLOAT -> checkConversion(Scalar.INTEGER, Scalar.FLOAT);
            case POINTER_TO_INTEGER -> checkConversion(Scalar.POINTER, Scalar.INTEGER);
            case INTEGER_TO_POINTER -> checkConversion(Scalar.INTEGER, Scalar.POINTER);
            case INTEGER_COMPARE -> checkKeyword(2, INTEGER_PREDICATES);
            case FLOAT_COMPARE -> checkKeyword(2, FLOAT_PREDICATES);
            case SCALAR_ROUNDING -> {
                if (demandType(!types.isVector(type(0)), 0, "a scalar")) {
                    demandSameLanes(0, RESULT);
                }
            }
            default -> {}
        }
        // Of this family, only the constrained intrinsics end in metadata, and the one that has just a rounding mode.
        int last = argumentCount() - 1;
        if (type(last) == TypeTable.METADATA && group != IntrinsicGroup.TRUNCATE_ROUNDING) {
            if (type(last - 1) == TypeTable.METADATA && group != IntrinsicGroup.FLOAT_COMPARE) {
                checkKeyword(last - 1, ROUNDINGS);
            }
            checkKeyword(last, EXCEPTIONS);
        }
    }

    private void checkResize(Scalar scalar, boolean widens) {
        if (checkConversion(scalar, scalar) && (widens ? bits(RESULT) <= bits(0) : bits(RESULT) >= bits(0))) {
            demandType(false, RESULT, "a type " + (widens ? "wider" : "narrower") + " than " + typeText(type(0)));
        }
    }

    private boolean checkConversion(Scalar from, Scalar to) {
        return checkScalar(0, from) && checkScalar(RESULT, to) && demandSameLanes(0, RESULT);
    }

    private boolean checkScalar(int index, Scalar wanted) {
        int scalar = types.scalar(type(index));
        boolean fits = switch (wanted) {
            case INTEGER -> types.isInteger(scalar);
            case FLOAT -> TypeTable.isFloat(scalar);
            case POINTER -> types.isPointer(scalar);
        };
        return demandType(fits, index, wanted.plural);
    }

    private void checkKeyword(int index, List<String> keywords) {
        int given = argument(index);
        for (int i = 0; i < keywords.size(); i++) {
            if (isString(given, keywords.get(i))) {
                return;
            }
        }
        fail(Fault.INTRINSIC_KEYWORD, "does not take " + describe(given) + " as argument " + (index + 1));
        report.note("it takes one of the strings " + String.join(", ", keywords));
    }

    private int bits(int index) {
        return types.scalarBits(types.scalar(type(index)));
    }
}
