package io.llvmkit.ir.internal.typing;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import org.jspecify.annotations.Nullable;

/** The operation that is being checked, with the questions and refusals that all the rules share. */
final class Operands {
    private static final int LONGEST_TYPE_TEXT = 120;
    private static final int REMEMBERED_TYPES = 128;

    final ModuleStore module;
    final TypeTable types;
    Operation operation = new Operation();

    @Nullable
    Body body;

    /** The type of the first operand, which nearly every rule asks for. */
    int firstType;

    private final boolean defersSizes;

    /** Some types that are known to have a fixed size, each at the index that its low bits give. */
    private int @Nullable [] fixedTypes;

    Operands(ModuleStore module, boolean defersSizes) {
        this.module = module;
        this.types = module.types();
        this.defersSizes = defersSizes;
    }

    @Inline
    void moveTo(Operation newOperation, @Nullable Body newBody) {
        operation = newOperation;
        body = newBody;
        firstType = count() == 0 ? TypeTable.VOID : type(0);
    }

    int count() {
        return operation.operandCount();
    }

    int type(int index) {
        int ref = operation.operand(index);
        if (Ref.kind(ref) == Ref.CONSTANT) {
            return module.constants().type(ref);
        }
        Body local = body;
        if (local == null) {
            return module.typeOf(ref);
        }
        return Ref.kind(ref) == Ref.INSTRUCTION ? local.type(Ref.index(ref)) : local.typeOf(ref);
    }

    void requireType(int index, int expected, String rule, String role) {
        if (type(index) != expected) {
            throw wrongType(index, expected, rule, role);
        }
    }

    @Inline
    void requirePointer(int index, String role) {
        if (!types.isPointer(index == 0 ? firstType : type(index))) {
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

    /** Returns whether a type has a size that does not depend on {@code vscale}. */
    boolean hasFixedSize(int type) {
        return type <= TypeTable.PTR ? types.isSized(type) : isFixedCompound(type);
    }

    /**
     * Requires a type with a size, and returns whether it has one. It may have none only where sizes are deferred and a stated
     * alignment makes it needless.
     */
    boolean requireSized(int type, int index, String role) {
        return hasFixedSize(type) || requireOtherSize(type, index, role);
    }

    private boolean requireOtherSize(int type, int index, String role) {
        if (types.isSized(type)) {
            return true;
        }
        if (defersSizes && operation.opcode().hasAlignment() && Head.alignment(operation.head) != Head.NO_ALIGNMENT) {
            return false;
        }
        throw new TypeFault(
                "unsized-type", index, role + " of " + opcode() + " must have a size, but " + text(type) + " has none");
    }

    private boolean isFixedCompound(int type) {
        int[] known = fixedTypes;
        if (known == null) {
            known = new int[REMEMBERED_TYPES];
            fixedTypes = known;
        }
        int at = type & (REMEMBERED_TYPES - 1);
        if (known[at] != type && types.isSized(type) && !types.value(type).isScalable()) {
            known[at] = type;
        }
        return known[at] == type;
    }

    @NotInlined
    private TypeFault wrongType(int index, int expected, String rule, String role) {
        return wrong(index, rule, role, "have type " + text(expected));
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
