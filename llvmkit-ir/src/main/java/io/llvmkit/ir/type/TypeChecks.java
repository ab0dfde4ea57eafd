package io.llvmkit.ir.type;

import io.llvmkit.support.LlvmkitException;

/** The refusals of the type factories. */
final class TypeChecks {
    private TypeChecks() {}

    static LlvmkitException invalid(String message) {
        return new LlvmkitException("invalid-type", message);
    }

    static void requireRole(boolean allowed, IrType type, String role) {
        if (!allowed) {
            throw invalid("'" + TypeText.brief(type) + "' cannot be " + role);
        }
    }
}
