package io.llvmkit.ir.internal.print;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.schema.DebugConstants;
import io.llvmkit.ir.spec.DwarfOperations;
import java.util.Objects;

/** Writes a {@code !DIExpression}. */
final class ExpressionPrinter {
    private ExpressionPrinter() {}

    static void print(TextBuffer out, long[] elements) {
        out.put("!DIExpression(");
        boolean valid = DwarfOperations.isValid(elements);
        for (int i = 0, operation = 0, next = 0; i < elements.length; i++) {
            out.put(i == 0 ? "" : ", ");
            if (valid && i == next) {
                operation = i;
                next += 1 + DwarfOperations.operandCount(elements[i]);
                out.put(nameOrNothing(DebugConstants.OPERATION, elements[i]));
            } else if (valid && elements[operation] == DwarfOperations.LLVM_CONVERT && i == operation + 2) {
                out.put(nameOrNothing(DebugConstants.ENCODING, elements[i]));
            } else {
                out.unsigned(elements[i]);
            }
        }
        out.put(')');
    }

    /** In an expression that it takes for valid, LLVM prints nothing for a number that has no name. */
    @NotInlined
    private static String nameOrNothing(DebugConstants family, long number) {
        return Objects.requireNonNullElse(family.nameOf(number), "");
    }
}
