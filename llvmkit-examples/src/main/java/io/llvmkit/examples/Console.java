package io.llvmkit.examples;

import static io.llvmkit.ir.typed.Types.I32;
import static io.llvmkit.ir.typed.Types.I8;
import static io.llvmkit.ir.typed.Types.VARARGS;
import static io.llvmkit.ir.typed.Types.ptr;
import static io.llvmkit.ir.typed.Types.returning;
import static io.llvmkit.ir.typed.Types.varargs;

import io.llvmkit.ir.ModuleEditor;
import io.llvmkit.ir.typed.Kinds.Data;
import io.llvmkit.ir.typed.Operand;
import io.llvmkit.ir.typed.TypedBuilder;

/** Lets the examples show their results. */
final class Console {
    private Console() {}

    /** Calls C's {@code printf}, which is declared on first use. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    static void printf(TypedBuilder<?> b, String format, Operand<? extends Data>... values) {
        var signature = returning(I32).taking(ptr(I8), VARARGS);
        ModuleEditor module = b.dynamic().editor();
        var printf = module.function("printf")
                .map(known -> signature.handle(module, known))
                .orElseGet(() -> module.declare("printf", signature));
        b.call(printf, b.cString(format), varargs(values));
    }
}
