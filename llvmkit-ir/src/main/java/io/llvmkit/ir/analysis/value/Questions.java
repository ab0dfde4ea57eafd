package io.llvmkit.ir.analysis.value;

import io.llvmkit.ir.Value;
import io.llvmkit.ir.type.FloatType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.support.LlvmkitException;

/** Refuses a question about a value of the wrong type. Each check returns the value. */
final class Questions {
    private Questions() {}

    static Value floating(Value value) {
        if (!(value.type().scalarType() instanceof FloatType)) {
            throw wrongType(value, "a floating-point number");
        }
        return value;
    }

    static Value withBits(Value value) {
        return value.type().scalarType() instanceof PointerType ? value : integer(value);
    }

    static Value integer(Value value) {
        if (!(value.type().scalarType() instanceof IntegerType)) {
            throw wrongType(value, "an integer");
        }
        return value;
    }

    static Value bool(Value value) {
        if (!value.type().scalarType().equals(IntegerType.I1)) {
            throw wrongType(value, "a boolean");
        }
        return value;
    }

    static Value like(Value first, Value second) {
        if (!first.type().equals(second.type())) {
            throw wrongType(second, "of the same type as " + first.toOperandString());
        }
        return second;
    }

    static LlvmkitException wrongType(Value value, String wanted) {
        return new LlvmkitException(
                "type-mismatch",
                "this question needs a value that is " + wanted + ", but got " + value.toOperandString());
    }
}
