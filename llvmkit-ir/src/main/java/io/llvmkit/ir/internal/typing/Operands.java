package io.llvmkit.ir.internal.typing;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import org.jspecify.annotations.Nullable;

/** The operation that is being checked, with the questions and refusals that all the rules share. */
final class Operands {
    private static final int LONGEST_TYPE_TEXT = 120;

    final ModuleStore module;
    final TypeTable types;
    Operation operation = new Operation();

    @Nullable
    Body body;

    Operands(ModuleStore module) {
        this.module = module;
        this.types = module.types();
    }

    int count() {
        return operation.operandCount();
    }

    int type(int index) {
        int ref = operation.operand(index);
        return body == null ? module.typeOf(ref) : body.typeOf(ref);
    }

    void requireType(int index, int expected, String rule, String role) {
        if (type(index) != expected) {
            throw wrong(index, rule, role, "have type " + text(expected));
        }
    }

    void requirePointer(int index, String role) {
        if (!types.isPointer(type(index))) {
            throw wrong(index, "pointer-operand", role, "be a pointer");
        }
    }

    /** Requires a block at every {@code step}th operand, from {@code first} on. */
    void requireBlocks(int first, int step) {
        for (int i = first; i < count(); i += step) {
            if (Ref.kind(operation.operand(i)) != Ref.BLOCK) {
                throw wrong(i, "block-operand", "a target", "be a basic block");
            }
        }
    }

    void requireSized(int type, int index, String role) {
        if (!types.isSized(type)) {
            throw new TypeFault(
                    "unsized-type",
                    index,
                    role + " of " + opcode() + " must have a size, but " + text(type) + " has none");
        }
    }

    /** Returns the fault that reads "ROLE of OPCODE must REQUIREMENT, but it has type T". */
    TypeFault wrong(int index, String rule, String role, String requirement) {
        return new TypeFault(
                rule,
                index,
                role + " of " + opcode() + " must " + requirement + ", but it has type " + text(type(index)));
    }

    TypeFault fault(String rule, String message) {
        return new TypeFault(rule, TypeFault.WHOLE, message);
    }

    String opcode() {
        return "'" + operation.opcode().keyword() + "'";
    }

    String text(int type) {
        return quote(types, type);
    }

    static String quote(TypeTable types, int type) {
        String text = types.value(type).toString();
        return "'" + (text.length() > LONGEST_TYPE_TEXT ? text.substring(0, LONGEST_TYPE_TEXT) + "..." : text) + "'";
    }
}
