package io.llvmkit.ir.typed;

import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.VectorType;
import io.llvmkit.support.LlvmkitException;

/** The exceptions for what javac cannot see. */
final class Mistakes {
    private Mistakes() {}

    static void requireType(IrType actual, IrType expected, String role) {
        if (!actual.equals(expected)) {
            throw new LlvmkitException(
                    "type-mismatch", role + " must have type '" + expected + "', but has '" + actual + "'");
        }
    }

    /** Returns how many members an array, a vector or a struct has. */
    static long length(IrType type) {
        if (type instanceof ArrayType array) {
            return array.length();
        }
        return type instanceof VectorType vector
                ? vector.count()
                : type.children().size();
    }

    static int requireIndex(IrType type, int index) {
        if (index < 0 || index >= length(type)) {
            throw new LlvmkitException("index-range", "'" + type + "' has no element " + index);
        }
        return index;
    }
}
